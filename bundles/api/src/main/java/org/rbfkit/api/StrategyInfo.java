package org.rbfkit.api;

import java.util.List;
import org.rbfkit.model.strategy.Setting;

/**
 * What a strategy says of itself. Holding it does not hold the strategy's bundle.
 *
 * @param online whether it learns one row at a time
 */
public record StrategyInfo(String id, boolean online, String description, List<Setting<?>> settings) {
    public StrategyInfo {
        settings = List.copyOf(settings);
    }
}
