package org.rbfkit.auto.batch;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.role.Refiner;
import org.rbfkit.model.role.Training;
import org.rbfkit.model.strategy.Context;

/** Fits any kind of {@link Member} to one set of rows. Safe from any thread. */
final class Members {
    private static final double RATE = 0.03;
    private static final double SHARP_START = 1.2;
    private static final double SMOOTH_START = 0.7;
    private static final double SMOOTH_OUTLIER = 2.5;
    private static final double SHARP_OUTLIER = 4;
    private static final double SMOOTH_W = 3;
    private static final double SMOOTH_S = 3;
    private static final double SMOOTH_A = 0;
    private static final double SHARP_W = 3;
    private static final double SHARP_S = 0;
    private static final double SHARP_A = 0.3;
    private static final double SMOOTH_TRUST = 1;
    private static final double SHARP_TRUST = 0.5;
    private static final double SPREAD = 0.5;
    private static final double SMOOTH_STEPS = 0.6;

    private final Samples samples;
    private final Budget budget;
    private final LinearModel linear;
    private final Metric metric;

    Members(Samples samples, Budget budget, Context context) {
        this.samples = samples;
        this.budget = budget;
        this.linear = new LinearModel(samples, context);
        this.metric = Metric.of(samples.sample(budget.metricRows(), context.seed()), context);
    }

    Network fit(Member member, Context context) {
        int steps = budget.memberSteps();
        return switch (member) {
            case SPARSE -> linear.sparse();
            case RIDGE -> linear.ridge();
            case KERNEL -> KernelModel.fit(samples, metric, budget, context);
            case SMOOTH ->
                train(SMOOTH_START, SMOOTH_TRUST, new Training((int) (steps * SMOOTH_STEPS), budget.batch(), RATE, SMOOTH_OUTLIER, SMOOTH_W, SMOOTH_S, SMOOTH_A), context);
            case SHARP -> train(SHARP_START, SHARP_TRUST, new Training(steps, budget.batch(), RATE, SHARP_OUTLIER, SHARP_W, SHARP_S, SHARP_A), context);
        };
    }

    private Network train(double sharpness, double trust, Training plan, Context context) {
        double[] shape = Arrays.stream(metric.widths()).map(w -> StrictMath.pow(w, trust)).toArray();
        double size = Math.sqrt(Arrays.stream(shape).map(w -> 1 / (w * w)).sum()) / sharpness;
        SplittableRandom random = new SplittableRandom(context.seed());
        NetworkDraft start = new NetworkDraft(samples.inputs(), samples.outputs());
        for (int unit = 0; unit < budget.memberUnits(); unit++) {
            double[] widths = Arrays.stream(shape)
                    .map(w -> w * size * StrictMath.exp(random.nextDouble(-SPREAD, SPREAD)))
                    .toArray();
            start.addUnit(samples.input(random.nextInt(samples.rows())), widths, new double[samples.outputs()]);
        }
        return context.role(Refiner.class).train(start.toNetwork(), samples, plan, context);
    }
}
