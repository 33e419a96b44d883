package org.rbfkit.rols;

import java.util.Arrays;
import java.util.List;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Context;

/**
 * The triangle R of {@code [Φ y] = Q·R}, built block by block with Householder reflections. Unlike the normal
 * equations it does not square the condition number, and its memory does not grow with the rows.
 */
final class OnePassSolver {
    /** A column with less of its squared norm on the diagonal repeats earlier ones. */
    private static final double DEPENDENT = 1e-26;

    private final Kernels kernels;
    // Column c of R, where the targets are the last columns.
    private final double[][] triangle;

    private OnePassSolver(int columns, Kernels kernels) {
        this.kernels = kernels;
        this.triangle = new double[columns][columns];
    }

    static OrthogonalFit fit(List<Unit> units, Samples samples, boolean bias, Context context) {
        int first = bias ? 1 : 0;
        int regressors = first + units.size();
        OnePassSolver solver = new OnePassSolver(regressors + samples.outputs(), context.kernels());
        double[][] columns = new double[solver.triangle.length][RowBlock.ROWS];
        for (int from = 0; from < samples.rows(); from += RowBlock.ROWS) {
            context.checkCancelled();
            RowBlock block = new RowBlock(samples, from, RowBlock.ROWS);
            if (bias) {
                columns[0] = block.ones();
            }
            for (int k = 0; k < units.size(); k++) {
                units.get(k).respond(block, columns[first + k], context.kernels());
            }
            for (int output = 0; output < samples.outputs(); output++) {
                columns[regressors + output] = block.copyOfTarget(output);
            }
            solver.absorb(columns, block.length());
        }
        return solver.result(regressors, samples.rows(), bias);
    }

    private void absorb(double[][] columns, int length) {
        for (int k = 0; k < columns.length; k++) {
            double[] v = columns[k];
            double below = kernels.dot(v, 0, v, 0, length);
            if (below < Double.MIN_NORMAL) {
                continue;
            }
            // The reflection along (head, v) turns (pivot, v) into (norm, 0).
            double pivot = triangle[k][k];
            double norm = -Math.copySign(Math.sqrt(pivot * pivot + below), pivot);
            double head = pivot - norm;
            triangle[k][k] = norm;
            for (int c = k + 1; c < columns.length; c++) {
                double factor = (head * triangle[c][k] + kernels.dot(v, 0, columns[c], 0, length)) / (norm * head);
                triangle[c][k] += factor * head;
                kernels.addScaled(factor, v, columns[c], length);
            }
        }
    }

    private OrthogonalFit result(int regressors, int rows, boolean bias) {
        for (int k = 0; k < regressors; k++) {
            double[] column = triangle[k];
            if (column[k] * column[k] <= DEPENDENT * kernels.dot(column, 0, column, 0, k + 1)) {
                dropDependent(k);
            }
        }
        double[][] projections = Arrays.copyOfRange(triangle, regressors, triangle.length);
        double unexplained = Arrays.stream(projections)
                .mapToDouble(z -> kernels.dot(z, regressors, z, regressors, z.length - regressors))
                .sum();
        return new OrthogonalFit(Arrays.copyOf(triangle, regressors), projections, unexplained, rows, bias);
    }

    /** Row k of R lies along a direction made of rounding alone, so it goes back to the later columns as a data row. */
    private void dropDependent(int k) {
        double[][] row = new double[triangle.length][1];
        triangle[k][k] = 0;
        for (int c = k + 1; c < triangle.length; c++) {
            row[c][0] = triangle[c][k];
            triangle[c][k] = 0;
        }
        absorb(row, 1);
    }
}
