package org.rbfkit.model.kernels;

import java.util.Arrays;

/**
 * A symmetric matrix for Kalman-type steps, of which one triangle is stored. A downdate is held back and applied in
 * the pass that forms the next product, so a whole step reads the matrix once. Only growing allocates. Not
 * thread-safe.
 */
public final class Covariance {
    private final Kernels kernels;
    private double[][] lower = new double[0][];
    // The matrix is lower − pending·pendingᵀ.
    private double[] pending = new double[0];
    private int size;

    /** A matrix of size zero. */
    public Covariance(Kernels kernels) {
        this.kernels = kernels;
    }

    /** The memory that a matrix of this size takes. */
    public static long bytes(long size) {
        return size * (size + Kernels.BLOCK) / 2 * Double.BYTES;
    }

    /** The inverse of {@link #toArray}. */
    public static Covariance fromArray(double[] values, int size, Kernels kernels) {
        if (values.length != arrayLength(size)) {
            throw new IllegalArgumentException("the saved covariance does not have " + size + " parameters");
        }
        Covariance result = new Covariance(kernels);
        result.grow(size, 0);
        for (int i = 0, at = size; i < size; i++) {
            for (int j = 0; j <= i; j++) {
                result.store(i, j, values[at++]);
            }
        }
        System.arraycopy(values, 0, result.pending, 0, size);
        return result;
    }

    /** The held-back downdate and then the triangle by rows, from which a run continues bit for bit. */
    public double[] toArray() {
        double[] values = new double[Math.toIntExact(arrayLength(size))];
        System.arraycopy(pending, 0, values, 0, size);
        for (int i = 0, at = size; i < size; at += ++i) {
            System.arraycopy(lower[i], 0, values, at, i + 1);
        }
        return values;
    }

    private static long arrayLength(long size) {
        return size * (size + 3) / 2;
    }

    public int size() {
        return size;
    }

    /** Appends {@code count} uncorrelated parameters of the given variance. */
    public void grow(int count, double variance) {
        int padded = Kernels.padded(size + count);
        if (padded > lower.length) {
            int first = lower.length;
            lower = Arrays.copyOf(lower, padded);
            pending = Arrays.copyOf(pending, padded);
            for (int i = first; i < padded; i++) {
                lower[i] = new double[Kernels.padded(i + 1)];
            }
        }
        for (int i = size; i < size + count; i++) {
            lower[i][i] = variance;
        }
        size += count;
    }

    public double get(int i, int j) {
        return lower[Math.max(i, j)][Math.min(i, j)] - pending[i] * pending[j];
    }

    /** Sets the elements (i, j) and (j, i). */
    public void set(int i, int j, double value) {
        store(i, j, value + pending[i] * pending[j]);
    }

    public void addToVariance(int i, double amount) {
        lower[i][i] += amount;
    }

    /** {@code out = P·a}. Both have at least {@code Kernels.padded(size())} elements, and those of {@code a} are finite. */
    public void multiply(double[] a, double[] out) {
        kernels.downdateAndMultiply(lower, lower.length, pending, a, out);
        Arrays.fill(pending, 0);
    }

    /** {@code P −= v·vᵀ / divisor}, at most once after each {@link #multiply}. The divisor is positive. */
    public void downdate(double[] v, double divisor) {
        double factor = 1 / Math.sqrt(divisor);
        for (int i = 0; i < size; i++) {
            pending[i] = v[i] * factor;
        }
    }

    private void store(int i, int j, double value) {
        // Blocks on the diagonal are stored whole.
        if (j < lower[i].length) {
            lower[i][j] = value;
        }
        if (i < lower[j].length) {
            lower[j][i] = value;
        }
    }
}
