package org.rbfkit.auto.batch;

import java.util.Arrays;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;

/** Any fitted function from inputs to outputs. Safe from any thread. */
@FunctionalInterface
interface Estimate {
    /** For each output, the values at these rows' inputs, in fresh arrays. */
    double[][] at(Samples samples);

    static Estimate of(Network network, Kernels kernels) {
        return samples -> {
            double[][] values = new double[network.outputs()][samples.rows()];
            for (int row = 0; row < samples.rows(); row++) {
                double[] outputs = network.values(samples.input(row), kernels);
                for (int output = 0; output < outputs.length; output++) {
                    values[output][row] = outputs[output];
                }
            }
            return values;
        };
    }

    /** As {@link #at}, but the values for classes are held between 0 and 1. */
    default double[][] values(Samples samples) {
        double[][] values = at(samples);
        if (samples.isClasses()) {
            for (double[] column : values) {
                Arrays.setAll(column, row -> Math.max(0, Math.min(1, column[row])));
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

    default double meanSquaredError(Samples samples) {
        return Arrays.stream(errors(samples))
                .flatMapToDouble(Arrays::stream)
                .map(error -> error * error)
                .average()
                .orElse(0);
    }
}
