package org.rbfkit.rols;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Context;

/** The responses of one unit on each row, all of one width. The matrix is symmetric, so half of it is stored. */
final class KernelMatrix implements Responses {
    private final Samples samples;
    private final double[] width;
    private final Kernels kernels;
    private final double[][] lower;
    private final double[] squaredNorms;

    /** Takes over each row of squared distances that it asks for; see {@link #distances}. */
    KernelMatrix(Samples samples, IntFunction<double[]> distances, double rho, Context context) {
        this.samples = samples;
        this.kernels = context.kernels();
        this.width = new double[samples.inputs()];
        Arrays.fill(width, Math.sqrt(rho));
        int rows = samples.rows();
        lower = new double[Kernels.padded(rows)][];
        squaredNorms = new double[lower.length];
        for (int i = 0; i < rows; i++) {
            context.checkCancelled();
            double[] row = distances.apply(i);
            kernels.exp(-1 / rho, row, row, Math.min(row.length, rows));
            // Left of the diagonal block, an element also stands for its mirror image.
            kernels.addSquaredDistances(row, 0, 1, squaredNorms, row.length - Kernels.BLOCK);
            squaredNorms[i] += kernels.dot(row, 0, row, 0, row.length);
            lower[i] = row;
        }
        for (int i = rows; i < lower.length; i++) {
            lower[i] = new double[lower.length];
        }
    }

    /** The squared distances from row {@code i} to the rows up to the end of its diagonal block. */
    static double[] distances(RowBlock rows, int i, Kernels kernels) {
        double[] distances = new double[Kernels.padded(i + 1)];
        int length = Math.min(distances.length, rows.rows());
        for (int j = 0; j < rows.inputs(); j++) {
            kernels.addSquaredDistances(rows.input(j), rows.input(j)[i], 1, distances, length);
        }
        return distances;
    }

    @Override
    public int candidates() {
        return samples.rows();
    }

    @Override
    public double[] column(int candidate) {
        double[] column = Arrays.copyOf(lower[candidate], lower.length);
        for (int i = lower[candidate].length; i < lower.length; i++) {
            column[i] = lower[i][candidate];
        }
        return column;
    }

    @Override
    public double[] squaredNorms() {
        return squaredNorms.clone();
    }

    @Override
    public void multiply(double[] vector, double[] out, int turn) {
        kernels.multiplySymmetric(lower, lower.length, vector, out, turn % 2 == 1);
    }

    @Override
    public Unit unit(int candidate) {
        return new Unit(samples.input(candidate), width);
    }
}
