package org.rbfkit.model.growth;

import java.util.List;
import java.util.stream.Stream;
import org.osgi.annotation.versioning.ConsumerType;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.LearnerState;
import org.rbfkit.model.strategy.OnlineStrategy;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;

/**
 * A strategy that gives a novel row a unit of its own, and hands every other row to an {@link Adaptation}. Scaling,
 * the cap on units, taking over a network and saving come with it.
 *
 * <pre>{@code
 * public final class Nlms extends GrowingStrategy {
 *     private static final Setting<Double> MU = Setting.number("mu", 0.2, 0, 1, "The share of the error removed.");
 *
 *     public Nlms() {
 *         super("ran-nlms", "Grows, and adapts by normalised LMS.", MU);
 *     }
 *
 *     protected Adaptation adaptation(Settings settings, Context context) {
 *         double mu = settings.get(MU);
 *         return (parameters, error) -> parameters.descend(mu * error / (1 + parameters.squaredGradient()));
 *     }
 * }
 * }</pre>
 */
@ConsumerType
public abstract class GrowingStrategy implements OnlineStrategy {
    private final String id;
    private final String description;
    private final List<Setting<?>> settings;

    /** A strategy with the growth rule's settings, followed by those of its adaptation. */
    protected GrowingStrategy(String id, String description, Setting<?>... ownSettings) {
        this.id = id;
        this.description = description;
        this.settings = Stream.concat(GrowthSettings.ALL.stream(), Stream.of(ownSettings))
                .toList();
    }

    /** The adaptation of one new learner. */
    protected abstract Adaptation adaptation(Settings settings, Context context);

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public final List<Setting<?>> settings() {
        return settings;
    }

    @Override
    public final Learner start(Inheritance inheritance, Settings chosen, Context context) {
        return new GrowingLearner(this, inheritance.network(), chosen, context).startFrom(inheritance);
    }

    @Override
    public final Learner resume(LearnerState state, Settings chosen, Context context) {
        return new GrowingLearner(this, state.network(), chosen, context).resumeFrom(state);
    }
}
