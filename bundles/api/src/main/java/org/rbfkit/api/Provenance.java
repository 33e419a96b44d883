package org.rbfkit.api;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * How a model was made.
 *
 * @param strategy the id of the strategy that last learned
 * @param online whether that strategy is an online one
 * @param settings all of its settings as text, defaults included
 */
public record Provenance(String strategy, boolean online, Map<String, String> settings, long seed) {
    public Provenance {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
    }
}
