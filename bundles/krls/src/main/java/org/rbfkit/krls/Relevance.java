package org.rbfkit.krls;

import java.util.Arrays;
import org.rbfkit.model.NetworkView;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.Statistics;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Context;

/** Finds along which inputs a network bends. Units can be wide along the others, and so cover more. */
final class Relevance {
    private static final int MOST_ROWS = 256;
    /** Shared out equally, so that an input that does not matter yet can still be noticed. */
    private static final double SPARE_SHARE = 0.003;

    private static final int SLICES = 5;
    private static final double SLICE_WIDTH = 0.7;
    /** What an input that does not matter seldom reaches, when the targets' variance is 1. */
    private static final double CHANCE_CURVATURE = 10;

    private Relevance() {}

    /** Each input's share of how much the network's slopes vary over the rows. */
    static double[] of(NetworkView network, Samples rows, Scaling scaling, Context context) {
        int inputs = network.inputs();
        double[] activations = new double[Kernels.padded(network.units())];
        double[] slopes = new double[inputs * network.outputs()];
        Statistics statistics = new Statistics(slopes.length);
        for (int row = 0; row < rows.rows(); row += 1 + rows.rows() / MOST_ROWS) {
            context.checkCancelled();
            double[] x = rows.input(row);
            network.activations(x, context.kernels(), activations);
            Arrays.setAll(slopes, i -> slope(network, x, activations, i % inputs, i / inputs));
            statistics.add(slopes);
        }
        double[] shares = new double[inputs];
        for (int i = 0; i < slopes.length; i++) {
            shares[i % inputs] +=
                    statistics.deviation(i) * scaling.inputScale(i % inputs) / scaling.targetScale(i / inputs);
        }
        return normalised(shares);
    }

    /** Each input's share of how far the targets' means, in slices along it, stray from a line. Rows are scaled. */
    static double[] oneByOne(Samples rows) {
        double[] shares = new double[rows.inputs()];
        for (int j = 0; j < shares.length; j++) {
            double[] column = rows.column(j);
            for (int output = 0; output < rows.outputs(); output++) {
                shares[j] += Math.max(0, curvature(column, rows.target(output)) - CHANCE_CURVATURE);
            }
        }
        return normalised(shares);
    }

    /** The sum of squares that slices explain and a line does not. */
    private static double curvature(double[] x, double[] y) {
        double squares = Kernels.portable().dot(x, 0, x, 0, x.length);
        double slope = squares > 0 ? Kernels.portable().dot(x, 0, y, 0, x.length) / squares : 0;
        double[] sums = new double[SLICES];
        int[] counts = new int[SLICES];
        for (int row = 0; row < x.length; row++) {
            int slice = (int) Math.max(0, Math.min(SLICES - 1, x[row] / SLICE_WIDTH + SLICES / 2.0));
            sums[slice] += y[row] - slope * x[row];
            counts[slice]++;
        }
        double explained = 0;
        for (int slice = 0; slice < SLICES; slice++) {
            explained += sums[slice] * sums[slice] / Math.max(1, counts[slice]);
        }
        return explained;
    }

    private static double[] normalised(double[] shares) {
        int inputs = shares.length;
        double total = Arrays.stream(shares).sum();
        return Arrays.stream(shares)
                .map(share -> total > 0 && Double.isFinite(total) ? share / total + SPARE_SHARE / inputs : 1.0 / inputs)
                .toArray();
    }

    private static double slope(NetworkView network, double[] x, double[] activations, int input, int output) {
        double sum = 0;
        for (int unit = 0; unit < network.units(); unit++) {
            double width = network.width(unit, input);
            double offset = (network.centre(unit, input) - x[input]) / width;
            sum += network.weight(unit, output) * activations[unit] * offset / width;
        }
        return 2 * sum;
    }
}
