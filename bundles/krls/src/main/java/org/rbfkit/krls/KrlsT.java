package org.rbfkit.krls;

import java.util.List;
import java.util.OptionalDouble;
import org.osgi.service.component.annotations.Component;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.LearnerState;
import org.rbfkit.model.strategy.OnlineStrategy;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;
import org.rbfkit.model.strategy.Strategy;

/**
 * The kernel recursive least-squares tracker of Van Vaerenbergh, Lázaro-Gredilla and Santamaría (2012): a Gaussian
 * process on a fixed budget of centres. It freezes the units that it inherits, and learns what they leave over.
 */
@Component(service = Strategy.class)
public final class KrlsT implements OnlineStrategy {
    static final String ID = "krls-t";
    static final Setting<Integer> MAX_UNITS = Setting.whole("max-units", 100, 1, 1000, "The most hidden units.");
    static final Setting<OptionalDouble> WIDTH = Setting.numberOr(
            "width", "auto", 0.001, 1000, "The units' width, as a root mean square over the standardised inputs.");
    static final Setting<OptionalDouble> NOISE =
            Setting.numberOr("noise", "auto", 1e-8, 1e4, "The variance of the noise over that of the signal.");
    static final Setting<OptionalDouble> KEEP = Setting.numberOr(
            "keep", "auto", 0.5, 1, "The forgetting factor; auto mixes several rates of drift by their errors.");
    static final Setting<Boolean> LINEAR = Setting.flag("linear", true, "Learn a constant and slopes too.");

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String description() {
        return "Kernel recursive least squares on a fixed budget of centres (KRLS-T, 2012).";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(MAX_UNITS, WIDTH, NOISE, KEEP, LINEAR);
    }

    @Override
    public Learner start(Inheritance inheritance, Settings settings, Context context) {
        return KrlsLearner.start(inheritance, settings, context);
    }

    @Override
    public Learner resume(LearnerState state, Settings settings, Context context) {
        return KrlsLearner.resume(state, settings, context);
    }
}
