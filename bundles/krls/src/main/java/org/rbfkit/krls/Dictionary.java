package org.rbfkit.krls;

import java.util.Arrays;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.kernels.Symmetric;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/**
 * The centres' kernel matrix {@code K} and a basis {@code B} with {@code BᵀKB = I}, so that {@code K⁻¹ = BBᵀ}.
 * Coordinates in that basis stay accurate where updates of {@code K⁻¹} itself would drift.
 */
final class Dictionary {
    /** Added to the diagonal of K, which bounds its condition number. */
    private static final double JITTER = 1e-7;

    private final Kernels kernels;
    private final double[][] kernel;
    private final double[][] basis;
    private final double[] precisions;
    private final double[] projection;
    private final double[] misfit;
    private final double[] correction;
    private int size;

    Dictionary(int capacity, Kernels kernels) {
        this.kernels = kernels;
        kernel = Symmetric.zeros(capacity);
        basis = new double[capacity][capacity];
        precisions = new double[capacity];
        projection = new double[kernel.length];
        misfit = new double[kernel.length];
        correction = new double[capacity];
    }

    void save(Packer out) {
        out.number(size).array(precisions).rows(kernel, Kernels.padded(size)).rows(basis, size);
    }

    void restore(Unpacker saved) {
        size = saved.count();
        saved.fill(precisions).fillRows(kernel).fillRows(basis);
    }

    /**
     * Writes the coordinates {@code Bᵀk} of the point whose kernel values are {@code k}, and returns its novelty: the
     * variance that the centres leave unexplained.
     */
    double locate(double[] k, double[] coordinates) {
        transposedProduct(k, coordinates);
        return Math.max(0, 1 + JITTER - kernels.dot(coordinates, 0, coordinates, 0, size));
    }

    /** Makes a located point a centre, and a last coordinate. */
    void add(double[] k, double[] coordinates) {
        // q = K⁻¹k, refined once: without that, the basis's rounding errors grow with every centre.
        weights(coordinates, projection);
        Arrays.fill(projection, size, projection.length, 0);
        kernels.multiplySymmetric(kernel, Kernels.padded(size), projection, misfit, false);
        for (int i = 0; i < size; i++) {
            misfit[i] = k[i] - misfit[i];
        }
        transposedProduct(misfit, correction);
        weights(correction, misfit);
        kernels.addScaled(1, misfit, projection, size);
        double norm = Math.sqrt(Math.max(JITTER, 1 + JITTER - kernels.dot(k, 0, projection, 0, size)));
        for (int i = 0; i < size; i++) {
            basis[i][size] = -projection[i] / norm;
            basis[size][i] = 0;
            precisions[i] += basis[i][size] * basis[i][size];
            setKernel(size, i, k[i]);
        }
        basis[size][size] = 1 / norm;
        precisions[size] = 1 / (norm * norm);
        kernel[size][size] = 1 + JITTER;
        size++;
    }

    /** The units' weights {@code B·mean}. */
    void weights(double[] mean, double[] out) {
        kernels.multiply(basis, size, mean, size, out);
    }

    /** The centre that the others can best stand in for. */
    int leastUseful(double[] magnitudes) {
        int weakest = 0;
        for (int i = 1; i < size; i++) {
            if (loss(i, magnitudes) < loss(weakest, magnitudes)) {
                weakest = i;
            }
        }
        return weakest;
    }

    /** How far the function would move at a centre if that were removed: {@code |αi| / K⁻¹ii}. */
    double loss(int centre, double[] magnitudes) {
        return magnitudes[centre] / precisions[centre];
    }

    /**
     * Removes a centre, whose place the last one takes. The coordinates are reflected by {@code I − hhᵀ}, after which
     * only the last depends on that centre, and is dropped. Writes {@code h}.
     */
    void remove(int centre, double[] h) {
        int last = size - 1;
        System.arraycopy(basis[centre], 0, h, 0, size);
        h[last] += Math.copySign(Math.sqrt(kernels.dot(h, 0, h, 0, size)), h[last]);
        double factor = Math.sqrt(2 / kernels.dot(h, 0, h, 0, size));
        for (int i = 0; i < size; i++) {
            h[i] *= factor;
        }
        System.arraycopy(basis[last], 0, basis[centre], 0, size);
        kernels.multiply(basis, last, h, size, correction);
        for (int i = 0; i < last; i++) {
            kernels.addScaled(-correction[i], h, basis[i], size);
            precisions[i] = kernels.dot(basis[i], 0, basis[i], 0, last);
            setKernel(centre, i, i == centre ? 1 + JITTER : kernel[last][i]);
        }
        size = last;
    }

    private void setKernel(int i, int j, double value) {
        // Blocks on the diagonal are stored whole.
        if (j < kernel[i].length) {
            kernel[i][j] = value;
        }
        if (i < kernel[j].length) {
            kernel[j][i] = value;
        }
    }

    private void transposedProduct(double[] vector, double[] out) {
        Arrays.fill(out, 0, size, 0);
        kernels.addRows(basis, size, vector, size, out);
    }
}
