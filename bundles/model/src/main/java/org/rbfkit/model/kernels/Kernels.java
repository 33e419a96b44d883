package org.rbfkit.model.kernels;

import org.osgi.annotation.versioning.ProviderType;

/**
 * The loops in which the time goes. An implementation is stateless, allocates nothing, and gives the same bits
 * whether or not the JIT has compiled it. Two implementations agree to rounding.
 */
@ProviderType
public interface Kernels {
    /** Padded lengths are multiples of this, so that no vector loop over them has a remainder. */
    int BLOCK = 8;

    /** The exponential of anything less is exactly zero, which keeps slow subnormal numbers out of later products. */
    double EXP_CUTOFF = -200;

    /** The kernels that run on any JVM. */
    static Kernels portable() {
        return PortableKernels.INSTANCE;
    }

    /** The least multiple of {@link #BLOCK} that holds {@code length}. */
    static int padded(int length) {
        return (length + BLOCK - 1) & -BLOCK;
    }

    /** One exponential as the portable kernels take it, for an argument up to 700. */
    static double exp(double x) {
        return PortableKernels.exp(x);
    }

    /** A short name for people, such as {@code portable}. */
    String name();

    /**
     * {@code out[k] = exp(−Σj ((x[j] − centres[j·stride + k]) · inverseWidths[j·stride + k])²)} for {@code k} below the
     * padded {@code stride}.
     */
    void activations(double[] x, double[] centres, double[] inverseWidths, int stride, double[] out);

    /** {@code out[i] += ((values[i] − centre) · inverseWidth)²}: one input's share of many rows' distances. */
    void addSquaredDistances(double[] values, double centre, double inverseWidth, double[] out, int length);

    /** {@code out[i] = exp(factor · values[i])}, for arguments up to 700. The two arrays may be one. */
    void exp(double factor, double[] values, double[] out, int length);

    /** {@code Σi a[aFrom + i] · b[bFrom + i]}. */
    double dot(double[] a, int aFrom, double[] b, int bFrom, int length);

    /** {@code y[i] += factor · x[i]}. */
    void addScaled(double factor, double[] x, double[] y, int length);

    /** {@code out[r] = rows[r] · vector}, for the first {@code count} rows. */
    void multiply(double[][] rows, int count, double[] vector, int length, double[] out);

    /** {@code out += Σr factors[r] · rows[r]}, over the first {@code count} rows. */
    void addRows(double[][] rows, int count, double[] factors, int length, double[] out);

    /** {@code out[f·stride + k] += factors[f] · values[k]} for every factor, and {@code k} below the padded stride. */
    void addOuter(double[] factors, double[] values, int stride, double[] out);

    /** {@code out[k] = scales[k] · Σf factors[f] · rows[f·stride + k]} for {@code k} below the padded stride. */
    void combine(double[] factors, double[] rows, double[] scales, int stride, double[] out);

    /**
     * The products of two panels, each of which interleaves {@link #BLOCK} rows of a matrix:
     * {@code tile[j·BLOCK + i] = Σk a[k·BLOCK + i] · b[k·BLOCK + j]}, for {@code k} from {@code from} up to {@code to}.
     */
    void multiplyPanels(double[] a, double[] b, int from, int to, double[] tile);

    /**
     * {@code out = P·a} for a symmetric {@code P} that is stored as for {@link #downdateAndMultiply}. The size may be any
     * multiple of four if the padding is zero. Products that take turns to go {@code upwards} through the rows each begin where the last left the caches warm.
     */
    void multiplySymmetric(double[][] lower, int size, double[] a, double[] out, boolean upwards);

    /**
     * {@code P += g·gᵀ} for each of an even number of {@code vectors}, in one pass over such a {@code P}. They are given
     * twice, as SIMD reads panels best: {@code panels[i / BLOCK][k·BLOCK + i % BLOCK] = vectors[k][i]}.
     */
    void addSquares(double[][] lower, int size, double[][] vectors, double[][] panels);

    /**
     * {@code P −= g·gᵀ} and then {@code out = P·a}, in one pass over a symmetric {@code P} of padded {@code size}. Row
     * {@code i} of {@code lower} holds its first {@code padded(i + 1)} elements.
     */
    void downdateAndMultiply(double[][] lower, int size, double[] g, double[] a, double[] out);
}
