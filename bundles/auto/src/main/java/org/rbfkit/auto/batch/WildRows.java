package org.rbfkit.auto.batch;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.rbfkit.model.Samples;

/** Finds the odd row with a value so far from all others, such as a sensor's 9999, that it would set the scale alone. */
final class WildRows {
    private static final int LEAST_ROWS = 30;
    /** No more than one value in so many can be wild; more of them are a feature of the data. */
    private static final int ROWS_PER_WILD_VALUE = 500;
    /** A wild value lies outside the range of the others by so many times that range. */
    private static final double REMOTE = 30;

    private WildRows() {}

    static Samples without(Samples samples) {
        BitSet wild = new BitSet();
        for (int j = 0; j < samples.inputs() && samples.rows() >= LEAST_ROWS; j++) {
            mark(samples.column(j), wild);
        }
        for (int output = 0; output < samples.outputs() && samples.rows() >= LEAST_ROWS; output++) {
            mark(samples.target(output), wild);
        }
        return wild.isEmpty() || wild.cardinality() > samples.rows() / 10
                ? samples
                : samples.select(IntStream.range(0, samples.rows())
                        .filter(row -> !wild.get(row))
                        .toArray());
    }

    private static void mark(double[] values, BitSet wild) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        int spare = 1 + values.length / ROWS_PER_WILD_VALUE;
        double low = sorted[spare];
        double high = sorted[values.length - 1 - spare];
        double margin = REMOTE * (high - low);
        for (int row = 0; row < values.length && margin > 0; row++) {
            if (values[row] < low - margin || values[row] > high + margin) {
                wild.set(row);
            }
        }
    }
}
