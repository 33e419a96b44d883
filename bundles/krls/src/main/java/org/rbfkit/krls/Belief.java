package org.rbfkit.krls;

import java.util.Arrays;
import org.rbfkit.model.history.Packer;
import org.rbfkit.model.history.Unpacker;
import org.rbfkit.model.kernels.Kernels;

/** A Gaussian belief about coordinates whose prior is the standard normal. */
final class Belief {
    private final Kernels kernels;
    private final double[] mean;
    private final double[][] covariance;
    private final double[] product;
    private int size;

    Belief(int capacity, Kernels kernels) {
        this.kernels = kernels;
        mean = new double[capacity];
        covariance = new double[capacity][capacity];
        product = new double[capacity];
    }

    void save(Packer out) {
        out.array(mean, size);
        for (int i = 0; i < size; i++) {
            out.array(covariance[i], size);
        }
    }

    void restore(int savedSize, Unpacker saved) {
        size = savedSize;
        System.arraycopy(saved.array(size), 0, mean, 0, size);
        for (int i = 0; i < size; i++) {
            System.arraycopy(saved.array(size), 0, covariance[i], 0, size);
        }
    }

    double mean(int coordinate) {
        return mean[coordinate];
    }

    double covariance(int i, int j) {
        return covariance[i][j];
    }

    int size() {
        return size;
    }

    /** Appends a coordinate about which nothing is known. */
    void grow() {
        for (int i = 0; i < size; i++) {
            covariance[i][size] = 0;
        }
        Arrays.fill(covariance[size], 0);
        covariance[size][size] = 1;
        mean[size++] = 0;
    }

    double expected(double[] features) {
        return kernels.dot(mean, 0, features, 0, size);
    }

    /** The Kalman update for an error at these features. Returns the variance that the error was expected to have. */
    double observe(double[] features, double error, double noise) {
        kernels.multiply(covariance, size, features, size, product);
        double variance = noise + Math.max(0, kernels.dot(product, 0, features, 0, size));
        kernels.addScaled(error / variance, product, mean, size);
        double factor = 1 / Math.sqrt(variance);
        for (int i = 0; i < size; i++) {
            product[i] *= factor;
        }
        for (int i = 0; i < size; i++) {
            kernels.addScaled(-product[i], product, covariance[i], size);
        }
        return variance;
    }

    /** Moves back to the prior: {@code C ← keep·C + (1 − keep)·I} and {@code μ ← meanFactor·μ}. */
    void forget(double keep, double meanFactor) {
        for (int i = 0; i < size; i++) {
            kernels.addScaled(keep - 1, covariance[i], covariance[i], size);
            covariance[i][i] += 1 - keep;
            mean[i] *= meanFactor;
        }
    }

    /** Reflects the coordinates by {@code I − hhᵀ}, and drops the last. */
    void reflectAndShrink(double[] h) {
        // C ← C − hwᵀ − whᵀ, with w = Ch − (hᵀCh / 2)·h
        kernels.multiply(covariance, size, h, size, product);
        kernels.addScaled(-kernels.dot(product, 0, h, 0, size) / 2, h, product, size);
        kernels.addScaled(-expected(h), h, mean, size);
        size--;
        for (int i = 0; i < size; i++) {
            kernels.addScaled(-h[i], product, covariance[i], i + 1);
            kernels.addScaled(-product[i], h, covariance[i], i + 1);
            for (int j = 0; j < i; j++) {
                covariance[j][i] = covariance[i][j];
            }
        }
    }
}
