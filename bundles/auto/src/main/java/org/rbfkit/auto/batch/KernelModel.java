package org.rbfkit.auto.batch;

import java.util.Arrays;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Cholesky;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Context;

/** The mean of a Gaussian process, as many units of one shape that stand on the rows. */
final class KernelModel {
    /** The penalty on the slopes, relative to the noise ratio. */
    private static final double SLOPE_PENALTY = 30;

    private static final double JITTER = 1e-13;

    private KernelModel() {}

    static Network fit(Samples samples, Metric metric, int maxUnits, Context context) {
        Samples centres = samples.sample(maxUnits, context.seed());
        NetworkDraft draft = new NetworkDraft(samples.inputs(), samples.outputs());
        double[] widths = metric.widths();
        for (int row = 0; row < centres.rows(); row++) {
            draft.addUnit(centres.input(row), widths, new double[samples.outputs()]);
        }
        Design design = new Design(draft.toNetwork(), samples, context);
        // The weights' prior precision is the units' responses to each other's centres.
        int first = 1 + samples.inputs();
        double noise = metric.noiseRatio();
        double[] responses = new double[Kernels.padded(centres.rows())];
        for (int unit = 0; unit < centres.rows(); unit++) {
            draft.activations(centres.input(unit), context.kernels(), responses);
            for (int other = 0; other <= unit; other++) {
                design.gram[first + unit][first + other] += noise * responses[other];
            }
        }
        double[] penalties = new double[design.size];
        Arrays.fill(penalties, JITTER * samples.rows());
        Arrays.fill(penalties, 1, first, SLOPE_PENALTY * noise * samples.inputs());
        return design.network(design.solve(penalties, new Cholesky(design.size, context.kernels())));
    }
}
