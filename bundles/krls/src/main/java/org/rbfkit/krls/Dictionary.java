package org.rbfkit.krls;

import java.util.Arrays;
import org.rbfkit.model.history.Packer;
import org.rbfkit.model.history.Unpacker;
import org.rbfkit.model.kernels.Kernels;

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
    private final double[] projection;
    private final double[] misfit;
    private final double[] correction;
    private int size;

    Dictionary(int capacity, Kernels kernels) {
        this.kernels = kernels;
        kernel = new double[capacity][capacity];
        basis = new double[capacity][capacity];
        projection = new double[capacity];
        misfit = new double[capacity];
        correction = new double[capacity];
    }

    void save(Packer out) {
        for (int i = 0; i < size; i++) {
            out.array(kernel[i], size).array(basis[i], size);
        }
    }

    void restore(int savedSize, Unpacker saved) {
        size = savedSize;
        for (int i = 0; i < size; i++) {
            System.arraycopy(saved.array(size), 0, kernel[i], 0, size);
            System.arraycopy(saved.array(size), 0, basis[i], 0, size);
        }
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
        kernels.multiply(kernel, size, projection, size, misfit);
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
            kernel[i][size] = k[i];
            kernel[size][i] = k[i];
        }
        basis[size][size] = 1 / norm;
        kernel[size][size] = 1 + JITTER;
        size++;
    }

    /** The units' weights {@code B·mean}. */
    void weights(double[] mean, double[] out) {
        kernels.multiply(basis, size, mean, size, out);
    }

    /** The centre that the others can best stand in for: that with the least {@code |αi| / K⁻¹ii}. */
    int leastUseful(double[] weights) {
        int weakest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < size; i++) {
            double loss = Math.abs(weights[i]) / kernels.dot(basis[i], 0, basis[i], 0, size);
            if (loss < least) {
                least = loss;
                weakest = i;
            }
        }
        return weakest;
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
        System.arraycopy(kernel[last], 0, kernel[centre], 0, size);
        kernels.multiply(basis, last, h, size, correction);
        for (int i = 0; i < last; i++) {
            kernels.addScaled(-correction[i], h, basis[i], size);
            kernel[i][centre] = kernel[i][last];
        }
        size = last;
    }

    private void transposedProduct(double[] vector, double[] out) {
        Arrays.fill(out, 0, size, 0);
        for (int i = 0; i < size; i++) {
            kernels.addScaled(vector[i], basis[i], out, size);
        }
    }
}
