package com.example.huber;

import java.util.List;
import org.rbfkit.laws.StrategyLaws;
import org.rbfkit.model.strategy.Strategy;

class HuberStrategyTest extends StrategyLaws {
    @Override
    protected List<Strategy> strategies() {
        return List.of(new HuberStrategy());
    }
}
