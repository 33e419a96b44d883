package org.rbfkit.auto.batch;

import java.util.List;
import org.rbfkit.laws.StrategyLaws;
import org.rbfkit.model.strategy.Strategy;

class BatchAutoLawsTest extends StrategyLaws {
    @Override
    protected List<Strategy> strategies() {
        return List.of(new BatchAuto());
    }
}
