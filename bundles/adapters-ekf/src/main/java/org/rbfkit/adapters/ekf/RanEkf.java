package org.rbfkit.adapters.ekf;

import org.osgi.service.component.annotations.Component;
import org.rbfkit.model.growth.Adaptation;
import org.rbfkit.model.growth.GrowingStrategy;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;
import org.rbfkit.model.strategy.Strategy;

/** The enhanced resource-allocating network of Kadirkamanathan and Niranjan (1992). */
@Component(service = Strategy.class)
public final class RanEkf extends GrowingStrategy {
    private static final Setting<Double> P0 =
            Setting.number("p0", 0.3, 1e-12, 1e12, "The variance of a new unit's parameters.");
    private static final Setting<Double> R =
            Setting.number("r", 0.01, 1e-12, 1e12, "The variance of the noise in the target.");
    private static final Setting<Double> Q0 = Setting.number(
            "q0", 3e-5, 0, 1e12, "The variance of each parameter's drift per row; more follows change faster.");

    public RanEkf() {
        super("ran-ekf", "Adds a unit for each novel row, and otherwise takes a Kalman step (1992 paper).", P0, R, Q0);
    }

    @Override
    protected Adaptation adaptation(Settings settings, Context context) {
        return new KalmanAdaptation(settings.get(P0), settings.get(R), settings.get(Q0), context.kernels());
    }
}
