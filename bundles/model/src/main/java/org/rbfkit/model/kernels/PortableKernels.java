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
            double distance = 0;
            for (int j = 0, at = k; j < x.length; j++, at += stride) {
                double z = (x[j] - centres[at]) * inverseWidths[at];
                distance += z * z;
            }
            out[k] = distance;
        }
        exp(-1, out, out, stride);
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
    static double exp(double x) {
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
    public void addRows(double[][] rows, int count, double[] factors, int length, double[] out) {
        for (int r = 0; r < count - 1; r += 2) {
            addTwo(factors[r], rows[r], factors[r + 1], rows[r + 1], out, length);
        }
        if (count % 2 == 1) {
            addScaled(factors[count - 1], rows[count - 1], out, length);
        }
    }

    @Override
    public void addOuter(double[] factors, double[] values, int stride, double[] out) {
        for (int f = 0, at = 0; f < factors.length; f++, at += stride) {
            double factor = factors[f];
            for (int k = 0; k < stride; k++) {
                out[at + k] += factor * values[k];
            }
        }
    }

    @Override
    public void combine(double[] factors, double[] rows, double[] scales, int stride, double[] out) {
        for (int k = 0; k < stride; k++) {
            double sum = 0;
            for (int f = 0, at = k; f < factors.length; f++, at += stride) {
                sum += factors[f] * rows[at];
            }
            out[k] = sum * scales[k];
        }
    }

    @Override
    public void multiplyPanels(double[] a, double[] b, int from, int to, double[] tile) {
        for (int j = 0; j < BLOCK; j += 2) {
            multiplyFourByTwo(a, 0, b, j, from, to, tile);
            multiplyFourByTwo(a, 4, b, j, from, to, tile);
        }
    }

    private static void multiplyFourByTwo(double[] a, int i, double[] b, int j, int from, int to, double[] tile) {
        double sum00 = 0;
        double sum10 = 0;
        double sum20 = 0;
        double sum30 = 0;
        double sum01 = 0;
        double sum11 = 0;
        double sum21 = 0;
        double sum31 = 0;
        for (int k = from * BLOCK; k < to * BLOCK; k += BLOCK) {
            sum00 += a[k + i] * b[k + j];
            sum10 += a[k + i + 1] * b[k + j];
            sum20 += a[k + i + 2] * b[k + j];
            sum30 += a[k + i + 3] * b[k + j];
            sum01 += a[k + i] * b[k + j + 1];
            sum11 += a[k + i + 1] * b[k + j + 1];
            sum21 += a[k + i + 2] * b[k + j + 1];
            sum31 += a[k + i + 3] * b[k + j + 1];
        }
        int at = j * BLOCK + i;
        tile[at] = sum00;
        tile[at + 1] = sum10;
        tile[at + 2] = sum20;
        tile[at + 3] = sum30;
        tile[at + BLOCK] = sum01;
        tile[at + BLOCK + 1] = sum11;
        tile[at + BLOCK + 2] = sum21;
        tile[at + BLOCK + 3] = sum31;
    }

    @Override
    public void multiplySymmetric(double[][] lower, int size, double[] a, double[] out, boolean upwards) {
        Arrays.fill(out, 0, Kernels.padded(size), 0);
        for (int i = 0; i < size; i += 4) {
            multiplyFourRows(lower, upwards ? size - 4 - i : i, a, out);
        }
    }

    /** Adds the products of these rows, and their mirror images to those of the blocks above. */
    private static void multiplyFourRows(double[][] lower, int first, double[] a, double[] out) {
        double[] row0 = lower[first];
        double[] row1 = lower[first + 1];
        double[] row2 = lower[first + 2];
        double[] row3 = lower[first + 3];
        double sum0 = 0;
        double sum1 = 0;
        double sum2 = 0;
        double sum3 = 0;
        for (int j = 0; j < row0.length; j++) {
            sum0 += row0[j] * a[j];
            sum1 += row1[j] * a[j];
            sum2 += row2[j] * a[j];
            sum3 += row3[j] * a[j];
        }
        out[first] += sum0;
        out[first + 1] += sum1;
        out[first + 2] += sum2;
        out[first + 3] += sum3;
        addTwo(a[first], row0, a[first + 1], row1, out, row0.length - BLOCK);
        addTwo(a[first + 2], row2, a[first + 3], row3, out, row0.length - BLOCK);
    }

    /** The JIT vectorises this loop, but not one of four terms. */
    private static void addTwo(double f, double[] x, double g, double[] y, double[] out, int length) {
        for (int j = 0; j < length; j++) {
            out[j] += f * x[j] + g * y[j];
        }
    }

    @Override
    public void addSquares(double[][] lower, int size, double[][] vectors, double[][] panels) {
        for (int i = 0; i < size; i++) {
            for (int k = 0; k < vectors.length; k += 2) {
                addTwo(vectors[k][i], vectors[k], vectors[k + 1][i], vectors[k + 1], lower[i], lower[i].length);
            }
        }
    }

    @Override
    public void downdateAndMultiply(double[][] lower, int size, double[] g, double[] a, double[] out) {
        Arrays.fill(out, 0, size, 0);
        for (int first = 0; first < size; first += 4) {
            for (int i = first; i < first + 4; i++) {
                addScaled(-g[i], g, lower[i], lower[i].length);
            }
            multiplyFourRows(lower, first, a, out);
        }
    }
}
