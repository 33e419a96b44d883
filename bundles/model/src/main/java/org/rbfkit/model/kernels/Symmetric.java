package org.rbfkit.model.kernels;

import static org.rbfkit.model.kernels.Kernels.BLOCK;

/** Symmetric matrices as the kernels store them: of padded size, row {@code i} holding {@code padded(i + 1)} elements. */
public final class Symmetric {
    private Symmetric() {}

    public static double[][] zeros(int size) {
        double[][] lower = new double[Kernels.padded(size)][];
        for (int i = 0; i < lower.length; i++) {
            lower[i] = new double[Kernels.padded(i + 1)];
        }
        return lower;
    }

    /** {@code lower[r][s] += rows[r] · rows[s]} over {@code length}. There are as many rows as in {@code lower}. */
    public static void addGram(double[][] rows, int length, double[][] lower, Kernels kernels) {
        double[][] panels = new double[lower.length / BLOCK][length * BLOCK];
        for (int r = 0; r < lower.length; r++) {
            double[] row = rows[r];
            double[] panel = panels[r / BLOCK];
            for (int k = 0, at = r % BLOCK; k < length; k++, at += BLOCK) {
                panel[at] = row[k];
            }
        }
        double[] tile = new double[BLOCK * BLOCK];
        for (int r = 0; r < panels.length; r++) {
            for (int s = 0; s <= r; s++) {
                kernels.multiplyPanels(panels[s], panels[r], 0, length, tile);
                addTile(tile, lower, r * BLOCK, s * BLOCK);
            }
        }
    }

    static void addTile(double[] tile, double[][] lower, int firstRow, int firstColumn) {
        for (int i = 0; i < BLOCK; i++) {
            double[] row = lower[firstRow + i];
            for (int j = 0; j < BLOCK; j++) {
                row[firstColumn + j] += tile[i * BLOCK + j];
            }
        }
    }
}
