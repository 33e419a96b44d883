package org.rbfkit.simd;

import static org.rbfkit.model.kernels.Kernels.BLOCK;
import static org.rbfkit.simd.Lanes.LANES;
import static org.rbfkit.simd.Lanes.all;
import static org.rbfkit.simd.Lanes.load;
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
        DoubleVector a0 = all(a[first]);
        DoubleVector a1 = all(a[first + 1]);
        DoubleVector a2 = all(a[first + 2]);
        DoubleVector a3 = all(a[first + 3]);
        DoubleVector sum0 = all(0);
        DoubleVector sum1 = all(0);
        DoubleVector sum2 = all(0);
        DoubleVector sum3 = all(0);
        // To spare it a branch, the loop spoils the diagonal block of the result. Its first half may be finished.
        int diagonal = row0.length - BLOCK;
        double kept0 = out[diagonal];
        double kept1 = out[diagonal + 1];
        double kept2 = out[diagonal + 2];
        double kept3 = out[diagonal + 3];
        for (int j = 0; j < row0.length; j += LANES) {
            DoubleVector p0 = load(row0, j);
            DoubleVector p1 = load(row1, j);
            DoubleVector p2 = load(row2, j);
            DoubleVector p3 = load(row3, j);
            DoubleVector aj = load(a, j);
            sum0 = p0.fma(aj, sum0);
            sum1 = p1.fma(aj, sum1);
            sum2 = p2.fma(aj, sum2);
            sum3 = p3.fma(aj, sum3);
            p3.fma(a3, p2.fma(a2, p1.fma(a1, p0.fma(a0, load(out, j))))).intoArray(out, j);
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

    /** Applies four downdates to the rows {@code i} and {@code i + 1}. */
    static void downdateTwo(double[][] lower, int i, double[] e, double[] f, double[] g, double[] h) {
        double[] row0 = lower[i];
        double[] row1 = lower[i + 1];
        DoubleVector e0 = all(-e[i]);
        DoubleVector f0 = all(-f[i]);
        DoubleVector g0 = all(-g[i]);
        DoubleVector h0 = all(-h[i]);
        DoubleVector e1 = all(-e[i + 1]);
        DoubleVector f1 = all(-f[i + 1]);
        DoubleVector g1 = all(-g[i + 1]);
        DoubleVector h1 = all(-h[i + 1]);
        for (int j = 0; j < row0.length; j += LANES) {
            DoubleVector ej = load(e, j);
            DoubleVector fj = load(f, j);
            DoubleVector gj = load(g, j);
            DoubleVector hj = load(h, j);
            DoubleVector p0 = hj.fma(h0, gj.fma(g0, fj.fma(f0, ej.fma(e0, load(row0, j)))));
            DoubleVector p1 = hj.fma(h1, gj.fma(g1, fj.fma(f1, ej.fma(e1, load(row1, j)))));
            p0.intoArray(row0, j);
            p1.intoArray(row1, j);
        }
    }
}
