package org.rbfkit.runtime.live.core;

import java.util.Map;

/** A strategy's id, and the settings that differ from its defaults. */
public record Choice(String strategy, Map<String, String> settings) {
    public Choice {
        settings = Map.copyOf(settings);
    }
}
