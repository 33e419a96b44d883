package org.rbfkit.model;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rbfkit.model.kernels.Kernels;

/**
 * Read access to a Gaussian RBF network, with one {@code b}, {@code l} and {@code α} per output:
 *
 * <pre>f(x) = b + l·(x − x0) + Σk αk · exp(−Σj ((xj − ukj) / σkj)²)</pre>
 */
public abstract sealed class NetworkView permits Network, NetworkDraft {
    /** Neither its key nor its value is of a class from a bundle, so no thread keeps a bundle in memory. */
    private static final ThreadLocal<double @Nullable []> SCRATCH = new ThreadLocal<>();

    final double[] bias;
    final double[] origin;
    final double[] linear;

    // Units lie side by side, as the kernels want them: element (j, k) is at j * stride + k. Padding is zero.
    int units;
    int stride;
    double[] centres;
    double[] widths;
    double[] inverseWidths;
    double[] weights;

    NetworkView(int inputs, int outputs) {
        if (inputs < 1 || outputs < 1) {
            throw new RbfException("A network needs at least one input and one output.");
        }
        bias = new double[outputs];
        origin = new double[inputs];
        linear = new double[outputs * inputs];
        centres = widths = inverseWidths = weights = new double[0];
    }

    NetworkView(NetworkView other) {
        bias = other.bias.clone();
        origin = other.origin.clone();
        linear = other.linear.clone();
        units = other.units;
        stride = other.stride;
        centres = other.centres.clone();
        widths = other.widths.clone();
        inverseWidths = other.inverseWidths.clone();
        weights = other.weights.clone();
    }

    public final int inputs() {
        return origin.length;
    }

    public final int outputs() {
        return bias.length;
    }

    public final int units() {
        return units;
    }

    /** The constant {@code b}. */
    public final double bias(int output) {
        return bias[output];
    }

    /** The point {@code x0}, at which the linear part is zero. */
    public final double origin(int input) {
        return origin[input];
    }

    /** The slope {@code l}. */
    public final double slope(int output, int input) {
        return linear[slopeIndex(output, input)];
    }

    /** The centre {@code u}. */
    public final double centre(int unit, int input) {
        return centres[index(unit, input)];
    }

    /** The width {@code σ}, which is positive. */
    public final double width(int unit, int input) {
        return widths[index(unit, input)];
    }

    /** {@code 1 / σ}. */
    public final double inverseWidth(int unit, int input) {
        return inverseWidths[index(unit, input)];
    }

    /** The weight {@code α}. */
    public final double weight(int unit, int output) {
        return weights[index(unit, output)];
    }

    /** The first output at {@code x}. Allocates nothing, once the thread has met a network of this size. */
    public final double value(double[] x, Kernels kernels) {
        return valueFrom(scratchActivations(x, kernels), 0, x, kernels);
    }

    /** Every output at {@code x}. */
    public final double[] values(double[] x, Kernels kernels) {
        double[] activations = scratchActivations(x, kernels);
        double[] values = new double[outputs()];
        for (int output = 0; output < values.length; output++) {
            values[output] = valueFrom(activations, output, x, kernels);
        }
        return values;
    }

    private double[] scratchActivations(double[] x, Kernels kernels) {
        double[] activations = SCRATCH.get();
        if (activations == null || activations.length < stride) {
            activations = new double[stride];
            SCRATCH.set(activations);
        }
        activations(x, kernels, activations);
        return activations;
    }

    /** Writes each unit's response to {@code x} into {@code out}, of at least {@code Kernels.padded(units())}. */
    public final void activations(double[] x, Kernels kernels, double[] out) {
        requireInputs(x);
        kernels.activations(x, centres, inverseWidths, stride, out);
    }

    /** One output at {@code x}, given the {@link #activations} there. */
    public final double valueFrom(double[] activations, int output, double[] x, Kernels kernels) {
        return linearPart(output, x) + kernels.dot(weights, output * stride, activations, 0, stride);
    }

    /** {@code b + l·(x − x0)}. */
    public final double linearPart(int output, double[] x) {
        double sum = bias[output];
        for (int j = 0; j < origin.length; j++) {
            sum += linear[output * origin.length + j] * (x[j] - origin[j]);
        }
        return sum;
    }

    /** A copy that can be changed. */
    public final NetworkDraft toDraft() {
        return new NetworkDraft(this);
    }

    final int index(int unit, int row) {
        return row * stride + Objects.checkIndex(unit, units);
    }

    final int slopeIndex(int output, int input) {
        return output * inputs() + Objects.checkIndex(input, inputs());
    }

    private void requireInputs(double[] x) {
        if (x.length != origin.length) {
            throw new RbfException("The network takes " + origin.length + " inputs, but the row has " + x.length + ".");
        }
    }
}
