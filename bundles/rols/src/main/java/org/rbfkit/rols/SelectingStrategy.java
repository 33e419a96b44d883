package org.rbfkit.rols;

import java.util.OptionalDouble;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.role.SelectionRule;
import org.rbfkit.model.strategy.BatchStrategy;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;

/** Selects units on a bounded sample of the rows, then solves their weights on all of them. */
abstract class SelectingStrategy implements BatchStrategy {
    static final Setting<OptionalDouble> RHO = Setting.numberOr(
            "rho", "auto", 1e-100, 1e100, "The squared width of every unit; auto tries a few on held-out rows.");
    static final Setting<Integer> SAMPLE = SelectionRule.sampleSetting(2000);

    /** The values of rho that are tried, as multiples of the mean squared distance between rows. */
    private static final double[] RHO_FACTORS = {4, 1, 1.0 / 4, 1.0 / 16, 1.0 / 64, 1.0 / 256};

    private static final int LEAST_ROWS_TO_TUNE = 8;
    private static final int MOST_ROWS_TO_TUNE = 1000;
    private static final double HELD_OUT = 0.25;
    /** A narrower rho must cut the held-out squared error by this factor, so rounding never decides. */
    private static final double CLEARLY_BETTER = 0.98;

    abstract OptionalDouble lambda(Settings settings);

    @Override
    public final Network fit(Samples samples, Settings settings, Context context) {
        Scaling scaling = SelectionRule.scaling(settings, samples);
        SelectionRule rule = SelectionRule.of(settings, lambda(settings));
        Samples sample = scaling.apply(samples.sample(settings.get(SAMPLE), context.seed()));
        double rho = settings.get(RHO).orElseGet(() -> tunedRho(sample, rule, context));
        Network network = OrthogonalSelector.select(sample, rho, rule, context).network();
        if (sample.rows() == samples.rows()) {
            return scaling.toUser(network);
        }
        return scaling.toUser(new OrthogonalSelector().solve(network, scaling.apply(samples), rule, context));
    }

    private static double tunedRho(Samples sample, SelectionRule rule, Context context) {
        double scale = OrthogonalSelector.meanSquaredDistance(sample);
        if (sample.rows() < LEAST_ROWS_TO_TUNE) {
            return scale;
        }
        Samples.Split split = sample.sample(MOST_ROWS_TO_TUNE, context.seed()).split(HELD_OUT, context.seed());
        double best = scale;
        double leastError = Double.POSITIVE_INFINITY;
        for (double factor : RHO_FACTORS) {
            Network network = OrthogonalSelector.select(split.training(), scale * factor, rule, context)
                    .network();
            double error = split.validation().errors(network, context.kernels()).stream()
                    .mapToDouble(rms -> rms * rms)
                    .sum();
            if (error < CLEARLY_BETTER * leastError) {
                best = scale * factor;
                leastError = error;
            }
        }
        return best;
    }
}
