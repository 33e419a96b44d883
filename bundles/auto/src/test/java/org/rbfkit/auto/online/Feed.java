package org.rbfkit.auto.online;

import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.function.ToDoubleFunction;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.Role;
import org.rbfkit.model.strategy.Settings;

/** Generated rows, and ways to feed them to online auto. */
final class Feed {
    static final OnlineAuto AUTO = new OnlineAuto();
    static final Settings DEFAULTS = Settings.of(AUTO, Map.of());
    static final Kernels KERNELS = Kernels.portable();
    static final Context CONTEXT = Context.of(
            KERNELS,
            1,
            ServiceLoader.load(Role.class).stream()
                    .map(ServiceLoader.Provider::get)
                    .toArray(Role[]::new));
    static final double NOISE = 0.05;

    private Feed() {}

    static double wave(double[] x) {
        return Math.sin(3 * x[0]) + x[1] * x[1];
    }

    /** Rows whose inputs are uniform from −1 to {@code to}. */
    static Samples rows(int count, int inputs, double to, ToDoubleFunction<double[]> target, long seed) {
        Random random = new Random(seed);
        double[][] x = new double[count][];
        Arrays.setAll(x, row -> random.doubles(inputs, -1, to).toArray());
        return Samples.of(
                x,
                Arrays.stream(x)
                        .mapToDouble(row -> target.applyAsDouble(row) + NOISE * random.nextGaussian())
                        .toArray());
    }

    static Learner fresh(Samples shape, Settings settings, Context context) {
        return AUTO.start(Inheritance.nothing(shape.inputs(), shape.outputs()), settings, context);
    }

    static Learner learnerOf(Samples rows) {
        Learner learner = fresh(rows, DEFAULTS, CONTEXT);
        learn(learner, rows);
        return learner;
    }

    /** Learns the rows, and returns the first output's root mean square error before each. */
    static double learn(Learner learner, Samples rows) {
        double squares = 0;
        for (int row = 0; row < rows.rows(); row++) {
            squares += Math.pow(rows.target(0)[row] - learner.network().value(rows.input(row), KERNELS), 2);
            learner.learn(rows.input(row), rows.targets(row));
        }
        return Math.sqrt(squares / rows.rows());
    }

    static double error(Learner learner, Samples rows) {
        return rows.errors(learner.network(), KERNELS).get(0);
    }
}
