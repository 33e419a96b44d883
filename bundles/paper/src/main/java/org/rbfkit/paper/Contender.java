package org.rbfkit.paper;

import java.util.HashMap;
import java.util.Map;

/** A strategy with its settings, under the name that the results give it. */
record Contender(String name, String strategy, Map<String, String> settings) {
    Contender with(String setting, Object value) {
        Map<String, String> more = new HashMap<>(settings);
        more.put(setting, value.toString());
        return new Contender(name, strategy, more);
    }

    Contender named(String other) {
        return new Contender(other, strategy, settings);
    }
}
