package org.rbfkit.benchmarks;

import java.util.Arrays;
import java.util.Random;
import org.rbfkit.model.Samples;

/** Friedman's (1991) test function of five uniform inputs, with noise of deviation 1. Further inputs do not matter. */
final class Friedman {
    private Friedman() {}

    /** Rows in which the inputs trade roles after every {@code regimeRows}. */
    static Samples rows(int count, int inputs, int regimeRows, long seed) {
        Random random = new Random(seed);
        double[][] x = new double[count][];
        Arrays.setAll(x, row -> random.doubles(inputs).toArray());
        double[] y = new double[count];
        Arrays.setAll(y, row -> response(x[row], row / regimeRows) + random.nextGaussian());
        return Samples.of(x, y);
    }

    /** A row's inputs followed by its target, as the peers want it. */
    static double[] joined(Samples rows, int row) {
        double[] values = Arrays.copyOf(rows.input(row), rows.inputs() + 1);
        values[rows.inputs()] = rows.target(0)[row];
        return values;
    }

    private static double response(double[] x, int shift) {
        double[] z = new double[5];
        Arrays.setAll(z, j -> x[(j + shift) % x.length]);
        return 10 * Math.sin(Math.PI * z[0] * z[1]) + 20 * (z[2] - 0.5) * (z[2] - 0.5) + 10 * z[3] + 5 * z[4];
    }
}
