package org.rbfkit.rols;

import java.util.Arrays;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.kernels.Kernels;

/**
 * A network laid out for stochastic training, with the gradient of half its squared errors. Units lie side by side as
 * the kernels want them; those that pad the stride keep a weight of zero. Not thread-safe.
 */
final class TrainedNetwork {
    private static final double LEAST_LOG_SHARPNESS = -12;
    private static final double MOST_LOG_SHARPNESS = 12;

    final int inputs;
    final int units;
    final int stride;
    final AdamVector centres;
    final AdamVector logSharpness;
    final double[] sharpness;
    final AdamVector weights;
    /** Each output's bias, then its slopes. */
    final AdamVector linear;

    private final int outputs;
    private final Kernels kernels;
    private final double[] activations;
    private final double[] blame;
    // The row as (1, x, x²), and the sums of these times each unit's blame.
    private final double[] powers;
    private final double[] moments;

    TrainedNetwork(Network start, Kernels kernels) {
        this.kernels = kernels;
        inputs = start.inputs();
        outputs = start.outputs();
        units = start.units();
        stride = Kernels.padded(units);
        centres = new AdamVector(inputs * stride);
        logSharpness = new AdamVector(inputs * stride);
        sharpness = new double[inputs * stride];
        weights = new AdamVector(outputs * stride);
        linear = new AdamVector(outputs * (1 + inputs));
        activations = new double[stride];
        blame = new double[stride];
        powers = new double[1 + 2 * inputs];
        powers[0] = 1;
        moments = new double[powers.length * stride];
        load(start);
    }

    private void load(Network start) {
        for (int output = 0; output < outputs; output++) {
            linear.values[output * (1 + inputs)] = start.linearPart(output, new double[inputs]);
            for (int j = 0; j < inputs; j++) {
                linear.values[output * (1 + inputs) + 1 + j] = start.slope(output, j);
            }
            for (int unit = 0; unit < units; unit++) {
                weights.values[output * stride + unit] = start.weight(unit, output);
            }
        }
        for (int j = 0; j < inputs; j++) {
            for (int unit = 0; unit < units; unit++) {
                centres.values[j * stride + unit] = start.centre(unit, j);
                logSharpness.values[j * stride + unit] = -StrictMath.log(start.width(unit, j));
            }
        }
        updateSharpness();
    }

    /** Call it after the logarithms have moved. */
    void updateSharpness() {
        double[] logs = logSharpness.values;
        for (int i = 0; i < logs.length; i++) {
            logs[i] = Math.max(LEAST_LOG_SHARPNESS, Math.min(MOST_LOG_SHARPNESS, logs[i]));
        }
        kernels.exp(1, logs, sharpness, sharpness.length);
    }

    /** Writes each output at {@code x} into {@code out}. */
    void evaluate(double[] x, double[] out) {
        for (int j = 0; j < inputs; j++) {
            powers[1 + j] = x[j];
            powers[1 + inputs + j] = x[j] * x[j];
        }
        kernels.activations(x, centres.values, sharpness, stride, activations);
        Arrays.fill(activations, units, stride, 0);
        for (int output = 0; output < outputs; output++) {
            out[output] = kernels.dot(weights.values, output * stride, activations, 0, stride)
                    + kernels.dot(linear.values, output * (1 + inputs), powers, 0, 1 + inputs);
        }
    }

    /** Adds to the gradient for the row last evaluated, given each output less its target. */
    void addErrors(double[] errors) {
        for (int output = 0; output < outputs; output++) {
            for (int j = 0, at = output * (1 + inputs); j <= inputs && errors[output] != 0; j++) {
                linear.gradient[at + j] += errors[output] * powers[j];
            }
        }
        kernels.addOuter(errors, activations, stride, weights.gradient);
        kernels.combine(errors, weights.values, activations, stride, blame);
        kernels.addOuter(powers, blame, stride, moments);
    }

    /** Turns the moments into the gradients of the centres and the widths. */
    void finishGradient() {
        for (int j = 0; j < inputs; j++) {
            for (int unit = 0, i = j * stride; unit < units; unit++, i++) {
                double centre = centres.values[i];
                double twiceSquare = 2 * sharpness[i] * sharpness[i];
                // Σ blame·(x − u) and Σ blame·(x − u)²
                double first = moments[stride + i] - centre * moments[unit];
                double second = moments[(1 + inputs) * stride + i] - centre * (moments[stride + i] + first);
                centres.gradient[i] = twiceSquare * first;
                logSharpness.gradient[i] = -twiceSquare * second;
            }
        }
        Arrays.fill(moments, 0);
    }

    Network toNetwork() {
        NetworkDraft draft = new NetworkDraft(inputs, outputs);
        for (int unit = 0; unit < units; unit++) {
            double[] width =
                    Arrays.stream(ofUnit(sharpness, unit)).map(s -> 1 / s).toArray();
            draft.addUnit(ofUnit(centres.values, unit), width, ofUnit(weights.values, unit));
        }
        for (int output = 0; output < outputs; output++) {
            draft.setBias(output, linear.values[output * (1 + inputs)]);
            for (int j = 0; j < inputs; j++) {
                draft.setSlope(output, j, linear.values[output * (1 + inputs) + 1 + j]);
            }
        }
        return draft.toNetwork();
    }

    private double[] ofUnit(double[] values, int unit) {
        double[] result = new double[values.length / stride];
        Arrays.setAll(result, row -> values[row * stride + unit]);
        return result;
    }
}
