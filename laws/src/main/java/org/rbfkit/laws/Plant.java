package org.rbfkit.laws;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import org.rbfkit.model.Samples;

/** The laws' data: a smooth, curved response to a flow from 200 to 800 and a temperature from 20 to 30. */
final class Plant {
    static final int FLOW = 0;
    static final int TEMPERATURE = 1;

    /** About the deviation of the response, which is the error of predicting its mean. */
    static final double SPREAD = 9;

    static final double NOISE = 0.3;

    /** Rows that no law trains on. */
    static final Samples TEST = rows(300, 0, 999);

    private Plant() {}

    static double response(double[] x) {
        double flow = (x[FLOW] - 500) / 300;
        double temperature = (x[TEMPERATURE] - 25) / 5;
        return 70 + 10 * StrictMath.sin(2.5 * flow) + 12 * temperature * temperature + 4 * temperature;
    }

    static double[] anywhere(Random random) {
        return new double[] {200 + 600 * random.nextDouble(), 20 + 10 * random.nextDouble()};
    }

    static Samples rows(int count, long seed) {
        return rows(count, NOISE, seed);
    }

    static Samples rows(int count, double noise, long seed) {
        Random random = new Random(seed);
        return measure(count, row -> anywhere(random), Plant::response, noise, random);
    }

    /** Rows that stay within this share of the inputs' ranges around one operating point. */
    static Samples rowsNearOnePoint(int count, double share, double noise) {
        Random random = new Random(count);
        IntFunction<double[]> near = row -> new double[] {
            320 + 600 * share * (random.nextDouble() - 0.5), 23 + 10 * share * (random.nextDouble() - 0.5)
        };
        return measure(count, near, Plant::response, noise, random);
    }

    static Samples measure(
            int count, IntFunction<double[]> inputs, ToDoubleFunction<double[]> target, double noise, Random random) {
        double[][] x = new double[count][];
        Arrays.setAll(x, inputs);
        double[] y = new double[count];
        Arrays.setAll(y, row -> target.applyAsDouble(x[row]) + noise * random.nextGaussian());
        return Samples.of(x, y);
    }

    static Samples withInputs(Samples rows, IntFunction<double[]> inputs) {
        double[][] x = new double[rows.rows()][];
        Arrays.setAll(x, inputs);
        return Samples.of(x, rows.target(0));
    }

    static Samples withExtraInput(Samples rows, IntToDoubleFunction extra) {
        return withInputs(rows, row -> {
            double[] x = Arrays.copyOf(rows.input(row), rows.inputs() + 1);
            x[rows.inputs()] = extra.applyAsDouble(row);
            return x;
        });
    }

    static Samples withTarget(Samples rows, IntToDoubleFunction target) {
        double[] y = new double[rows.rows()];
        Arrays.setAll(y, target);
        return Samples.of(inputs(rows), y);
    }

    /** The same rows with a second target, which is the first one upside down and in other units. */
    static Samples withTwoTargets(Samples rows) {
        double[] second = Arrays.stream(rows.target(0)).map(y -> 1 - y / 1000).toArray();
        return Samples.of(inputs(rows), rows.target(0), second);
    }

    static double[][] inputs(Samples rows) {
        double[][] x = new double[rows.rows()][];
        Arrays.setAll(x, rows::input);
        return x;
    }
}
