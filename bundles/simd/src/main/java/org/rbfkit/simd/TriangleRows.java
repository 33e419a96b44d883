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

    /** Sets the products of these rows, and adds their mirror images to those of the blocks above. */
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
        // To spare it a branch, the loop spoils the diagonal block of the result. Its first half may be finished.
        int diagonal = row0.length - BLOCK;
        double kept0 = out[diagonal];
        double kept1 = out[diagonal + 1];
        double kept2 = out[diagonal + 2];
        double kept3 = out[diagonal + 3];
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
        out[first] = total(sum0);
        out[first + 1] = total(sum1);
        out[first + 2] = total(sum2);
        out[first + 3] = total(sum3);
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

    /** Applies four downdates to the rows {@code i} and {@code i + 1}. */
    static void downdateTwo(double[][] lower, int i, double[] e, double[] f, double[] g, double[] h) {
        double[] row0 = lower[i];
        double[] row1 = lower[i + 1];
        DoubleVector e0 = broadcast(SPECIES, -e[i]);
        DoubleVector f0 = broadcast(SPECIES, -f[i]);
        DoubleVector g0 = broadcast(SPECIES, -g[i]);
        DoubleVector h0 = broadcast(SPECIES, -h[i]);
        DoubleVector e1 = broadcast(SPECIES, -e[i + 1]);
        DoubleVector f1 = broadcast(SPECIES, -f[i + 1]);
        DoubleVector g1 = broadcast(SPECIES, -g[i + 1]);
        DoubleVector h1 = broadcast(SPECIES, -h[i + 1]);
        for (int j = 0; j < row0.length; j += LANES) {
            DoubleVector ej = fromArray(SPECIES, e, j);
            DoubleVector fj = fromArray(SPECIES, f, j);
            DoubleVector gj = fromArray(SPECIES, g, j);
            DoubleVector hj = fromArray(SPECIES, h, j);
            DoubleVector p0 = hj.fma(h0, gj.fma(g0, fj.fma(f0, ej.fma(e0, fromArray(SPECIES, row0, j)))));
            DoubleVector p1 = hj.fma(h1, gj.fma(g1, fj.fma(f1, ej.fma(e1, fromArray(SPECIES, row1, j)))));
            p0.intoArray(row0, j);
            p1.intoArray(row1, j);
        }
    }
}
