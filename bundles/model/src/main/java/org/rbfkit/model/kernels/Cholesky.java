package org.rbfkit.model.kernels;

import static org.rbfkit.model.kernels.Kernels.BLOCK;

import java.util.Arrays;

/**
 * The factor {@code L·Lᵀ} of a {@link Symmetric} matrix plus a diagonal. It works in blocks on the kernels, as
 * refinement spends much of its time here. Not thread-safe.
 */
public final class Cholesky {
    private final int size;
    private final Kernels kernels;
    private final double[][] lower;
    private final double[] inversePivots;

    /** Room for the factors of matrices of this size. */
    public Cholesky(int size, Kernels kernels) {
        this.size = size;
        this.kernels = kernels;
        this.lower = Symmetric.zeros(size);
        this.inversePivots = new double[lower.length];
    }

    /** Factors the leading part of {@code matrix}, plus {@code diagonal}. False if the sum is not positive definite. */
    public boolean factor(double[][] matrix, double[] diagonal) {
        for (int i = 0; i < lower.length; i++) {
            if (i < size) {
                System.arraycopy(matrix[i], 0, lower[i], 0, i + 1);
                lower[i][i] += diagonal[i];
            } else {
                Arrays.fill(lower[i], 0);
                lower[i][i] = 1;
            }
        }
        for (int r = 0; r < lower.length; r += BLOCK) {
            for (int s = 0; s < r; s += BLOCK) {
                kernels.addBlockProducts(-1, lower, r, lower, s, 0, s, lower);
                substitute(lower, r, s);
            }
            kernels.addBlockProducts(-1, lower, r, lower, r, 0, r, lower);
            if (!factorDiagonalBlock(r)) {
                return false;
            }
        }
        return true;
    }

    private boolean factorDiagonalBlock(int first) {
        for (int i = first; i < first + BLOCK; i++) {
            double[] row = lower[i];
            double pivot = row[i];
            for (int j = first; j < i; j++) {
                row[j] = substituted(row, first, j);
                pivot -= row[j] * row[j];
            }
            if (!(pivot > 0 && pivot < Double.POSITIVE_INFINITY)) {
                return false;
            }
            row[i] = Math.sqrt(pivot);
            inversePivots[i] = 1 / row[i];
        }
        return true;
    }

    /** Forward substitution of one block of rows through the diagonal block at {@code s}. */
    private void substitute(double[][] rows, int r, int s) {
        for (int j = s; j < s + BLOCK; j++) {
            for (int i = r; i < r + BLOCK; i++) {
                rows[i][j] = substituted(rows[i], s, j);
            }
        }
    }

    private double substituted(double[] row, int from, int j) {
        double[] pivotRow = lower[j];
        double sum = row[j];
        for (int k = from; k < j; k++) {
            sum -= row[k] * pivotRow[k];
        }
        return sum * inversePivots[j];
    }

    /** The solution {@code x} of {@code L·Lᵀ·x = b}. */
    public double[] solve(double[] b) {
        double[] x = Arrays.copyOf(b, size);
        for (int i = 0; i < size; i++) {
            x[i] = (x[i] - kernels.dot(lower[i], 0, x, 0, i)) * inversePivots[i];
        }
        for (int i = size - 1; i >= 0; i--) {
            x[i] *= inversePivots[i];
            kernels.addScaled(-x[i], lower[i], x, i);
        }
        return x;
    }

    /** Replaces each row by {@code L⁻¹·row}. The rows are padded in number and in length. */
    public void whiten(double[][] rows) {
        for (int r = 0; r < rows.length; r += BLOCK) {
            whiten(rows, r, 0);
        }
    }

    /** Whitens a block of rows that are zero before {@code from}. */
    private void whiten(double[][] rows, int r, int from) {
        for (int s = from; s < lower.length; s += BLOCK) {
            kernels.addBlockProducts(-1, rows, r, lower, s, from, s, rows);
            substitute(rows, r, s);
        }
    }

    /** The diagonal of the inverse. */
    public double[] inverseDiagonal() {
        double[] diagonal = new double[size];
        double[][] columns = new double[BLOCK][lower.length];
        for (int first = 0; first < size; first += BLOCK) {
            for (int i = 0; i < BLOCK; i++) {
                Arrays.fill(columns[i], 0);
                columns[i][first + i] = 1;
            }
            whiten(columns, 0, first);
            for (int i = 0; i < BLOCK && first + i < size; i++) {
                diagonal[first + i] = kernels.dot(columns[i], first, columns[i], first, size - first);
            }
        }
        return diagonal;
    }

    /** The inverse, as a {@link Symmetric} matrix. */
    public double[][] inverse() {
        double[][] columns = new double[lower.length][lower.length];
        for (int i = 0; i < size; i++) {
            columns[i][i] = 1;
        }
        double[][] inverse = Symmetric.zeros(size);
        for (int r = 0; r < size; r += BLOCK) {
            whiten(columns, r, r);
            for (int s = 0; s <= r; s += BLOCK) {
                kernels.addBlockProducts(1, columns, r, columns, s, r, lower.length, inverse);
            }
        }
        return inverse;
    }

    public double logDeterminant() {
        double sum = 0;
        for (int i = 0; i < size; i++) {
            sum += 2 * StrictMath.log(lower[i][i]);
        }
        return sum;
    }
}
