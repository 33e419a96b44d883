package org.rbfkit.rols;

import java.util.Arrays;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;

/** Consecutive rows stored by column, so that loops run along the rows. Columns are padded with zeros. */
final class RowBlock {
    /** The rows that a pass over many takes at a time. */
    static final int ROWS = 256;

    private final int rows;
    private final double[][] inputs;
    private final double[][] targets;

    RowBlock(Samples samples) {
        this(samples, 0, samples.rows());
    }

    /** At most {@code limit} rows, beginning at {@code from}. */
    RowBlock(Samples samples, int from, int limit) {
        rows = Math.min(limit, samples.rows() - from);
        inputs = new double[samples.inputs()][length()];
        targets = new double[samples.outputs()][length()];
        for (int row = 0; row < rows; row++) {
            double[] x = samples.input(from + row);
            for (int j = 0; j < x.length; j++) {
                inputs[j][row] = x[j];
            }
        }
        for (int output = 0; output < targets.length; output++) {
            System.arraycopy(samples.target(output), from, targets[output], 0, rows);
        }
    }

    int rows() {
        return rows;
    }

    /** The padded length of a column. */
    int length() {
        return Kernels.padded(rows);
    }

    int inputs() {
        return inputs.length;
    }

    int outputs() {
        return targets.length;
    }

    /** Do not change it. */
    double[] input(int input) {
        return inputs[input];
    }

    double[] copyOfTarget(int output) {
        return targets[output].clone();
    }

    /** The column of the bias. */
    double[] ones() {
        double[] ones = new double[length()];
        Arrays.fill(ones, 0, rows, 1);
        return ones;
    }
}
