package org.rbfkit.auto.batch;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.role.Refiner;
import org.rbfkit.model.role.Training;
import org.rbfkit.model.strategy.Context;

/** Fits any kind of {@link Member} to one set of rows. */
final class Members {
    private static final double RATE = 0.03;
    private static final double OUTLIER = 3;
    private static final double SMALL_WEIGHTS = 3;
    private static final double ALIKE_WIDTHS = 0.3;
    /** The length of a fresh unit's vector of inverse widths. */
    private static final double FIRST_SHARPNESS = 1.6;

    private final Samples samples;
    private final Budget budget;
    private final Context context;
    private final Warp warp;
    private final Samples warped;
    private final Metric metric;

    Members(Samples samples, Budget budget, Context context) {
        this.samples = samples;
        this.budget = budget;
        this.context = context;
        this.warp = new Warp(samples, context.seed());
        this.warped = warp.apply(samples);
        this.metric = Metric.of(warped, budget.metricRows(), context);
    }

    /** The width that suits each input. */
    double[] widths() {
        return metric.widths();
    }

    /** One model for each entry, each with a seed of its own. */
    List<Estimate> fit(List<Member> kinds) {
        long[] seeds = new SplittableRandom(context.seed()).longs(kinds.size()).toArray();
        return context.inParallel(kinds.size(), i -> fit(kinds.get(i), context.withSeed(seeds[i])));
    }

    private Estimate fit(Member kind, Context seeded) {
        return switch (kind) {
            case SPARSE -> Estimate.of(new LinearModel(samples, seeded).sparse(), seeded.kernels());
            case RIDGE -> Estimate.of(new LinearModel(samples, seeded).ridge(), seeded.kernels());
            case KERNEL -> overWarp(KernelModel.fit(warped, metric, budget.kernelUnits(), seeded));
            case NETWORK -> overWarp(trained(seeded));
            case TREES -> BoostedTrees.fit(samples, budget.trees(), seeded);
        };
    }

    private Estimate overWarp(Network network) {
        return rows -> Estimate.of(network, context.kernels()).at(warp.apply(rows));
    }

    /** Starts from units on random rows, with widths that vary about a shape halfway to the metric's. */
    private Network trained(Context seeded) {
        double[] shape = Arrays.stream(widths()).map(Math::sqrt).toArray();
        double size = Math.sqrt(Arrays.stream(shape).map(w -> 1 / (w * w)).sum()) / FIRST_SHARPNESS;
        SplittableRandom random = new SplittableRandom(seeded.seed());
        NetworkDraft start = new NetworkDraft(warped.inputs(), warped.outputs());
        for (int unit = 0; unit < budget.memberUnits(); unit++) {
            double[] widths = Arrays.stream(shape)
                    .map(w -> w * size * StrictMath.exp(random.nextDouble(-1, 1)))
                    .toArray();
            start.addUnit(warped.input(random.nextInt(warped.rows())), widths, new double[warped.outputs()]);
        }
        Training plan = new Training(budget.memberSteps(), budget.batch(), RATE, OUTLIER, SMALL_WEIGHTS, ALIKE_WIDTHS);
        return seeded.role(Refiner.class).train(start.toNetwork(), warped, plan, seeded);
    }
}
