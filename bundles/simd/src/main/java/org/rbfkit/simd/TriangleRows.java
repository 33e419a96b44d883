package org.rbfkit.simd;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.DoubleVector.zero;
import static org.rbfkit.model.kernels.Kernels.BLOCK;
import static org.rbfkit.simd.Lanes.LANES;
import static org.rbfkit.simd.Lanes.SPECIES;
import static org.rbfkit.simd.Lanes.total;

import jdk.incubator.vector.DoubleVector;

/** Loops along neighbouring rows of a symmetric matrix's stored triangle. */
final class TriangleRows {
    private TriangleRows() {}

    /** Adds the products of these rows, and their mirror images to those of the blocks above. */
    static void multiplyFour(double[][] lower, int first, double[] a, double[] out) {
        double[] row0 = lower[first];
        double[] row1 = lower[first + 1];
        double[] row2 = lower[first + 2];
        double[] row3 = lower[first + 3];
        DoubleVector a0 = broadcast(SPECIES, a[first]);
        DoubleVector a1 = broadcast(SPECIES, a[first + 1]);
        DoubleVector a2 = broadcast(SPECIES, a[first + 2]);
        DoubleVector a3 = broadcast(SPECIES, a[first + 3]);
        DoubleVector sum0 = zero(SPECIES);
        DoubleVector sum1 = zero(SPECIES);
        DoubleVector sum2 = zero(SPECIES);
        DoubleVector sum3 = zero(SPECIES);
        // To spare it a branch, the loop spoils the diagonal block of the result.
        int diagonal = row0.length - BLOCK;
        double kept0 = out[diagonal];
        double kept1 = out[diagonal + 1];
        double kept2 = out[diagonal + 2];
        double kept3 = out[diagonal + 3];
        double kept4 = out[diagonal + 4];
        double kept5 = out[diagonal + 5];
        double kept6 = out[diagonal + 6];
        double kept7 = out[diagonal + 7];
        for (int j = 0; j < row0.length; j += LANES) {
            DoubleVector p0 = fromArray(SPECIES, row0, j);
            DoubleVector p1 = fromArray(SPECIES, row1, j);
            DoubleVector p2 = fromArray(SPECIES, row2, j);
            DoubleVector p3 = fromArray(SPECIES, row3, j);
            DoubleVector aj = fromArray(SPECIES, a, j);
            sum0 = p0.fma(aj, sum0);
            sum1 = p1.fma(aj, sum1);
            sum2 = p2.fma(aj, sum2);
            sum3 = p3.fma(aj, sum3);
            p3.fma(a3, p2.fma(a2, p1.fma(a1, p0.fma(a0, fromArray(SPECIES, out, j)))))
                    .intoArray(out, j);
        }
        out[diagonal] = kept0;
        out[diagonal + 1] = kept1;
        out[diagonal + 2] = kept2;
        out[diagonal + 3] = kept3;
        out[diagonal + 4] = kept4;
        out[diagonal + 5] = kept5;
        out[diagonal + 6] = kept6;
        out[diagonal + 7] = kept7;
        out[first] += total(sum0);
        out[first + 1] += total(sum1);
        out[first + 2] += total(sum2);
        out[first + 3] += total(sum3);
    }

