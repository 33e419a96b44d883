package org.rbfkit.model.stream;

import java.util.stream.IntStream;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.Statistics;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Inheritance;

/**
 * A frozen network, whose errors are what a learner on top of it learns.
 *
 * @param network what was inherited, or the empty network
 * @param inherited whether it holds any knowledge
 */
public record Base(Network network, boolean inherited) {
    private static final double WIDE_COVERAGE = 0.8;

    public static Base of(Inheritance inheritance) {
        Network network = inheritance.network();
        return new Base(
                network, inheritance.rows() > 0 || !network.equals(Network.empty(network.inputs(), network.outputs())));
    }

    public static Base restore(Unpacker saved) {
        return new Base(saved.network(), saved.flag());
    }

    public void save(Packer out) {
        out.network(network).flag(inherited);
    }

    /** Whether the history leaves out much of what it knows, so that a correction must fade away from its rows. */
    public boolean needsLocalCorrection(History history) {
        return inherited && history.coverage() < WIDE_COVERAGE;
    }

    /** A base of the same shape that knows nothing. */
    public Base emptied() {
        return new Base(Network.empty(network.inputs(), network.outputs()), false);
    }

    /** What it leaves of a row's targets. */
    public double[] residuals(double[] x, double[] y, Kernels kernels) {
        double[] residuals = network.values(x, kernels);
        for (int output = 0; output < y.length; output++) {
            residuals[output] = y[output] - residuals[output];
        }
        return residuals;
    }

    /** The same rows with what it leaves of their targets. */
    public Samples residuals(Samples rows, Kernels kernels) {
        double[][] x = new double[rows.rows()][];
        double[][] y = new double[rows.outputs()][rows.rows()];
        for (int row = 0; row < x.length; row++) {
            x[row] = rows.input(row);
            double[] residuals = residuals(x[row], rows.targets(row), kernels);
            for (int output = 0; output < y.length; output++) {
                y[output][row] = residuals[output];
            }
        }
        return Samples.of(x, y);
    }

    /** A history's scaling, made to suit these residuals: those of an inherited network are measured from zero. */
    public Scaling scaling(Scaling history, Samples residuals) {
        if (!inherited) {
            return history;
        }
        Statistics targets = residuals.targetStatistics();
        return new Scaling(
                IntStream.range(0, network.inputs())
                        .mapToDouble(history::inputOffset)
                        .toArray(),
                IntStream.range(0, network.inputs())
                        .mapToDouble(history::inputScale)
                        .toArray(),
                new double[network.outputs()],
                IntStream.range(0, network.outputs())
                        .mapToDouble(output -> StrictMath.hypot(targets.mean(output), Scaling.scale(targets, output)))
                        .toArray());
    }
}
