package org.rbfkit.auto.batch;

import java.util.Arrays;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Cholesky;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.model.role.Penalty;
import org.rbfkit.model.role.Refiner;
import org.rbfkit.model.role.Training;
import org.rbfkit.model.strategy.Context;

/**
 * Grows a network until it predicts as a committee does, give or take a small part of the committee's own error. Each
 * round selects more units and then refines the whole. The targets are the committee's values at {@link Probes}, which
 * are plentiful and have no noise to overfit. The gap is the mean squared difference from them.
 */
final class Distillation {
    /** The share of the committee's squared error that the gap may add to it. */
    private static final double TOLERANCE = 0.025;
    /** A gap of this share of the targets' variance is always small enough. */
    private static final double EXACT = 1e-8;

    /** More units are kept only if they cut the gap by this factor at probes that they were not fitted to. */
    private static final double WORTHWHILE = 0.95;

    private static final int UNSEEN_PROBES = 1000;
    /** A round is unlikely to close a gap of so many times the goal. */
    private static final double FAR = 16;

    private static final int FEW_UNITS = 8;
    private static final int BATCH = 64;
    private static final double RATE = 0.025;
    private static final double OUTLIER = 10;
    private static final double SMALL_WEIGHTS = 0.1;
    private static final double ALIKE_WIDTHS = 0.01;
    private static final int LEAST_DESCENT_STEPS = 6;

    private final Committee committee;
    private final Budget budget;
    private final Context context;
    private final Samples probes;
    private final Samples unseen;
    private final double goal;

    private record Round(Network network, double gap) {}

    Distillation(Committee committee, double error, Samples rows, Budget budget, Context context) {
        this.committee = committee;
        this.budget = budget;
        this.context = context;
        Samples all = Probes.of(committee, rows, budget.probes() + UNSEEN_PROBES, context);
        this.probes = all.slice(0, budget.probes());
        this.unseen = all.slice(budget.probes(), all.rows());
        this.goal = EXACT + error * TOLERANCE;
    }

    Network run(int maxUnits) {
        Round best = solved(Network.empty(probes.inputs(), probes.outputs()), points(0));
        Round latest = best;
        for (int units = 0; units < maxUnits && best.gap > goal; ) {
            context.progress().report("growing the network", (double) units / maxUnits);
            units = Math.min(maxUnits, nextSize(units, latest.gap));
            latest = round(latest.network, units, units == maxUnits);
            if (measured(latest.network, unseen).gap < WORTHWHILE * measured(best.network, unseen).gap) {
                best = latest;
            }
        }
        return best.network;
    }

    private int nextSize(int units, double gap) {
        if (units < FEW_UNITS) {
            return Math.max(2, 2 * units);
        }
        return gap > FAR * goal ? 4 * units : gap > 1.5 * goal ? 2 * units : 3 * units / 2;
    }

    /** Made-up points cost a small network accuracy on the real rows, so it gets only as many as it needs. */
    private Samples points(int units) {
        int count = budget.pointsFor(Parameters.count(probes.inputs(), 1, units));
        return probes.slice(0, Math.min(count, probes.rows()));
    }

    private Round round(Network start, int units, boolean last) {
        Context seeded = context.withSeed(context.seed() + units);
        Samples points = points(units);
        Network grown = Growth.add(units - start.units(), start, points, committee::width, seeded);
        int steps = budget.studentSteps(last ? 2 : units <= FEW_UNITS ? 0.3 : 1);
        Training plan = new Training(steps, BATCH, RATE, OUTLIER, SMALL_WEIGHTS, ALIKE_WIDTHS);
        Network trained = seeded.role(Refiner.class).train(grown, points, plan, seeded);
        if (points.isClasses()) {
            // Least squares would undo what training gains by letting outputs pass 0 and 1.
            return measured(trained, points);
        }
        Round round = solved(trained, points);
        boolean promising = round.gap > goal && (last || round.gap < FAR * goal || goal < FAR * EXACT);
        return promising ? descended(round, points, last) : round;
    }

    /** The same units with the best linear parameters. */
    private Round solved(Network units, Samples points) {
        Design design = new Design(units, points, context);
        double[] penalties = new double[design.size];
        Arrays.fill(penalties, 1, design.size, goal);
        return measured(design.network(design.solve(penalties, new Cholesky(design.size, context.kernels()))), points);
    }

    /** The network after Levenberg-Marquardt steps, if it is small enough to afford them. */
    private Round descended(Round start, Samples points, boolean last) {
        Parameters parameters = Parameters.of(start.network);
        Samples some = points.sample(Budget.POINTS_PER_PARAMETER * parameters.size() + 500, context.seed());
        int steps = budget.descentSteps(parameters.size(), some.rows(), last);
        if (steps < LEAST_DESCENT_STEPS) {
            return start;
        }
        Refiner.Descent descent = context.role(Refiner.class)
                .start(parameters, Penalty.forNoise(some.inputs(), start.gap), some, context);
        descent.run(steps);
        Round round = measured(descent.parameters().toNetwork(), points);
        return round.gap < start.gap ? round : start;
    }

    private Round measured(Network network, Samples points) {
        return new Round(network, Estimate.of(network, context.kernels()).meanSquaredError(points));
    }
}
