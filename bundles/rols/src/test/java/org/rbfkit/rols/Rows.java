package org.rbfkit.rols;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Context;

/** Seeded rows in the unit cube, with smooth targets. */
final class Rows {
    static final Context CONTEXT = Context.of(Kernels.portable(), 1);

    private Rows() {}

    static Samples of(int rows, int inputs, int outputs, double noise, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[][] x = new double[rows][];
        Arrays.setAll(x, row -> random.doubles(inputs).toArray());
        double[][] y = new double[outputs][rows];
        for (int output = 0; output < outputs; output++) {
            for (int row = 0; row < rows; row++) {
                y[output][row] = Math.sin(5 * x[row][0] + output) + x[row][inputs - 1] + noise * random.nextGaussian();
            }
        }
        return Samples.of(x, y);
    }
}
