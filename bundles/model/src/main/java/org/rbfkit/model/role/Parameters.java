package org.rbfkit.model.role;

import java.util.Arrays;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.NetworkView;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.kernels.Kernels;

/**
 * A network over standardised values as one vector, for the methods that adapt all of it. First come each output's
 * bias and slopes. Then each unit has a block of its weights, its centre and its sharpness along each input.
 *
 * <p>A sharpness is the inverse of a width, of either sign. At zero the unit ignores that input, so no step can
 * overflow a width. Evaluating allocates nothing. Not thread-safe.
 */
public final class Parameters {
    private static final double LEAST_SHARPNESS = 1e-9;

    private final int inputs;
    private final int outputs;
    private final int units;
    private final double[] values;
    private final double[] activations;

    private Parameters(int inputs, int outputs, int units) {
        this.inputs = inputs;
        this.outputs = outputs;
        this.units = units;
        this.values = new double[count(inputs, outputs, units)];
        this.activations = new double[units];
    }

    /** How many parameters a network of this shape has. */
    public static int count(int inputs, int outputs, int units) {
        return outputs * (1 + inputs) + units * (outputs + 2 * inputs);
    }

    public static Parameters of(NetworkView network) {
        Parameters result = new Parameters(network.inputs(), network.outputs(), network.units());
        double[] zero = new double[network.inputs()];
        for (int output = 0; output < network.outputs(); output++) {
            result.values[result.biasAt(output)] = network.linearPart(output, zero);
            for (int j = 0; j < network.inputs(); j++) {
                result.values[result.slopeAt(output, j)] = network.slope(output, j);
            }
        }
        for (int unit = 0; unit < network.units(); unit++) {
            for (int output = 0; output < network.outputs(); output++) {
                result.values[result.weightAt(unit, output)] = network.weight(unit, output);
            }
            for (int j = 0; j < network.inputs(); j++) {
                result.values[result.centreAt(unit, j)] = network.centre(unit, j);
                result.values[result.sharpnessAt(unit, j)] = 1 / network.width(unit, j);
            }
        }
        return result;
    }

    /** The inverse of {@link #toArray}. */
    public static Parameters fromArray(double[] values, int inputs, int outputs) {
        int units = Math.max(0, (values.length - count(inputs, outputs, 0)) / (outputs + 2 * inputs));
        if (count(inputs, outputs, units) != values.length) {
            throw new RbfException("No network of this shape has " + values.length + " parameters.");
        }
        Parameters result = new Parameters(inputs, outputs, units);
        System.arraycopy(values, 0, result.values, 0, values.length);
        return result;
    }

    /** A copy of the vector. Unlike {@link #toNetwork}, it keeps every bit and sign. */
    public double[] toArray() {
        return values.clone();
    }

    public Parameters copy() {
        return fromArray(values, inputs, outputs);
    }

    public Network toNetwork() {
        NetworkDraft draft = new NetworkDraft(inputs, outputs);
        for (int output = 0; output < outputs; output++) {
            draft.setBias(output, values[biasAt(output)]);
            for (int j = 0; j < inputs; j++) {
                draft.setSlope(output, j, values[slopeAt(output, j)]);
            }
        }
        double[] width = new double[inputs];
        for (int unit = 0; unit < units; unit++) {
            for (int j = 0; j < inputs; j++) {
                width[j] = 1 / Math.max(Math.abs(values[sharpnessAt(unit, j)]), LEAST_SHARPNESS);
            }
            draft.addUnit(
                    Arrays.copyOfRange(values, centreAt(unit, 0), centreAt(unit, inputs)),
                    width,
                    Arrays.copyOfRange(values, weightAt(unit, 0), weightAt(unit, outputs)));
        }
        return draft.toNetwork();
    }

    public int inputs() {
        return inputs;
    }

    public int outputs() {
        return outputs;
    }

    public int units() {
        return units;
    }

    public int size() {
        return values.length;
    }

    public int biasAt(int output) {
        return output * (1 + inputs);
    }

    public int slopeAt(int output, int input) {
        return biasAt(output) + 1 + input;
    }

    /** Where a weight is. That of output 0 begins the unit's block. */
    public int weightAt(int unit, int output) {
        return count(inputs, outputs, unit) + output;
    }

    public int centreAt(int unit, int input) {
        return weightAt(unit, outputs) + input;
    }

    public int sharpnessAt(int unit, int input) {
        return centreAt(unit, inputs) + input;
    }

    public double get(int index) {
        return values[index];
    }

    public void set(int index, double value) {
        values[index] = value;
    }

    /** Moves by {@code factor · step}. */
    public void add(double factor, double[] step) {
        Kernels.portable().addScaled(factor, step, values, values.length);
    }

    /** One output at {@code x}. */
    public double value(double[] x, int output, Kernels kernels) {
        for (int unit = 0; unit < units; unit++) {
            int centre = centreAt(unit, 0);
            double distance = 0;
            for (int j = 0; j < inputs; j++) {
                double z = (x[j] - values[centre + j]) * values[centre + inputs + j];
                distance += z * z;
            }
            activations[unit] = distance;
        }
        kernels.exp(-1, activations, activations, units);
        double sum = values[biasAt(output)] + kernels.dot(values, slopeAt(output, 0), x, 0, inputs);
        for (int unit = 0; unit < units; unit++) {
            sum += values[weightAt(unit, output)] * activations[unit];
        }
        return sum;
    }

    /** Returns one output at {@code x}, and writes its derivative by each parameter into {@code gradient}. */
    public double gradient(double[] x, int output, Kernels kernels, double[] gradient) {
        double value = value(x, output, kernels);
        if (outputs > 1) {
            Arrays.fill(gradient, 0, values.length, 0);
        }
        gradient[biasAt(output)] = 1;
        System.arraycopy(x, 0, gradient, slopeAt(output, 0), inputs);
        for (int unit = 0; unit < units; unit++) {
            gradient[weightAt(unit, output)] = activations[unit];
            double twiceResponse = 2 * values[weightAt(unit, output)] * activations[unit];
            int centre = centreAt(unit, 0);
            // ∂f/∂u = 2αφ·s²(x − u) and ∂f/∂s = −2αφ·s(x − u)²
            for (int j = 0; j < inputs; j++) {
                double offset = x[j] - values[centre + j];
                double sharpness = values[centre + inputs + j];
                double common = twiceResponse * offset * sharpness;
                gradient[centre + j] = common * sharpness;
                gradient[centre + inputs + j] = -common * offset;
            }
        }
        return value;
    }

    /** The output's derivative by one input, at the point where {@link #gradient} was taken. */
    public double inputDerivative(double[] gradient, int output, int input) {
        double sum = values[slopeAt(output, input)];
        for (int unit = 0; unit < units; unit++) {
            sum -= gradient[centreAt(unit, input)];
        }
        return sum;
    }
}
