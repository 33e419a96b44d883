package org.rbfkit.flink;

import java.util.List;
import java.util.Map;

/**
 * Has keys carry on with another strategy, or with other settings. Keys that first come later follow it too.
 *
 * @param keys the keys that it is for; empty for all
 */
public record Swap(String strategy, Map<String, String> settings, List<String> keys) {
    /** A swap to a strategy's defaults, for these keys or else for all. */
    public static Swap to(String strategy, String... keys) {
        return new Swap(strategy, Map.of(), List.of(keys));
    }
}
