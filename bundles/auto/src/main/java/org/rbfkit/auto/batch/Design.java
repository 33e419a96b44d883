package org.rbfkit.auto.batch;

import java.util.Arrays;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Cholesky;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.kernels.Symmetric;
import org.rbfkit.model.strategy.Context;

/** The normal equations for a network's linear parameters: the bias, then the slopes, then the weights. */
final class Design {
    private static final int BLOCK_ROWS = 128;

    final int size;
    final int rows;
    /** {@code ΦᵀΦ}, as a {@link Symmetric} matrix. */
    final double[][] gram;
    /** {@code Φᵀy} for each output. */
    final double[][] moments;
    /** {@code yᵀy} over all outputs. */
    final double squares;

    private final Network units;

    Design(Network units, Samples samples, Context context) {
        this.units = units;
        Kernels kernels = context.kernels();
        size = 1 + units.inputs() + units.units();
        rows = samples.rows();
        gram = Symmetric.zeros(size);
        moments = new double[samples.outputs()][size];
        double[][] columns = new double[gram.length][BLOCK_ROWS];
        double[] products = new double[size];
        double sum = 0;
        for (int from = 0; from < rows; from += BLOCK_ROWS) {
            context.checkCancelled();
            int count = Math.min(BLOCK_ROWS, rows - from);
            fill(columns, samples, from, count, kernels);
            Symmetric.addGram(columns, count, gram, kernels);
            for (int output = 0; output < moments.length; output++) {
                double[] y = Arrays.copyOfRange(samples.target(output), from, from + count);
                kernels.multiply(columns, size, y, count, products);
                kernels.addScaled(1, products, moments[output], size);
                sum += kernels.dot(y, 0, y, 0, count);
            }
        }
        squares = sum;
    }

    private void fill(double[][] columns, Samples samples, int from, int count, Kernels kernels) {
        double[] activations = new double[Kernels.padded(units.units())];
        for (int row = 0; row < count; row++) {
            double[] x = samples.input(from + row);
            units.activations(x, kernels, activations);
            columns[0][row] = 1;
            for (int j = 0; j < x.length; j++) {
                columns[1 + j][row] = x[j];
            }
            for (int unit = 0; unit < units.units(); unit++) {
                columns[1 + x.length + unit][row] = activations[unit];
            }
        }
    }

    /** The network with these parameters for each output. */
    Network network(double[][] solutions) {
        NetworkDraft draft = units.toDraft();
        for (int output = 0; output < solutions.length; output++) {
            draft.setBias(output, solutions[output][0]);
            for (int j = 0; j < draft.inputs(); j++) {
                draft.setSlope(output, j, solutions[output][1 + j]);
            }
            for (int unit = 0; unit < draft.units(); unit++) {
                draft.setWeight(unit, output, solutions[output][1 + draft.inputs() + unit]);
            }
        }
        return draft.toNetwork();
    }

    /** Each output's solution under a penalty on each parameter, which it raises if rounding demands. */
    double[][] solve(double[] penalties, Cholesky cholesky) {
        for (double added = 1e-13 * rows; !cholesky.factor(gram, penalties); added *= 10) {
            for (int i = 0; i < size; i++) {
                penalties[i] += added;
            }
        }
        return Arrays.stream(moments).map(cholesky::solve).toArray(double[][]::new);
    }
}
