package org.rbfkit.model.growth;

import java.util.Arrays;
import org.rbfkit.model.NetworkView;

/**
 * The lengths that count as 1 along each input and along the target. The network itself stays in the user's units, so
 * the metric can follow the data without moving a prediction. An input of length zero is constant, and is ignored.
 */
final class Metric {
    /** A width along which a unit does not fall off. */
    static final double FLAT = 1e60;

    private final double[] lengths;
    private final double[] inverses;
    private double target = 1;

    /** The metric that takes the numbers as they come. */
    Metric(int inputs) {
        lengths = new double[inputs];
        Arrays.fill(lengths, 1);
        inverses = lengths.clone();
    }

    /** The length that makes the diagonal of the inputs' box 1, whatever their number. */
    double lengthFor(double span) {
        return span * Math.sqrt(lengths.length);
    }

    double input(int input) {
        return lengths[input];
    }

    void setInput(int input, double length) {
        lengths[input] = length;
        inverses[input] = length == 0 ? 0 : 1 / length;
    }

    /** A difference along an input, in this metric. */
    double scale(int input, double difference) {
        return difference * inverses[input];
    }

    double target() {
        return target;
    }

    void setTarget(double length) {
        target = length;
    }

    /** The width along an input of a round unit of this size. */
    double width(double size, int input) {
        return lengths[input] == 0 ? FLAT : size * lengths[input];
    }

    /** A unit's least width. */
    double size(NetworkView network, int unit) {
        double size = FLAT;
        for (int j = 0; j < lengths.length; j++) {
            double width = scale(j, network.width(unit, j));
            if (width > 0 && width < size) {
                size = width;
            }
        }
        return size;
    }

    /** The distance from {@code x} to the nearest centre; infinite when there is none. */
    double nearest(NetworkView network, double[] x) {
        double least = Double.POSITIVE_INFINITY;
        for (int unit = 0; unit < network.units(); unit++) {
            double squares = 0;
            for (int j = 0; j < x.length; j++) {
                double difference = scale(j, x[j] - network.centre(unit, j));
                squares += difference * difference;
            }
            if (squares < least) {
                least = squares;
            }
        }
        return Math.sqrt(least);
    }
}
