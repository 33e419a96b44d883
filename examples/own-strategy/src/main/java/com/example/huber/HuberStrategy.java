package com.example.huber;

import java.util.Map;
import org.osgi.service.component.annotations.Component;
import org.rbfkit.model.growth.Adaptation;
import org.rbfkit.model.growth.GrowingStrategy;
import org.rbfkit.model.growth.ParameterVector;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.LearnerState;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;
import org.rbfkit.model.strategy.Strategy;

/** Grows by the usual rule, and adapts by normalised LMS on an error clipped at three times its recent size. */
@Component(service = Strategy.class)
public final class HuberStrategy extends GrowingStrategy {
    private static final Setting<Double> MU = Setting.number("mu", 0.1, 0, 1, "The share of an error that is removed.");

    public HuberStrategy() {
        super("ran-huber", "Adds units for novel rows, and otherwise takes a clipped LMS step.", MU);
    }

    @Override
    protected Adaptation adaptation(Settings settings, Context context) {
        double mu = settings.get(MU);
        return new Adaptation() {
            private double usualError;

            @Override
            public void adapt(ParameterVector parameters, double error) {
                double limit = 3 * usualError;
                usualError += 0.05 * (Math.abs(error) - usualError);
                parameters.descend(mu * Math.max(-limit, Math.min(limit, error)) / parameters.squaredGradient());
            }

            @Override
            public Map<String, double[]> save() {
                return Map.of("usual-error", new double[] {usualError});
            }

            @Override
            public void restore(LearnerState state, int count) {
                usualError = state.array("usual-error")[0];
            }
        };
    }
}
