package org.rbfkit.adapters.lms;

import org.osgi.service.component.annotations.Component;
import org.rbfkit.model.growth.Adaptation;
import org.rbfkit.model.growth.GrowingStrategy;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;
import org.rbfkit.model.strategy.Strategy;

/** Platt's resource-allocating network: equation 38 of the 1992 paper moves the weights and centres. */
@Component(service = Strategy.class)
public final class RanLms extends GrowingStrategy {
    private static final Setting<Double> ETA = Setting.number("eta", 0.1, 0, 1e6, "The LMS step size.");

    public RanLms() {
        super("ran-lms", "Adds a unit for each novel row, and otherwise takes an LMS step (Platt's RAN).", ETA);
    }

    @Override
    protected Adaptation adaptation(Settings settings, Context context) {
        double eta = settings.get(ETA);
        // w += η·e·a. A step of 1 / ‖a‖² removes the whole error, and a longer one overshoots.
        return (parameters, error) -> parameters.descend(Math.min(eta, 1 / parameters.squaredGradient()) * error);
    }
}
