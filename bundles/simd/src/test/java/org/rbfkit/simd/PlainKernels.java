package org.rbfkit.simd;

import org.rbfkit.model.kernels.Kernels;

/** The formulas of {@link Kernels}, as they are written there. */
final class PlainKernels implements Kernels {
    @Override
    public String name() {
        return "plain";
    }

    @Override
    public void activations(double[] x, double[] centres, double[] inverseWidths, int stride, double[] out) {
        for (int k = 0; k < stride; k++) {
            out[k] = 1;
            for (int j = 0; j < x.length; j++) {
                out[k] *= Math.exp(-Math.pow((x[j] - centres[j * stride + k]) * inverseWidths[j * stride + k], 2));
            }
        }
    }

    @Override
    public void addSquaredDistances(double[] values, double centre, double inverseWidth, double[] out, int length) {
        for (int i = 0; i < length; i++) {
            out[i] += Math.pow((values[i] - centre) * inverseWidth, 2);
        }
    }

    @Override
    public void exp(double factor, double[] values, double[] out, int length) {
        for (int i = 0; i < length; i++) {
            out[i] = Math.exp(factor * values[i]);
        }
    }

    @Override
    public double dot(double[] a, int aFrom, double[] b, int bFrom, int length) {
        double sum = 0;
        for (int i = 0; i < length; i++) {
            sum += a[aFrom + i] * b[bFrom + i];
        }
        return sum;
    }

    @Override
    public void addScaled(double factor, double[] x, double[] y, int length) {
        for (int i = 0; i < length; i++) {
            y[i] = Math.fma(factor, x[i], y[i]);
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
        for (int r = 0; r < count; r++) {
            addScaled(factors[r], rows[r], out, length);
        }
    }

    @Override
    public void addOuter(double[] factors, double[] values, int stride, double[] out) {
        for (int i = 0; i < factors.length * stride; i++) {
            out[i] += factors[i / stride] * values[i % stride];
        }
    }

    @Override
    public void combine(double[] factors, double[] rows, double[] scales, int stride, double[] out) {
        for (int k = 0; k < stride; k++) {
            out[k] = 0;
            for (int f = 0; f < factors.length; f++) {
                out[k] += scales[k] * factors[f] * rows[f * stride + k];
            }
        }
    }

    @Override
    public void multiplyPanels(double[] a, double[] b, int from, int to, double[] tile) {
        for (int at = 0; at < BLOCK * BLOCK; at++) {
            tile[at] = 0;
            for (int k = from; k < to; k++) {
                tile[at] += a[k * BLOCK + at % BLOCK] * b[k * BLOCK + at / BLOCK];
            }
        }
    }

    @Override
    public void multiplySymmetric(double[][] lower, int size, double[] a, double[] out, boolean upwards) {
        for (int i = 0; i < size; i++) {
            out[i] = 0;
            for (int j = 0; j < size; j++) {
                out[i] += lower[Math.max(i, j)][Math.min(i, j)] * a[j];
            }
        }
    }

    @Override
    public void addSquares(double[][] lower, int size, double[][] vectors, double[][] panels) {
        for (double[] g : vectors) {
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < lower[i].length; j++) {
                    lower[i][j] += g[i] * g[j];
                }
            }
        }
    }

    @Override
    public void downdateAndMultiply(double[][] lower, int size, double[] g, double[] a, double[] out) {
        for (int i = 0; i < size; i++) {
            addScaled(-g[i], g, lower[i], lower[i].length);
        }
        multiplySymmetric(lower, size, a, out, false);
    }
}
