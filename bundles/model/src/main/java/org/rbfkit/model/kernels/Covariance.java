package org.rbfkit.model.kernels;

import static org.rbfkit.model.kernels.Kernels.BLOCK;

import java.util.Arrays;

/**
 * A symmetric matrix for Kalman-type steps, of which one triangle is stored. Downdates are held back and applied
 * together, so most steps only read the matrix, and only once. Only growing allocates. Not thread-safe.
 */
public final class Covariance {
    private static final int FEWEST_HELD = 4;
    private static final int MOST_HELD = 32;

    private final Kernels kernels;
    // The matrix is diag(variances) − lower − Σ g·gᵀ over the first `held` gains. The diagonal of lower is zero.
    private double[][] lower = new double[0][];
    private double[] variances = new double[0];
    private double[][] gains = new double[0][];
    private double[][] gainPanels = new double[0][];
    private int held;
    // The diagonal of that sum.
    private double[] heldVariances = new double[0];
    private double[] overlaps = new double[0];
    private int size;

    /** A matrix of size zero. */
    public Covariance(Kernels kernels) {
        this.kernels = kernels;
    }

    /** About the memory that a large matrix takes. The default caps of saved models rest on it, so it must not change. */
    public static long bytes(long size) {
        return size * (size + 5 * BLOCK) / 2 * Double.BYTES;
    }

    /** How many downdates are applied together. More make that pass cheaper, and each product dearer. */
    private static int batch(long size) {
        return (int) Math.max(FEWEST_HELD, Math.min(MOST_HELD, Long.highestOneBit(size / 16)));
    }

    /** The inverse of {@link #toArray}. */
    public static Covariance fromArray(double[] values, int size, Kernels kernels) {
        long spare = values.length - arrayLength(size, 0);
        int held = (int) Math.max(0, Math.min(MOST_HELD - 1, spare / Math.max(1, size)));
        if (values.length != arrayLength(size, held)) {
            throw new IllegalArgumentException("the saved covariance does not have " + size + " parameters");
        }
        Covariance result = new Covariance(kernels);
        result.grow(size, 0);
        for (int i = 0, at = held * size; i < size; at += ++i) {
            negate(values, at, result.lower[i], 0, i);
            for (int j = i - i % BLOCK; j <= i; j++) {
                result.store(i, j, values[at + j]);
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
            negate(lower[i], 0, values, at, i);
            values[at + i] = variances[i];
        }
        return values;
    }

    private static void negate(double[] from, int fromAt, double[] to, int toAt, int length) {
        for (int j = 0; j < length; j++) {
            to[toAt + j] = 0 - from[fromAt + j];
        }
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
            gainPanels = new double[padded / BLOCK][gains.length * BLOCK];
            overlaps = new double[gains.length];
            variances = Arrays.copyOf(variances, padded);
            heldVariances = Arrays.copyOf(heldVariances, padded);
            for (int i = first; i < padded; i++) {
                lower[i] = new double[Kernels.padded(i + 1)];
            }
        }
        Arrays.fill(variances, size, size + count, variance);
        size += count;
    }

    public double get(int i, int j) {
        return (i == j ? variances[i] : -lower[Math.max(i, j)][Math.min(i, j)]) - heldBack(i, j);
    }

    /** Sets the elements (i, j) and (j, i). */
    public void set(int i, int j, double value) {
        store(i, j, value + heldBack(i, j));
    }

    /** Adds to the variance of parameter {@code i}, unless that would take it past {@code most}. */
    public void addToVariance(int i, double amount, double most) {
        if (variances[i] - heldVariances[i] + amount <= most) {
            variances[i] += amount;
        }
    }

    /** {@code out = P·a}. Both have at least {@code Kernels.padded(size())} elements, and those of {@code a} are finite. */
    public void multiply(double[] a, double[] out) {
        kernels.multiplySymmetric(lower, usedRows(), a, out, held % 2 == 1);
        kernels.multiply(gains, held, a, lower.length, overlaps);
        kernels.addRows(gains, held, overlaps, lower.length, out);
        for (int i = 0; i < lower.length; i++) {
            out[i] = variances[i] * a[i] - out[i];
        }
    }

    /** The kernels take four rows at a time. */
    private int usedRows() {
        return (size + 3) & -4;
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
            applyHeld();
        }
    }

    private void applyHeld() {
        for (int p = 0; p < gainPanels.length; p++) {
            for (int k = 0; k < held; k++) {
                System.arraycopy(gains[k], p * BLOCK, gainPanels[p], k * BLOCK, BLOCK);
            }
        }
        kernels.addSquares(lower, usedRows(), gains, gainPanels);
        for (int i = 0; i < size; i++) {
            variances[i] -= heldVariances[i];
            lower[i][i] = 0;
        }
        Arrays.fill(heldVariances, 0);
        held = 0;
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
        if (i == j) {
            variances[i] = value;
            return;
        }
        // Blocks on the diagonal are stored whole.
        if (j < lower[i].length) {
            lower[i][j] = -value;
        }
        if (i < lower[j].length) {
            lower[j][i] = -value;
        }
    }
}
