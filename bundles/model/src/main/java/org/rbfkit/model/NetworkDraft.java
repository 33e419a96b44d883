package org.rbfkit.model;

import java.util.List;
import java.util.Objects;
import org.rbfkit.model.kernels.Kernels;

/** A network under construction or adaptation. Only adding and removing units allocates. Not thread-safe. */
public final class NetworkDraft extends NetworkView {
    /** A draft with no units that answers zero everywhere. */
    public NetworkDraft(int inputs, int outputs) {
        super(inputs, outputs);
    }

    NetworkDraft(NetworkView other) {
        super(other);
    }

    /** An immutable copy. */
    public Network toNetwork() {
        return new Network(this);
    }

    public void setBias(int output, double value) {
        bias[output] = value;
    }

    public void setOrigin(int input, double value) {
        origin[input] = value;
    }

    public void setSlope(int output, int input, double value) {
        linear[slopeIndex(output, input)] = value;
    }

    public void setCentre(int unit, int input, double value) {
        centres[index(unit, input)] = value;
    }

    /** Sets a width, which must be positive. */
    public void setWidth(int unit, int input, double value) {
        if (!(value >= Double.MIN_NORMAL)) {
            throw new RbfException("A unit's width must be positive, not " + value + ".");
        }
        int at = index(unit, input);
        widths[at] = value;
        inverseWidths[at] = 1 / value;
    }

    public void setWeight(int unit, int output, double value) {
        weights[index(unit, output)] = value;
    }

    /** Appends a unit with a centre and a width per input and a weight per output, and returns its index. */
    public int addUnit(double[] centre, double[] width, double[] weight) {
        if (centre.length != inputs() || width.length != inputs() || weight.length != outputs()) {
            throw new RbfException("A unit needs a centre and a width for each input, and a weight for each output.");
        }
        int unit = units;
        resize(units + 1);
        for (int j = 0; j < inputs(); j++) {
            setCentre(unit, j, centre[j]);
            setWidth(unit, j, width[j]);
        }
        for (int output = 0; output < outputs(); output++) {
            setWeight(unit, output, weight[output]);
        }
        return unit;
    }

    /** Removes a unit; the later ones move down by one. */
    public void removeUnit(int unit) {
        Objects.checkIndex(unit, units);
        for (double[] values : new double[][] {centres, widths, inverseWidths, weights}) {
            for (int start = 0; start < values.length; start += stride) {
                System.arraycopy(values, start + unit + 1, values, start + unit, units - unit - 1);
                values[start + units - 1] = 0;
            }
        }
        resize(units - 1);
    }

    /** Adds {@code factor} times another network to this one: a sum of networks is a network. */
    public void add(double factor, Network other) {
        if (other.inputs() != inputs() || other.outputs() != outputs()) {
            throw new RbfException("Only networks with the same inputs and outputs can be added.");
        }
        for (int output = 0; output < outputs(); output++) {
            bias[output] += factor * other.linearPart(output, origin);
        }
        for (int i = 0; i < linear.length; i++) {
            linear[i] += factor * other.linear[i];
        }
        int first = units;
        resize(units + other.units);
        setUnits(first, other, factor);
    }

    /** Replaces all units by those of the parts, times their factors. A part whose factor is zero gives none. */
    public void setUnits(List<NetworkView> parts, double[] factors) {
        int count = 0;
        for (int i = 0; i < factors.length; i++) {
            count += factors[i] == 0 ? 0 : parts.get(i).units;
        }
        while (units > count) {
            removeUnit(units - 1);
        }
        resize(count);
        for (int i = 0, first = 0; i < factors.length; i++) {
            if (factors[i] != 0) {
                setUnits(first, parts.get(i), factors[i]);
                first += parts.get(i).units;
            }
        }
    }

    private void setUnits(int first, NetworkView other, double factor) {
        for (int j = 0; j < inputs(); j++) {
            System.arraycopy(other.centres, j * other.stride, centres, j * stride + first, other.units);
            System.arraycopy(other.widths, j * other.stride, widths, j * stride + first, other.units);
            System.arraycopy(other.inverseWidths, j * other.stride, inverseWidths, j * stride + first, other.units);
        }
        for (int output = 0; output < outputs(); output++) {
            for (int unit = 0; unit < other.units; unit++) {
                setWeight(first + unit, output, factor * other.weight(unit, output));
            }
        }
    }

    private void resize(int newUnits) {
        int newStride = Kernels.padded(newUnits);
        if (newStride != stride) {
            centres = relaid(centres, inputs(), newStride);
            widths = relaid(widths, inputs(), newStride);
            inverseWidths = relaid(inverseWidths, inputs(), newStride);
            weights = relaid(weights, outputs(), newStride);
            stride = newStride;
        }
        units = newUnits;
    }

    private double[] relaid(double[] values, int rows, int newStride) {
        double[] result = new double[rows * newStride];
        for (int row = 0; row < rows; row++) {
            System.arraycopy(values, row * stride, result, row * newStride, Math.min(stride, newStride));
        }
        return result;
    }
}
