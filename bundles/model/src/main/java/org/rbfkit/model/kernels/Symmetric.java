package org.rbfkit.model.kernels;

import static org.rbfkit.model.kernels.Kernels.BLOCK;

/** Symmetric matrices as the kernels store them: of padded size, row {@code i} holding {@code padded(i + 1)} elements. */
public final class Symmetric {
    /** So many rows of a few hundred elements stay in the cache while all others pass by. */
    private static final int PANEL = 64;

    private Symmetric() {}

    public static double[][] zeros(int size) {
        double[][] lower = new double[Kernels.padded(size)][];
        for (int i = 0; i < lower.length; i++) {
            lower[i] = new double[Kernels.padded(i + 1)];
        }
        return lower;
    }

    /** {@code lower[r][s] += rows[r] · rows[s]} over a padded length. There are as many rows as in {@code lower}. */
    public static void addGram(double[][] rows, int length, double[][] lower, Kernels kernels) {
        for (int panel = 0; panel < lower.length; panel += PANEL) {
            for (int r = panel; r < lower.length; r += BLOCK) {
                for (int s = panel; s <= r && s < panel + PANEL; s += BLOCK) {
                    kernels.addBlockProducts(1, rows, r, rows, s, 0, length, lower);
                }
            }
        }
    }
}
