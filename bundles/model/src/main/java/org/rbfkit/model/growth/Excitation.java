package org.rbfkit.model.growth;

import java.util.Arrays;

/** How widely the recent inputs have ranged: near 0 while a plant sits at one operating point, and at most 1. */
final class Excitation {
    private static final double RATE = 0.005;
    private static final double LEAST = 0.001;

    /** The mean squared distance from their middle, in the metric, of inputs that count as fully excited. */
    private static final double FULL = 0.02;

    private final double[] middle;
    private double spread = FULL;
    private boolean begun;

    Excitation(int inputs) {
        middle = new double[inputs];
    }

    double value() {
        return Math.min(1, spread / FULL);
    }

    void add(double[] x, Metric metric) {
        if (!begun) {
            System.arraycopy(x, 0, middle, 0, x.length);
            begun = true;
        }
        double squares = 0;
        for (int j = 0; j < x.length; j++) {
            double offset = x[j] - middle[j];
            double z = metric.scale(j, offset);
            squares += z * z;
            middle[j] += RATE * offset;
        }
        spread = Math.max(LEAST * FULL, spread + RATE * (Math.min(1, squares) - spread));
    }

    double[] toArray() {
        double[] values = Arrays.copyOf(middle, middle.length + 2);
        values[middle.length] = spread;
        values[middle.length + 1] = begun ? 1 : 0;
        return values;
    }

    void restore(double[] values) {
        System.arraycopy(values, 0, middle, 0, middle.length);
        spread = values[middle.length];
        begun = values[middle.length + 1] != 0;
    }
}
