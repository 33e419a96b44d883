package org.rbfkit.model.kernels;

import java.util.Arrays;

/**
 * A symmetric matrix for Kalman-type steps, of which one triangle is stored. Downdates are held back and applied
 * together, so most steps only read the matrix, and only once. Only growing allocates. Not thread-safe.
 */
public final class Covariance {
    private static final int MOST_HELD = 16;
    /** A smaller matrix stays in the caches, where it pays to hold back only half as many. */
    private static final int LARGE = 125 * Kernels.BLOCK;

    private final Kernels kernels;
    private double[][] lower = new double[0][];
    // The matrix is lower − Σ g·gᵀ over the first `held` gains.
    private double[][] gains = new double[0][];
    private int held;
    // The diagonal of that sum.
    private double[] heldVariances = new double[0];
    private final double[] overlaps = new double[MOST_HELD];
    private int size;

    /** A matrix of size zero. */
    public Covariance(Kernels kernels) {
        this.kernels = kernels;
    }

    /** The memory that a matrix of this size takes. */
    public static long bytes(long size) {
        return size * (size + Kernels.BLOCK + 2L * batch(size)) / 2 * Double.BYTES;
    }

    /** How many downdates are applied together. */
    private static int batch(long size) {
        return size <= LARGE ? MOST_HELD / 2 : MOST_HELD;
    }

    /** The inverse of {@link #toArray}. */
    public static Covariance fromArray(double[] values, int size, Kernels kernels) {
        long spare = values.length - arrayLength(size, 0);
        int held = (int) Math.max(0, Math.min(batch(size) - 1, spare / Math.max(1, size)));
        if (values.length != arrayLength(size, held)) {
            throw new IllegalArgumentException("the saved covariance does not have " + size + " parameters");
        }
        Covariance result = new Covariance(kernels);
        result.grow(size, 0);
        for (int i = 0, at = held * size; i < size; i++) {
            for (int j = 0; j <= i; j++) {
                result.store(i, j, values[at++]);
            }
        }
        for (int k = 0; k < held; k++) {
            result.downdate(Arrays.copyOfRange(values, k * size, (k + 1) * size), 1);
        }
        return result;
    }

    /** The held-back downdates and then the triangle by rows, from which a run continues bit for bit. */
    public double[] toArray() {
        double[] values = new double[Math.toIntExact(arrayLength(size, held))];
        for (int k = 0; k < held; k++) {
            System.arraycopy(gains[k], 0, values, k * size, size);
        }
        for (int i = 0, at = held * size; i < size; at += ++i) {
            System.arraycopy(lower[i], 0, values, at, i + 1);
        }
        return values;
    }

    private static long arrayLength(long size, int held) {
        return size * (size + 1) / 2 + held * size;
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
            double[][] shorter = gains;
            gains = new double[batch(padded)][];
            Arrays.setAll(gains, k -> k < shorter.length ? Arrays.copyOf(shorter[k], padded) : new double[padded]);
            heldVariances = Arrays.copyOf(heldVariances, padded);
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
        return lower[Math.max(i, j)][Math.min(i, j)] - heldBack(i, j);
    }

    /** Sets the elements (i, j) and (j, i). */
    public void set(int i, int j, double value) {
        store(i, j, value + heldBack(i, j));
    }

    public void addToVariance(int i, double amount) {
        lower[i][i] += amount;
    }

    /** {@code out = P·a}. Both have at least {@code Kernels.padded(size())} elements, and those of {@code a} are finite. */
    public void multiply(double[] a, double[] out) {
        kernels.multiplySymmetric(lower, lower.length, a, out);
        kernels.multiply(gains, held, a, lower.length, overlaps);
        for (int k = 0; k < held; k++) {
            kernels.addScaled(-overlaps[k], gains[k], out, lower.length);
        }
    }

    /** {@code P −= v·vᵀ / divisor}. The divisor is positive. */
    public void downdate(double[] v, double divisor) {
        if (size == 0) {
            // Its array could not tell how many are held.
            return;
        }
        double factor = 1 / Math.sqrt(divisor);
        double[] gain = gains[held++];
        for (int i = 0; i < size; i++) {
            gain[i] = v[i] * factor;
        }
        kernels.addSquaredDistances(gain, 0, 1, heldVariances, size);
        if (held == gains.length) {
            kernels.downdate(lower, lower.length, gains);
            Arrays.fill(heldVariances, 0);
            held = 0;
        }
    }

    private double heldBack(int i, int j) {
        if (i == j) {
            return heldVariances[i];
        }
        double sum = 0;
        for (int k = 0; k < held; k++) {
            sum += gains[k][i] * gains[k][j];
        }
        return sum;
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
