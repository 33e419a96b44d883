package org.rbfkit.rols;

import java.util.Arrays;

/** Parameters that move by Kingma and Ba's Adam: along the mean gradient, over its root mean square. */
final class AdamVector {
    static final double SQUARE_MEMORY = 0.99;

    private static final double MEAN_MEMORY = 0.9;
    /** Keeps the running means of a parameter that gets no gradient away from slow subnormal numbers. */
    private static final double TINY = 1e-24;

    final double[] values;
    final double[] gradient;
    private final double[] mean;
    private final double[] square;

    AdamVector(int size) {
        values = new double[size];
        gradient = new double[size];
        mean = new double[size];
        square = new double[size];
    }

    /** Takes a step and clears the gradient. */
    void step(double rate) {
        normalise();
        for (int i = 0; i < values.length; i++) {
            values[i] -= rate * gradient[i];
        }
        Arrays.fill(gradient, 0);
    }

    /** Likewise, with each parameter's step divided by its sharpness where that is above one. */
    void step(double rate, double[] sharpness) {
        normalise();
        for (int i = 0; i < values.length; i++) {
            values[i] -= rate * gradient[i] / Math.max(1, sharpness[i]);
        }
        Arrays.fill(gradient, 0);
    }

    // Short loops, so that the JIT vectorises them.
    private void normalise() {
        for (int i = 0; i < mean.length; i++) {
            mean[i] = MEAN_MEMORY * mean[i] + (1 - MEAN_MEMORY) * gradient[i] + TINY;
        }
        for (int i = 0; i < mean.length; i++) {
            square[i] = SQUARE_MEMORY * square[i] + (1 - SQUARE_MEMORY) * gradient[i] * gradient[i] + TINY;
        }
        for (int i = 0; i < mean.length; i++) {
            gradient[i] = mean[i] / Math.sqrt(square[i]);
        }
    }
}
