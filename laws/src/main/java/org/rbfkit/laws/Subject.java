package org.rbfkit.laws;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.BatchStrategy;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.LearnerState;
import org.rbfkit.model.strategy.OnlineStrategy;
import org.rbfkit.model.strategy.Settings;
import org.rbfkit.model.strategy.Strategy;

/** A strategy with all that it needs to learn. */
record Subject(Strategy strategy, Settings settings, Context context) {
    private static final String MAX_UNITS = "max-units";

    Subject(Strategy strategy, Context context) {
        this(strategy, Settings.of(strategy, Map.of()), context);
    }

    String name() {
        return (strategy instanceof BatchStrategy ? "batch " : "online ") + strategy.id();
    }

    Subject with(Context other) {
        return new Subject(strategy, settings, other);
    }

    /** The same strategy with this {@code max-units}, which every strategy declares. */
    Subject cappedAt(int units) {
        return new Subject(strategy, Settings.of(strategy, Map.of(MAX_UNITS, Integer.toString(units))), context);
    }

    /** The network from a fit, or from one pass. */
    Network train(Samples rows) {
        Network network = strategy instanceof BatchStrategy batch
                ? batch.fit(rows, settings, context)
                : learnerOf(rows).network();
        assertTrue(network.isFinite(), "the network is not finite");
        return network;
    }

    /** A new learner that has seen these rows. */
    Learner learnerOf(Samples rows) {
        return feed(start(Inheritance.nothing(rows.inputs(), rows.outputs())), rows);
    }

    Learner start(Inheritance inheritance) {
        return online().start(inheritance, settings, context);
    }

    Learner resume(LearnerState state) {
        return online().resume(state, settings, context);
    }

    OnlineStrategy online() {
        return (OnlineStrategy) strategy;
    }

    static Learner feed(Learner learner, Samples rows) {
        for (int row = 0; row < rows.rows(); row++) {
            learner.learn(rows.input(row), rows.targets(row));
        }
        return learner;
    }

    double predict(Network network, double[] x) {
        return network.value(x, context.kernels());
    }

    /** The first output's root mean square error. */
    double error(Network network, Samples rows) {
        return rows.errors(network, context.kernels()).get(0);
    }

    /** The root mean square error of predicting each row before learning it. */
    double errorWhileLearning(Learner learner, Samples rows) {
        double squares = 0;
        for (int row = 0; row < rows.rows(); row++) {
            double error = rows.target(0)[row] - predict(learner.network(), rows.input(row));
            squares += error * error;
            learner.learn(rows.input(row), rows.targets(row));
        }
        return Math.sqrt(squares / rows.rows());
    }
}
