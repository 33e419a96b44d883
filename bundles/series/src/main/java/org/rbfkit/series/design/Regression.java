package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.kernels.Cholesky;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.kernels.Symmetric;

/**
 * Least squares of a frame's outputs on a constant, its features and the responses of fixed units. One pass over the
 * rows serves every fold and every penalty.
 */
final class Regression {
    private static final int BLOCK_ROWS = 256;
    /** Just enough, for each row, to solve for lags that are constant or repeat each other. */
    private static final double LEAST_RIDGE = 1e-13;

    private final Frame frame;
    private final Network basis;
    private final Kernels kernels;
    private final int lead;
    private final int size;
    /** For each fold, the products of the columns over the rows that it may learn from; last, over all rows. */
    private final List<double[][]> products = new ArrayList<>();

    /**
     * What is added to the squared errors for each coefficient's square.
     *
     * @param constant infinite for a model with no constant
     */
    record Ridge(double constant, double slopes, double weights) {
        static final Ridge NONE = new Ridge(0, 0, 0);
        static final Ridge NO_CONSTANT = new Ridge(Double.POSITIVE_INFINITY, 0, 0);
    }

    /** {@code cuts} are the steps at which the folds begin, and where the last ends. */
    Regression(Frame frame, Network basis, int lead, int[] rows, int[] cuts, Kernels kernels) {
        this.frame = frame;
        this.basis = basis;
        this.kernels = kernels;
        this.lead = lead;
        size = 1 + frame.features + basis.units();
        boolean plant = frame.series.horizon() == 0;
        double[][] all = Symmetric.zeros(size + frame.targets);
        int done = cuts.length == 0 ? rows.length : position(rows, cuts[0]);
        addProducts(rows, 0, done, all);
        for (int fold = 1; fold < cuts.length; fold++) {
            double[][] own = Symmetric.zeros(size + frame.targets);
            int end = position(rows, cuts[fold]);
            addProducts(rows, done, end, own);
            done = end;
            double[][] before = Symmetric.zeros(size + frame.targets);
            combine(before, all, 1);
            products.add(plant ? own : before);
            combine(all, own, 1);
        }
        if (plant) {
            products.forEach(own -> combine(own, all, -1));
        }
        products.add(all);
    }

    private static int position(int[] rows, int step) {
        int found = Arrays.binarySearch(rows, step);
        return found < 0 ? -found - 1 : found;
    }

    /** {@code to = other + sign · to} */
    private static void combine(double[][] to, double[][] other, int sign) {
        for (int i = 0; i < to.length; i++) {
            for (int j = 0; j <= i; j++) {
                to[i][j] = other[i][j] + sign * to[i][j];
            }
        }
    }

    private void addProducts(int[] rows, int from, int to, double[][] sums) {
        double[][] block = new double[sums.length][Kernels.padded(Math.min(BLOCK_ROWS, to - from))];
        for (int first = from; first < to; first += BLOCK_ROWS) {
            int count = Math.min(BLOCK_ROWS, to - first);
            Arrays.fill(block[0], 1);
            for (int j = 0; j < frame.features; j++) {
                gather(frame.measured(j), frame.back(j, lead), rows, first, count, block[1 + j]);
            }
            for (int unit = 0; unit < basis.units(); unit++) {
                double[] responses = block[1 + frame.features + unit];
                Arrays.fill(responses, 0);
                for (int j = 0; j < frame.features; j++) {
                    kernels.addSquaredDistances(
                            block[1 + j], basis.centre(unit, j), 1 / basis.width(unit, j), responses, count);
                }
                kernels.exp(-1, responses, responses, count);
            }
            for (int target = 0; target < frame.targets; target++) {
                gather(frame.output(target), 0, rows, first, count, block[size + target]);
            }
            Symmetric.addGram(block, count, sums, kernels);
        }
    }

    private static void gather(double[] column, int back, int[] rows, int first, int count, double[] out) {
        for (int i = 0; i < count; i++) {
            out[i] = column[rows[first + i] - back];
        }
    }

    /** Sets this lead's outputs of a network that has the basis' units, from the rows that a fold may learn from. */
    void solve(int fold, Ridge ridge, NetworkDraft network) {
        double[][] sums = products.get(Math.min(fold, products.size() - 1));
        Cholesky cholesky = new Cholesky(size, kernels);
        double[] diagonal = new double[size];
        double least = LEAST_RIDGE * Math.max(1, sums[0][0]);
        do {
            diagonal[0] = least + Math.min(ridge.constant(), 1e30);
            Arrays.fill(diagonal, 1, 1 + frame.features, least + Math.min(ridge.slopes(), 1e30));
            Arrays.fill(diagonal, 1 + frame.features, size, least + ridge.weights());
            least *= 100;
        } while (!cholesky.factor(sums, diagonal) && Double.isFinite(least));
        for (int target = 0; target < frame.targets; target++) {
            double[] solution = cholesky.solve(sums[size + target]);
            int output = lead * frame.targets + target;
            network.setBias(output, ridge.constant() < 1e30 ? solution[0] : 0);
            for (int j = 0; j < frame.features; j++) {
                network.setSlope(output, j, ridge.slopes() < 1e30 ? solution[1 + j] : 0);
            }
            for (int unit = 0; unit < basis.units(); unit++) {
                network.setWeight(unit, output, solution[1 + frame.features + unit]);
            }
        }
    }
}
