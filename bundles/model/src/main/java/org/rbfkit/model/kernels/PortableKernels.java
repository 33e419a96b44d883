package org.rbfkit.model.kernels;

import java.util.Arrays;

/** Plain loops. They avoid {@code Math.fma}, which is very slow on a processor without it. */
final class PortableKernels implements Kernels {
    static final Kernels INSTANCE = new PortableKernels();

    private static final int TABLE_BITS = 8;
    private static final int TABLE_SIZE = 1 << TABLE_BITS;
    private static final double[] POWERS_OF_TWO = new double[TABLE_SIZE];
    // ln 2 / TABLE_SIZE in two parts; the first has so few bits that its multiples are exact.
    private static final double STEP_HIGH = 0x1.62e42fee00000p-1 / TABLE_SIZE;
    private static final double STEP_LOW = 0x1.a39ef35793c76p-33 / TABLE_SIZE;
    private static final double ROUNDER = 0x1.8p52;

    static {
        for (int i = 0; i < TABLE_SIZE; i++) {
            POWERS_OF_TWO[i] = StrictMath.pow(2, (double) i / TABLE_SIZE);
        }
    }

    private PortableKernels() {}

    @Override
    public String name() {
        return "portable";
    }

    @Override
    public void activations(double[] x, double[] centres, double[] inverseWidths, int stride, double[] out) {
        for (int k = 0; k < stride; k++) {
            out[k] = activation(x, centres, inverseWidths, stride, k);
        }
    }

    @Override
    public double weightedActivations(
            double[] x, double[] centres, double[] inverseWidths, double[] weights, int stride) {
        double sum = 0;
        for (int k = 0; k < stride; k++) {
            sum += weights[k] * activation(x, centres, inverseWidths, stride, k);
        }
        return sum;
    }

    private static double activation(double[] x, double[] centres, double[] inverseWidths, int stride, int unit) {
        double distance = 0;
        for (int j = 0, at = unit; j < x.length; j++, at += stride) {
            double z = (x[j] - centres[at]) * inverseWidths[at];
            distance += z * z;
        }
        return exp(-distance);
    }

    @Override
    public void addSquaredDistances(double[] values, double centre, double inverseWidth, double[] out, int length) {
        for (int i = 0; i < length; i++) {
            double z = (values[i] - centre) * inverseWidth;
            out[i] += z * z;
        }
    }

    @Override
    public void exp(double factor, double[] values, double[] out, int length) {
        for (int i = 0; i < length; i++) {
            out[i] = exp(factor * values[i]);
        }
    }

    /** exp(x) = 2^(n / TABLE_SIZE) · exp(r), with r so small that five terms of its series suffice. */
    private static double exp(double x) {
        if (x < EXP_CUTOFF) {
            return 0;
        }
        double shifted = x * (1 / (STEP_HIGH + STEP_LOW)) + ROUNDER;
        int n = (int) Double.doubleToRawLongBits(shifted);
        double steps = shifted - ROUNDER;
        double r = x - steps * STEP_HIGH - steps * STEP_LOW;
        double square = r * r;
        double series = r + square * (0.5 + r * (1.0 / 6) + square * (1.0 / 24));
        double power = Double.longBitsToDouble(
                Double.doubleToRawLongBits(POWERS_OF_TWO[n & (TABLE_SIZE - 1)]) + ((long) (n >> TABLE_BITS) << 52));
        return power + power * series;
    }

    @Override
    public double dot(double[] a, int aFrom, double[] b, int bFrom, int length) {
        double sum0 = 0;
        double sum1 = 0;
        double sum2 = 0;
        double sum3 = 0;
        int i = 0;
        for (; i < length - 3; i += 4) {
            sum0 += a[aFrom + i] * b[bFrom + i];
            sum1 += a[aFrom + i + 1] * b[bFrom + i + 1];
            sum2 += a[aFrom + i + 2] * b[bFrom + i + 2];
            sum3 += a[aFrom + i + 3] * b[bFrom + i + 3];
        }
        for (; i < length; i++) {
            sum0 += a[aFrom + i] * b[bFrom + i];
        }
        return (sum0 + sum1) + (sum2 + sum3);
    }

    @Override
    public void addScaled(double factor, double[] x, double[] y, int length) {
        for (int i = 0; i < length; i++) {
            y[i] += factor * x[i];
        }
    }

    @Override
    public void multiply(double[][] rows, int count, double[] vector, int length, double[] out) {
        for (int r = 0; r < count; r++) {
            out[r] = dot(rows[r], 0, vector, 0, length);
        }
    }

    @Override
    public void addBlockProducts(
            double sign, double[][] a, int r, double[][] b, int s, int from, int to, double[][] out) {
        for (int i = r; i < r + BLOCK; i += 4) {
            for (int j = s; j < s + BLOCK; j += 2) {
                addEightProducts(sign, a, i, b, j, from, to, out);
            }
        }
    }

    private static void addEightProducts(
            double sign, double[][] a, int r, double[][] b, int s, int from, int to, double[][] out) {
        double[] a0 = a[r];
        double[] a1 = a[r + 1];
        double[] a2 = a[r + 2];
        double[] a3 = a[r + 3];
        double[] b0 = b[s];
        double[] b1 = b[s + 1];
        double sum00 = 0;
        double sum01 = 0;
        double sum10 = 0;
        double sum11 = 0;
        double sum20 = 0;
        double sum21 = 0;
        double sum30 = 0;
        double sum31 = 0;
        for (int k = from; k < to; k++) {
            sum00 += a0[k] * b0[k];
            sum01 += a0[k] * b1[k];
            sum10 += a1[k] * b0[k];
            sum11 += a1[k] * b1[k];
            sum20 += a2[k] * b0[k];
            sum21 += a2[k] * b1[k];
            sum30 += a3[k] * b0[k];
            sum31 += a3[k] * b1[k];
        }
        out[r][s] += sign * sum00;
        out[r][s + 1] += sign * sum01;
        out[r + 1][s] += sign * sum10;
        out[r + 1][s + 1] += sign * sum11;
        out[r + 2][s] += sign * sum20;
        out[r + 2][s + 1] += sign * sum21;
        out[r + 3][s] += sign * sum30;
        out[r + 3][s + 1] += sign * sum31;
    }

    @Override
    public void multiplySymmetric(double[][] lower, int size, double[] a, double[] out) {
        Arrays.fill(out, 0, size, 0);
        for (int i = 0; i < size; i++) {
            double[] row = lower[i];
            addScaled(a[i], row, out, row.length - BLOCK);
            out[i] += dot(row, 0, a, 0, row.length);
        }
    }

    @Override
    public void downdateAndMultiply(double[][] lower, int size, double[] g, double[] a, double[] out) {
        Arrays.fill(out, 0, size, 0);
        for (int i = 0; i < size; i++) {
            double[] row = lower[i];
            addScaled(-g[i], g, row, row.length);
            addScaled(a[i], row, out, row.length - BLOCK);
            out[i] += dot(row, 0, a, 0, row.length);
        }
    }
}
