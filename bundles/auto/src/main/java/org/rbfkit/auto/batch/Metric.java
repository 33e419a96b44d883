package org.rbfkit.auto.batch;

import java.util.Arrays;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Cholesky;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.kernels.Symmetric;
import org.rbfkit.model.strategy.Context;

/**
 * One width for each input, and the ratio of noise to signal, under which a Gaussian process finds some rows most
 * likely. An input that does not matter gets a large width.
 */
final class Metric {
    private static final int STEPS = 18;
    private static final double FIRST_STEP = 0.3;
    private static final double GROWTH = 1.3;
    private static final double SHRINKAGE = 0.7;
    private static final double MOST_WIDTH_STEP = 0.7;
    private static final double MOST_NOISE_STEP = 2;
    private static final double[] FIRST_SHARPNESSES = {0.5, 2, 8, 32};
    private static final double FIRST_NOISE = 0.05;
    private static final double LEAST_LOG_NOISE = -20;
    /** The precision of the prior that holds the logarithms of the widths together. */
    private static final double ALIKE = 0.3;

    private final int rows;
    private final int inputs;
    private final Kernels kernels;
    private final double[][] columns;
    private final double[][] targets;
    private final double[][] kernel;
    private final Cholesky cholesky;
    // The logarithm of each input's sharpness, and then that of the noise ratio.
    private double[] logs;

    private Metric(Samples samples, Kernels kernels) {
        this.kernels = kernels;
        rows = samples.rows();
        inputs = samples.inputs();
        kernel = Symmetric.zeros(rows);
        cholesky = new Cholesky(rows, kernels);
        columns = new double[inputs][];
        targets = new double[samples.outputs()][];
        logs = isotropic(FIRST_SHARPNESSES[0]);
        load(samples);
    }

    /** Tunes on so many rows at a time, at a cost that grows with their cube. */
    static Metric of(Samples samples, int rows, Context context) {
        Metric metric = new Metric(samples.sample(rows, context.seed()), context.kernels());
        metric.chooseStart();
        metric.descend(samples, context);
        return metric;
    }

    private void load(Samples samples) {
        Arrays.setAll(columns, j -> Arrays.copyOf(samples.column(j), kernel.length));
        Arrays.setAll(targets, output -> centred(samples.target(output)));
    }

    double[] widths() {
        return Arrays.stream(logs, 0, inputs).map(log -> StrictMath.exp(-log)).toArray();
    }

    double noiseRatio() {
        return StrictMath.exp(logs[inputs]);
    }

    private static double[] centred(double[] values) {
        double mean = Arrays.stream(values).average().orElse(0);
        return Arrays.stream(values).map(value -> value - mean).toArray();
    }

    private double[] isotropic(double sharpness) {
        double[] start = new double[inputs + 1];
        Arrays.fill(start, StrictMath.log(sharpness / Math.sqrt(inputs)));
        start[inputs] = StrictMath.log(FIRST_NOISE);
        return start;
    }

    private void chooseStart() {
        double[] best = logs;
        double leastCost = Double.POSITIVE_INFINITY;
        for (double sharpness : FIRST_SHARPNESSES) {
            logs = isotropic(sharpness);
            double cost = rows * StrictMath.log(signal(solve())) + cholesky.logDeterminant();
            if (cost < leastCost) {
                best = logs;
                leastCost = cost;
            }
        }
        logs = best;
    }

    /**
     * Resilient propagation: a step grows while its gradient keeps its sign, and shrinks when that turns. Each step sees
     * other rows, so that no input can seem to matter by the chance of one draw.
     */
    private void descend(Samples samples, Context context) {
        double[] steps = new double[logs.length];
        Arrays.fill(steps, FIRST_STEP);
        double[] before = new double[logs.length];
        for (int step = 0; step < STEPS; step++) {
            context.checkCancelled();
            load(samples.sample(rows, context.seed() + step));
            double[] gradient = gradient();
            for (int i = 0; i < logs.length; i++) {
                double agreement = gradient[i] * before[i];
                steps[i] = Math.min(
                        i < inputs ? MOST_WIDTH_STEP : MOST_NOISE_STEP,
                        steps[i] * (agreement > 0 ? GROWTH : agreement < 0 ? SHRINKAGE : 1));
                before[i] = agreement < 0 ? 0 : gradient[i];
                logs[i] -= Math.signum(gradient[i]) * steps[i];
            }
            logs[inputs] = Math.max(LEAST_LOG_NOISE, logs[inputs]);
        }
    }

    /** Forms K, and returns {@code α = (K + noise·I)⁻¹·y} for each output. */
    private double[][] solve() {
        double[] widths = widths();
        for (int i = 0; i < rows; i++) {
            double[] row = kernel[i];
            int length = Math.min(row.length, rows);
            Arrays.fill(row, 0);
            for (int j = 0; j < inputs; j++) {
                kernels.addSquaredDistances(columns[j], columns[j][i], 1 / widths[j], row, length);
            }
            kernels.exp(-1, row, row, length);
        }
        double[] diagonal = new double[rows];
        Arrays.fill(diagonal, noiseRatio());
        while (!cholesky.factor(kernel, diagonal)) {
            logs[inputs] += 1;
            Arrays.fill(diagonal, noiseRatio());
        }
        return Arrays.stream(targets).map(cholesky::solve).toArray(double[][]::new);
    }

    /** The most likely variance of the signal. */
    private double signal(double[][] alphas) {
        double sum = Double.MIN_NORMAL;
        for (int output = 0; output < alphas.length; output++) {
            sum += kernels.dot(alphas[output], 0, targets[output], 0, rows) / rows / alphas.length;
        }
        return sum;
    }

    /** The negative log likelihood of one output changes by {@code tr(W·dK)/2}, where {@code W = K⁻¹ − ααᵀ/signal}. */
    private double[] gradient() {
        double[][] alphas = solve();
        double share = 1 / signal(alphas) / alphas.length;
        double[][] w = cholesky.inverse();
        double[] gradient = new double[logs.length];
        for (int i = 0; i < rows; i++) {
            double[] row = w[i];
            for (double[] alpha : alphas) {
                kernels.addScaled(-share * alpha[i], alpha, row, Math.min(row.length, rows));
            }
            gradient[inputs] += row[i];
            double[] responses = kernel[i];
            for (int l = 0; l < row.length; l++) {
                row[l] *= responses[l];
            }
        }
        addWidthGradients(w, gradient);
        return gradient;
    }

    /** With {@code G = W∘K}: {@code Σ Gil·(xi − xl)² = 2·Σ xi·(xi·(G·1)i − (G·x)i)}. */
    private void addWidthGradients(double[][] g, double[] gradient) {
        double[] product = new double[g.length];
        double[] sums = new double[g.length];
        Arrays.fill(product, 1);
        kernels.multiplySymmetric(g, g.length, product, sums, false);
        double mean = Arrays.stream(logs, 0, inputs).sum() / inputs;
        for (int j = 0; j < inputs; j++) {
            double[] x = columns[j];
            kernels.multiplySymmetric(g, g.length, x, product, false);
            double sum = 0;
            for (int i = 0; i < rows; i++) {
                sum += x[i] * (x[i] * sums[i] - product[i]);
            }
            gradient[j] = -2 * StrictMath.exp(2 * logs[j]) * sum + ALIKE * (logs[j] - mean);
        }
    }
}
