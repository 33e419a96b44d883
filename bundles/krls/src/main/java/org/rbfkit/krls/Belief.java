package org.rbfkit.krls;

import java.util.Arrays;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.kernels.Symmetric;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/** A Gaussian belief about coordinates whose prior is the standard normal: a mean per output, and one covariance. */
final class Belief {
    private final Kernels kernels;
    private final double[][] means;
    // The covariance is lower − gain·gainᵀ: the last downdate waits for the pass that forms the next product.
    private final double[][] lower;
    private final double[] gain;
    private final double[] product;
    private final double[] errors;
    private double variance = 1;
    private int size;

    Belief(int terms, int capacity, int outputs, Kernels kernels) {
        this.kernels = kernels;
        lower = Symmetric.zeros(capacity);
        means = new double[outputs][lower.length];
        gain = new double[lower.length];
        product = new double[lower.length];
        errors = new double[outputs];
        for (; size < terms; size++) {
            lower[size][size] = 1;
        }
    }

    void save(Packer out) {
        out.number(size).array(gain).rows(means, means.length).rows(lower, Kernels.padded(size));
    }

    void restore(Unpacker saved) {
        size = saved.count();
        saved.fill(gain).fillRows(means).fillRows(lower);
    }

    double[] mean(int output) {
        return means[output];
    }

    double covariance(int i, int j) {
        return lower[Math.max(i, j)][Math.min(i, j)] - gain[i] * gain[j];
    }

    int size() {
        return size;
    }

    /** The errors of the last observation, before it was learned. */
    double[] errors() {
        return errors;
    }

    /** The weight that a unit on the last observation would get. */
    double newcomersWeight(int output) {
        return errors[output] / variance;
    }

    /** The Kalman update for the targets at these features. */
    void observe(double[] features, double[] targets, double noise) {
        multiply(features);
        variance = noise + Math.max(0, kernels.dot(product, 0, features, 0, size));
        for (int output = 0; output < means.length; output++) {
            errors[output] = targets[output] - kernels.dot(means[output], 0, features, 0, size);
            kernels.addScaled(errors[output] / variance, product, means[output], size);
        }
        kernels.addScaled(1 / Math.sqrt(variance), product, gain, size);
    }

    /** Appends a coordinate with this feature, whose square was part of the last observation's noise. */
    void grow(double feature) {
        for (int output = 0; output < means.length; output++) {
            means[output][size] = feature * newcomersWeight(output);
        }
        gain[size] = feature / Math.sqrt(variance);
        lower[size][size] = 1;
        size++;
    }

    /** Moves back to the prior: {@code C ← keep·C + (1 − keep)·I} and {@code μ ← √keep·μ}. */
    void forget(double keep) {
        double shrinkage = Math.sqrt(keep) - 1;
        for (int i = 0; i < size; i++) {
            kernels.addScaled(keep - 1, lower[i], lower[i], lower[i].length);
            lower[i][i] += 1 - keep;
        }
        kernels.addScaled(shrinkage, gain, gain, size);
        for (double[] mean : means) {
            kernels.addScaled(shrinkage, mean, mean, size);
        }
    }

    /** Lets each variance grow by a share of what it lacks to the prior's. The means stay, so nothing is erased. */
    void diffuse(double share) {
        for (int i = 0; i < size; i++) {
            lower[i][i] += share * Math.max(0, 1 - covariance(i, i));
        }
    }

    /** Reflects the coordinates by {@code I − hhᵀ}, and drops the last. */
    void reflectAndShrink(double[] h) {
        // C ← C − hwᵀ − whᵀ, with w = Ch − (hᵀCh / 2)·h
        multiply(h);
        kernels.addScaled(-kernels.dot(product, 0, h, 0, size) / 2, h, product, size);
        for (double[] mean : means) {
            kernels.addScaled(-kernels.dot(mean, 0, h, 0, size), h, mean, size);
            mean[size - 1] = 0;
        }
        size--;
        double[][] pair = {product, h};
        double[] factors = new double[2];
        for (int i = 0; i < size; i++) {
            factors[0] = -h[i];
            factors[1] = -product[i];
            kernels.addRows(pair, 2, factors, lower[i].length, lower[i]);
        }
        for (int i = size - size % Kernels.BLOCK; i < size; i++) {
            Arrays.fill(lower[i], size, lower[i].length, 0);
        }
        Arrays.fill(lower[size], 0);
    }

    private void multiply(double[] vector) {
        kernels.downdateAndMultiply(lower, Kernels.padded(size), gain, vector, product);
        Arrays.fill(gain, 0);
    }
}
