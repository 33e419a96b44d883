package org.rbfkit.model;

import java.util.Arrays;

/**
 * A learner's private metric: {@code scaled = (value − offset) / scale} for each input and target. Networks leave a
 * learner in the user's units, so no other part ever sees it. Immutable.
 */
public final class Scaling {
    private final double[] inputOffset;
    private final double[] inputScale;
    private final double[] targetOffset;
    private final double[] targetScale;

    /** A scaling from one offset and one positive scale per column. */
    public Scaling(double[] inputOffset, double[] inputScale, double[] targetOffset, double[] targetScale) {
        this.inputOffset = inputOffset.clone();
        this.inputScale = inputScale.clone();
        this.targetOffset = targetOffset.clone();
        this.targetScale = targetScale.clone();
    }

    /** Takes the numbers as they come. */
    public static Scaling none(int inputs, int outputs) {
        return standard(new Statistics(inputs), new Statistics(outputs));
    }

    /** Gives each column of these rows mean 0 and deviation 1. */
    public static Scaling standard(Samples samples) {
        return standard(samples.inputStatistics(), samples.targetStatistics());
    }

    /** Gives each column mean 0 and deviation 1. */
    public static Scaling standard(Statistics inputs, Statistics targets) {
        return new Scaling(means(inputs), scales(inputs), means(targets), scales(targets));
    }

    /** A column's deviation. A constant column has none, and is measured by its own size, or by 1 if it is zero. */
    public static double scale(Statistics statistics, int column) {
        double size = Math.abs(statistics.mean(column));
        double deviation = statistics.deviation(column);
        if (deviation > 4 * Math.ulp(size) && deviation > 1 / Finite.LIMIT) {
            return deviation;
        }
        return size > 1 / Finite.LIMIT ? size : 1;
    }

    /** The inverse of {@link #toArray}. */
    public static Scaling fromArray(double[] values, int inputs) {
        int outputs = values.length / 2 - inputs;
        return new Scaling(
                Arrays.copyOfRange(values, 0, inputs),
                Arrays.copyOfRange(values, inputs, 2 * inputs),
                Arrays.copyOfRange(values, 2 * inputs, 2 * inputs + outputs),
                Arrays.copyOfRange(values, 2 * inputs + outputs, values.length));
    }

    /** The inputs' offsets and scales, then the targets'. */
    public double[] toArray() {
        return Arrays.stream(new double[][] {inputOffset, inputScale, targetOffset, targetScale})
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }

    public double inputOffset(int input) {
        return inputOffset[input];
    }

    public double inputScale(int input) {
        return inputScale[input];
    }

    public double targetOffset(int output) {
        return targetOffset[output];
    }

    public double targetScale(int output) {
        return targetScale[output];
    }

    /** Writes the scaled inputs into {@code out}. */
    public void scaleInputs(double[] x, double[] out) {
        for (int j = 0; j < inputScale.length; j++) {
            out[j] = (x[j] - inputOffset[j]) / inputScale[j];
        }
    }

    public double scaleTarget(int output, double y) {
        return (y - targetOffset[output]) / targetScale[output];
    }

    /** A scaled copy of the rows. */
    public Samples apply(Samples samples) {
        double[][] x = new double[samples.rows()][samples.inputs()];
        double[][] y = new double[samples.outputs()][samples.rows()];
        for (int row = 0; row < x.length; row++) {
            scaleInputs(samples.input(row), x[row]);
            for (int output = 0; output < y.length; output++) {
                y[output][row] = scaleTarget(output, samples.target(output)[row]);
            }
        }
        return samples.withValues(x, y);
    }

    /** The same function as a network over scaled values, in the user's units. */
    public Network toUser(NetworkView scaled) {
        return convert(scaled, true);
    }

    /** The same function as a network in the user's units, over scaled values. */
    public Network toScaled(NetworkView user) {
        return convert(user, false);
    }

    private Network convert(NetworkView from, boolean toUser) {
        NetworkDraft to = from.toDraft();
        for (int j = 0; j < from.inputs(); j++) {
            double factor = toUser ? inputScale[j] : 1 / inputScale[j];
            to.setOrigin(j, move(from.origin(j), inputOffset[j], inputScale[j], toUser));
            for (int unit = 0; unit < from.units(); unit++) {
                to.setCentre(unit, j, move(from.centre(unit, j), inputOffset[j], inputScale[j], toUser));
                to.setWidth(unit, j, from.width(unit, j) * factor);
            }
            for (int output = 0; output < from.outputs(); output++) {
                to.setSlope(output, j, from.slope(output, j) / factor);
            }
        }
        for (int output = 0; output < from.outputs(); output++) {
            double factor = toUser ? targetScale[output] : 1 / targetScale[output];
            to.setBias(output, move(from.bias(output), targetOffset[output], targetScale[output], toUser));
            for (int j = 0; j < from.inputs(); j++) {
                to.setSlope(output, j, to.slope(output, j) * factor);
            }
            for (int unit = 0; unit < from.units(); unit++) {
                to.setWeight(unit, output, from.weight(unit, output) * factor);
            }
        }
        return to.toNetwork();
    }

    private static double move(double value, double offset, double scale, boolean toUser) {
        return toUser ? offset + value * scale : (value - offset) / scale;
    }

    private static double[] means(Statistics statistics) {
        double[] means = new double[statistics.columns()];
        Arrays.setAll(means, statistics::mean);
        return means;
    }

    private static double[] scales(Statistics statistics) {
        double[] scales = new double[statistics.columns()];
        Arrays.setAll(scales, column -> scale(statistics, column));
        return scales;
    }
}