    /** Applies one downdate to these rows, and adds their products. As two loops, it takes a sixth longer. */
    static void downdateAndMultiplyFour(double[][] lower, int first, double[] g, double[] a, double[] out) {
        double[] row0 = lower[first];
        double[] row1 = lower[first + 1];
        double[] row2 = lower[first + 2];
        double[] row3 = lower[first + 3];
        DoubleVector g0 = broadcast(SPECIES, -g[first]);
        DoubleVector g1 = broadcast(SPECIES, -g[first + 1]);
        DoubleVector g2 = broadcast(SPECIES, -g[first + 2]);
        DoubleVector g3 = broadcast(SPECIES, -g[first + 3]);
        DoubleVector a0 = broadcast(SPECIES, a[first]);
        DoubleVector a1 = broadcast(SPECIES, a[first + 1]);
        DoubleVector a2 = broadcast(SPECIES, a[first + 2]);
        DoubleVector a3 = broadcast(SPECIES, a[first + 3]);
        DoubleVector sum0 = zero(SPECIES);
        DoubleVector sum1 = zero(SPECIES);
        DoubleVector sum2 = zero(SPECIES);
        DoubleVector sum3 = zero(SPECIES);
        int diagonal = row0.length - BLOCK;
        for (int j = 0; j < row0.length; j += LANES) {
            DoubleVector gj = fromArray(SPECIES, g, j);
            DoubleVector p0 = g0.fma(gj, fromArray(SPECIES, row0, j));
            DoubleVector p1 = g1.fma(gj, fromArray(SPECIES, row1, j));
            DoubleVector p2 = g2.fma(gj, fromArray(SPECIES, row2, j));
            DoubleVector p3 = g3.fma(gj, fromArray(SPECIES, row3, j));
            p0.intoArray(row0, j);
            p1.intoArray(row1, j);
            p2.intoArray(row2, j);
            p3.intoArray(row3, j);
            DoubleVector aj = fromArray(SPECIES, a, j);
            sum0 = p0.fma(aj, sum0);
            sum1 = p1.fma(aj, sum1);
            sum2 = p2.fma(aj, sum2);
            sum3 = p3.fma(aj, sum3);
            // Left of the diagonal block, an element also stands for its mirror image.
            if (j < diagonal) {
                p3.fma(a3, p2.fma(a2, p1.fma(a1, p0.fma(a0, fromArray(SPECIES, out, j)))))
                        .intoArray(out, j);
            }
        }
        out[first] += total(sum0);
        out[first + 1] += total(sum1);
        out[first + 2] += total(sum2);
        out[first + 3] += total(sum3);
    }

    /** Adds the squares of the vectors in panels of this length to four rows, which wait in registers meanwhile. */
    static void addSquaresToFour(double[][] lower, int first, double[][] panels, int length) {
        double[] row0 = lower[first];
        double[] row1 = lower[first + 1];
        double[] row2 = lower[first + 2];
        double[] row3 = lower[first + 3];
        double[] own = panels[first / BLOCK];
        int lane = first % BLOCK;
        // Two vectors at a time. Where each is a whole block, the last may be its own partner.
        boolean whole = LANES == BLOCK;
        for (int j = 0; j < row0.length; j += 2 * LANES) {
            int next = whole && j + LANES == row0.length ? j : j + LANES;
            double[] lows = panels[j / BLOCK];
            double[] highs = whole ? panels[next / BLOCK] : lows;
            int lowLane = 2 * LANES < BLOCK ? j % BLOCK : 0;
            int highLane = whole ? 0 : lowLane + LANES;
            DoubleVector low0 = fromArray(SPECIES, row0, j);
            DoubleVector high0 = fromArray(SPECIES, row0, next);
            DoubleVector low1 = fromArray(SPECIES, row1, j);
            DoubleVector high1 = fromArray(SPECIES, row1, next);
            DoubleVector low2 = fromArray(SPECIES, row2, j);
            DoubleVector high2 = fromArray(SPECIES, row2, next);
            DoubleVector low3 = fromArray(SPECIES, row3, j);
            DoubleVector high3 = fromArray(SPECIES, row3, next);
            for (int k = 0; k < length; k += BLOCK) {
                DoubleVector low = fromArray(SPECIES, lows, k + lowLane);
                DoubleVector high = fromArray(SPECIES, highs, k + highLane);
                DoubleVector g0 = broadcast(SPECIES, own[k + lane]);
                low0 = g0.fma(low, low0);
                high0 = g0.fma(high, high0);
                DoubleVector g1 = broadcast(SPECIES, own[k + lane + 1]);
                low1 = g1.fma(low, low1);
                high1 = g1.fma(high, high1);
                DoubleVector g2 = broadcast(SPECIES, own[k + lane + 2]);
                low2 = g2.fma(low, low2);
                high2 = g2.fma(high, high2);
                DoubleVector g3 = broadcast(SPECIES, own[k + lane + 3]);
                low3 = g3.fma(low, low3);
                high3 = g3.fma(high, high3);
            }
            low0.intoArray(row0, j);
            high0.intoArray(row0, next);
            low1.intoArray(row1, j);
            high1.intoArray(row1, next);
            low2.intoArray(row2, j);
            high2.intoArray(row2, next);
            low3.intoArray(row3, j);
            high3.intoArray(row3, next);
        }
    }
}
