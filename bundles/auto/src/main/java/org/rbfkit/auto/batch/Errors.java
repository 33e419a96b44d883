package org.rbfkit.auto.batch;

import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;

/** A network's outputs and errors as this strategy counts them: for classes, outputs are held between 0 and 1. */
final class Errors {
    private Errors() {}

    static double[] outputs(Network network, double[] x, boolean classes, Kernels kernels) {
        double[] values = network.values(x, kernels);
        for (int output = 0; output < values.length && classes; output++) {
            values[output] = Math.max(0, Math.min(1, values[output]));
        }
        return values;
    }

    /** For each output, the targets less the network's values. */
    static double[][] of(Network network, Samples samples, Kernels kernels) {
        double[][] errors = new double[samples.outputs()][samples.rows()];
        for (int row = 0; row < samples.rows(); row++) {
            double[] values = outputs(network, samples.input(row), samples.isClasses(), kernels);
            for (int output = 0; output < values.length; output++) {
                errors[output][row] = samples.target(output)[row] - values[output];
            }
        }
        return errors;
    }

    static double meanSquare(Network network, Samples samples, Kernels kernels) {
        double sum = 0;
        for (double[] errors : of(network, samples, kernels)) {
            sum += kernels.dot(errors, 0, errors, 0, errors.length);
        }
        return sum / samples.rows() / samples.outputs();
    }
}
