package org.rbfkit.auto.batch;

import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;

/** Any fitted function from inputs to outputs. Safe from any thread. */
@FunctionalInterface
interface Estimate {
    /** The outputs at {@code x}, in a fresh array. */
    double[] at(double[] x);

    static Estimate of(Network network, Kernels kernels) {
        return x -> network.values(x, kernels);
    }

    /** For each output, the values on these rows. Those for classes are held between 0 and 1. */
    default double[][] values(Samples samples) {
        double[][] values = new double[samples.outputs()][samples.rows()];
        for (int row = 0; row < samples.rows(); row++) {
            double[] outputs = at(samples.input(row));
            for (int output = 0; output < outputs.length; output++) {
                values[output][row] = samples.isClasses() ? Math.max(0, Math.min(1, outputs[output])) : outputs[output];
            }
        }
        return values;
    }

    /** For each output, the targets less the {@link #values}. */
    default double[][] errors(Samples samples) {
        double[][] errors = values(samples);
        for (int output = 0; output < errors.length; output++) {
            for (int row = 0; row < samples.rows(); row++) {
                errors[output][row] = samples.target(output)[row] - errors[output][row];
            }
        }
        return errors;
    }
}
