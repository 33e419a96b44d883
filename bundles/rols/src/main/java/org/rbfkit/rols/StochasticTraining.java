package org.rbfkit.rols;

import java.util.SplittableRandom;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.role.Training;
import org.rbfkit.model.strategy.Context;

/** One run of minibatch training. */
final class StochasticTraining {
    private static final int WARM_UP_STEPS = 30;
    private static final double COOLING_SHARE = 0.7;
    private static final double NOISE_MEMORY = 0.98;
    private static final double LEAST_NOISE = 1e-12;

    // Steps of each kind of parameter, relative to those of the widths.
    private static final double CENTRE_RATE = 0.5;
    private static final double WEIGHT_RATE = 0.5;
    private static final double LINEAR_RATE = 0.1;

    private static final double SLOPE_PRECISION = 10;

    private final TrainedNetwork network;
    private final Samples samples;
    private final Training plan;
    private final Context context;
    private final SplittableRandom random;
    private final double[] errors;

    private int[] order = new int[0];
    private int next;
    private double noise = 1;

    StochasticTraining(Network start, Samples samples, Training plan, Context context) {
        this.network = new TrainedNetwork(start, context.kernels());
        this.samples = samples;
        this.plan = plan;
        this.context = context;
        this.random = new SplittableRandom(context.seed());
        this.errors = new double[samples.outputs()];
    }

    Network run() {
        double forgotten = 1;
        for (int step = 1; step <= plan.steps(); step++) {
            context.checkCancelled();
            addBatch();
            addPriors(noise * plan.batch() / samples.rows());
            forgotten = forgotten < LEAST_NOISE ? 0 : forgotten * AdamVector.SQUARE_MEMORY;
            double warmth = Math.min(1, (double) step / WARM_UP_STEPS);
            double cooling = Math.min(1, (plan.steps() + 1 - step) / (COOLING_SHARE * plan.steps()));
            move(plan.rate() * warmth * cooling * Math.sqrt(1 - forgotten));
        }
        return network.toNetwork();
    }

    private void addBatch() {
        double limit = plan.outlier() * Math.sqrt(noise);
        double squares = 0;
        for (int i = 0; i < plan.batch(); i++) {
            squares += addRow(nextRow(), limit);
        }
        network.finishGradient();
        noise = NOISE_MEMORY * noise + (1 - NOISE_MEMORY) * (squares / plan.batch() / errors.length + LEAST_NOISE);
    }

    private double addRow(int row, double limit) {
        network.evaluate(samples.input(row), errors);
        double squares = 0;
        for (int output = 0; output < errors.length; output++) {
            double target = samples.target(output)[row];
            double error = errors[output] - target;
            if (samples.isClasses()) {
                error = (target <= 0 && error < 0) || (target >= 1 && error > 0) ? 0 : error;
            } else if (Math.abs(error) > limit) {
                error = Math.copySign(limit, error);
            }
            errors[output] = error;
            squares += error * error;
        }
        if (squares > 0) {
            network.addErrors(errors);
        }
        return squares;
    }

    private int nextRow() {
        if (next == order.length) {
            order = samples.shuffled(random.nextLong());
            next = 0;
        }
        return order[next++];
    }

    private void addPriors(double strength) {
        AdamVector weights = network.weights;
        context.kernels()
                .addScaled(strength * plan.smallWeights(), weights.values, weights.gradient, weights.values.length);
        AdamVector linear = network.linear;
        for (int bias = 0; bias < linear.values.length; bias += 1 + network.inputs) {
            for (int i = bias + 1; i <= bias + network.inputs; i++) {
                linear.gradient[i] += strength * SLOPE_PRECISION * linear.values[i];
            }
        }
        for (int j = 0; j < network.inputs; j++) {
            pullTogether(j * network.stride, strength * plan.alikeWidths());
        }
    }

    private void pullTogether(int first, double strength) {
        double[] logs = network.logSharpness.values;
        double sum = 0;
        for (int i = first; i < first + network.units; i++) {
            sum += logs[i];
        }
        double mean = sum / network.units;
        for (int i = first; i < first + network.units; i++) {
            network.logSharpness.gradient[i] += strength * (logs[i] - mean);
        }
    }

    private void move(double rate) {
        network.centres.step(rate * CENTRE_RATE, network.sharpness);
        network.logSharpness.step(rate);
        network.weights.step(rate * WEIGHT_RATE);
        network.linear.step(rate * LINEAR_RATE);
        network.updateSharpness();
    }
}
