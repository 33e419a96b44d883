package org.rbfkit.model.kernels;

import static org.rbfkit.model.kernels.Kernels.BLOCK;

import java.util.Arrays;

/**
 * The factor {@code L·Lᵀ} of a {@link Symmetric} matrix plus a diagonal. It works in panels on the kernels, as
 * refinement spends much of its time here. Not thread-safe.
 */
public final class Cholesky {
    private final int size;
    private final Kernels kernels;
    // Element (i, k) of L is panels[i / BLOCK][k * BLOCK + i % BLOCK]. Beyond the size, L is the identity.
    private final double[][] panels;
    private final double[] tile = new double[BLOCK * BLOCK];

    /** Room for the factors of matrices of this size. */
    public Cholesky(int size, Kernels kernels) {
        this.size = size;
        this.kernels = kernels;
        this.panels = new double[Kernels.padded(size) / BLOCK][];
        Arrays.setAll(panels, p -> new double[(p + 1) * BLOCK * BLOCK]);
    }

    /** Factors the leading part of {@code matrix}, plus {@code diagonal}. False if the sum is not positive definite. */
    public boolean factor(double[][] matrix, double[] diagonal) {
        for (int p = 0; p < panels.length; p++) {
            load(p, matrix, diagonal);
            forwardSubstitute(panels[p], 0, p);
            subtractKnownColumns(panels[p], 0, p);
            if (!factorDiagonalBlock(p)) {
                return false;
            }
        }
        return true;
    }

    private void load(int p, double[][] matrix, double[] diagonal) {
        double[] panel = panels[p];
        Arrays.fill(panel, 0);
        for (int lane = 0, i = p * BLOCK; lane < BLOCK; lane++, i++) {
            if (i < size) {
                double[] row = matrix[i];
                for (int k = 0; k <= i; k++) {
                    panel[k * BLOCK + lane] = row[k];
                }
            }
            panel[i * BLOCK + lane] += i < size ? diagonal[i] : 1;
        }
    }

    /** Applies {@code L⁻¹} to the vectors in a panel, over the blocks from {@code from}, before which they are zero. */
    private void forwardSubstitute(double[] panel, int from, int to) {
        for (int p = from; p < to; p++) {
            subtractKnownColumns(panel, from, p);
            for (int column = 0; column < BLOCK; column++) {
                eliminate(panel, p, column);
                divide(panel, p * BLOCK + column);
            }
        }
    }

    private void subtractKnownColumns(double[] panel, int from, int p) {
        kernels.multiplyPanels(panel, panels[p], from * BLOCK, p * BLOCK, tile);
        for (int i = 0, at = p * tile.length; i < BLOCK * BLOCK; i++) {
            panel[at + i] -= tile[i];
        }
    }

    /** Subtracts from one column of block {@code p} its share of the block's earlier columns. */
    private void eliminate(double[] panel, int p, int column) {
        int first = p * BLOCK * BLOCK;
        int at = first + column * BLOCK;
        for (int earlier = first; earlier < at; earlier += BLOCK) {
            double factor = panels[p][earlier + column];
            for (int lane = 0; lane < BLOCK; lane++) {
                panel[at + lane] -= factor * panel[earlier + lane];
            }
        }
    }

    private void divide(double[] panel, int k) {
        double inverse = 1 / get(k, k);
        for (int lane = 0; lane < BLOCK; lane++) {
            panel[k * BLOCK + lane] *= inverse;
        }
    }

    private boolean factorDiagonalBlock(int p) {
        double[] panel = panels[p];
        for (int column = 0, k = p * BLOCK; column < BLOCK; column++, k++) {
            eliminate(panel, p, column);
            double pivot = get(k, k);
            if (!(pivot > 0 && pivot < Double.POSITIVE_INFINITY)) {
                return false;
            }
            double root = Math.sqrt(pivot);
            for (int lane = 0; lane < BLOCK; lane++) {
                panel[k * BLOCK + lane] = lane < column ? 0 : panel[k * BLOCK + lane] / root;
            }
        }
        return true;
    }

    private double get(int i, int k) {
        return panels[i / BLOCK][k * BLOCK + i % BLOCK];
    }

    /** The solution {@code x} of {@code L·Lᵀ·x = b}. */
    public double[] solve(double[] b) {
        double[] x = Arrays.copyOf(b, size);
        for (int i = 0; i < size; i++) {
            double[] panel = panels[i / BLOCK];
            double sum = x[i];
            for (int k = 0, at = i % BLOCK; k < i; k++, at += BLOCK) {
                sum -= panel[at] * x[k];
            }
            x[i] = sum / get(i, i);
        }
        for (int i = size - 1; i >= 0; i--) {
            double[] panel = panels[i / BLOCK];
            double value = x[i] / get(i, i);
            for (int k = 0, at = i % BLOCK; k < i; k++, at += BLOCK) {
                x[k] -= panel[at] * value;
            }
            x[i] = value;
        }
        return x;
    }

    /** The columns of {@code L⁻¹} that belong to block {@code p}, as a panel. */
    private double[] inverseColumns(int p) {
        double[] columns = new double[panels.length * BLOCK * BLOCK];
        for (int lane = 0; lane < BLOCK; lane++) {
            columns[(p * BLOCK + lane) * BLOCK + lane] = 1;
        }
        forwardSubstitute(columns, p, panels.length);
        return columns;
    }

    /** The diagonal of the inverse. */
    public double[] inverseDiagonal() {
        double[] diagonal = new double[panels.length * BLOCK];
        for (int p = 0; p < panels.length; p++) {
            double[] columns = inverseColumns(p);
            kernels.multiplyPanels(columns, columns, p * BLOCK, size, tile);
            for (int lane = 0; lane < BLOCK; lane++) {
                diagonal[p * BLOCK + lane] = tile[lane * BLOCK + lane];
            }
        }
        return Arrays.copyOf(diagonal, size);
    }

    /** The inverse, as a {@link Symmetric} matrix. */
    public double[][] inverse() {
        double[][] columns = new double[panels.length][];
        double[][] inverse = Symmetric.zeros(size);
        for (int r = 0; r < panels.length; r++) {
            columns[r] = inverseColumns(r);
            for (int s = 0; s <= r; s++) {
                kernels.multiplyPanels(columns[s], columns[r], r * BLOCK, size, tile);
                Symmetric.addTile(tile, inverse, r * BLOCK, s * BLOCK);
            }
        }
        return inverse;
    }

    public double logDeterminant() {
        double sum = 0;
        for (int i = 0; i < size; i++) {
            sum += 2 * StrictMath.log(get(i, i));
        }
        return sum;
    }
}
