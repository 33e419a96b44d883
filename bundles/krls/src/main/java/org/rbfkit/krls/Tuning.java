package org.rbfkit.krls;

import java.util.Arrays;
import org.rbfkit.krls.Design.Frame;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.strategy.Context;

/** Climbs to the design with which a filter would best have predicted some rows, each before learning it. */
final class Tuning {
    private static final int LEAST_ROWS = 8;
    private static final int LEAST_ROWS_FOR_RELEVANCE = 32;
    /** Among more inputs than this, round units are too blunt to show which matter. */
    private static final int MANY_INPUTS = 16;

    private static final int MOST_STEPS = 3;
    private static final double WIDTH_STEP = 1.5;
    private static final double NOISE_STEP = 5;
    private static final double NARROWEST = 0.05;
    private static final double WIDEST = 10;
    /** A local filter is no wider than this. */
    private static final double WIDEST_LOCAL = 0.6;

    private static final double LEAST_NOISE = 1e-9;
    private static final double MOST_NOISE = 1e4;
    /** Errors on this first share of the rows do not count. */
    private static final double WARM_UP = 0.3;

    private static final double LEAST_SQUARES = 1e-20;
    /** A cost must fall by more than this, so that rounding decides nothing. */
    private static final double TIE = 0.01;
    /** A trial is given up when its cost is behind by this times the share of the rows still to come. */
    private static final double HOPELESS = 20;

    /** A filter that has replayed rows, with its cost up to each. */
    @SuppressWarnings("ArrayRecordComponent") // Private, and never compared.
    private record Trial(Design design, KernelFilter filter, double[] costs) {}

    private final Frame frame;
    private final Samples rows;
    private final Scaling scaling;
    private final Context context;
    private final boolean local;
    private Trial best;

    /** A local filter has no linear part unless it has no units, and stays narrow along every input. */
    Tuning(Frame frame, boolean local, Samples rows, Scaling scaling, Design start, Context context) {
        this.frame = local && frame.units() > 0 ? new Frame(frame.units(), false, frame.keep()) : frame;
        this.local = local;
        this.rows = rows;
        this.scaling = scaling;
        this.context = context;
        best = replay(start, unreached());
    }

    /** The design to start from when there is none from earlier. */
    static Design first(int inputs, boolean local) {
        Design usual = Design.fromArray(new double[0], inputs);
        return local ? usual.with(WIDEST_LOCAL, 1) : usual;
    }

    /** The best filter so far, which has learned the rows. */
    KernelFilter best() {
        return best.filter();
    }

    Tuning tuneNoise() {
        if (!climb(1, 1 / NOISE_STEP)) {
            climb(1, NOISE_STEP);
        }
        return this;
    }

    Tuning tuneWidths() {
        if (frame.units() == 0) {
            return this;
        }
        if (!local && rows.rows() >= LEAST_ROWS_FOR_RELEVANCE && rows.inputs() > 1) {
            if (rows.inputs() > MANY_INPUTS) {
                improves(best.design().withRelevance(Relevance.oneByOne(scaling.apply(rows))));
            } else if (best.design().ignoresAnInput()) {
                // Units that ignore an input cannot show that it has come to matter.
                improves(first(rows.inputs(), false)
                        .with(Design.USUAL_WIDTH, best.design().noise()));
            }
            improves(best.design().withRelevance(Relevance.of(best().network(), rows, scaling, context)));
        }
        if (!climb(1 / WIDTH_STEP, 1)) {
            climb(WIDTH_STEP, 1);
        }
        return this;
    }

    /** Repeats a step while it helps, and returns whether it did at all. */
    private boolean climb(double widthFactor, double noiseFactor) {
        int steps = 0;
        while (steps < MOST_STEPS && rows.rows() >= LEAST_ROWS) {
            double width = best.design().width() * widthFactor;
            double noise = best.design().noise() * noiseFactor;
            boolean pastLimit = (widthFactor < 1 && width < NARROWEST)
                    || (widthFactor > 1 && width > (local ? WIDEST_LOCAL : WIDEST))
                    || noise < LEAST_NOISE
                    || noise > MOST_NOISE;
            if (pastLimit || !improves(best.design().with(width, noise))) {
                break;
            }
            steps++;
        }
        return steps > 0;
    }

    private boolean improves(Design design) {
        Trial trial = replay(design, best.costs());
        int last = rows.rows() - 1;
        boolean better = trial.costs()[last] < best.costs()[last] - TIE;
        if (better) {
            best = trial;
        }
        return better;
    }

    /** A cost is twice a negative log posterior, whose weak prior keeps a few rows from choosing an odd design. */
    private Trial replay(Design design, double[] rivalsCosts) {
        KernelFilter filter =
                new KernelFilter(frame, design, rows.inputs(), rows.outputs(), scaling, context.kernels());
        double[] errors = new double[rows.outputs()];
        double[] costs = unreached();
        int first = (int) (WARM_UP * rows.rows());
        double prior = square(StrictMath.log(design.width() / Design.USUAL_WIDTH))
                + square(StrictMath.log(design.noise() / Design.USUAL_NOISE) / 5);
        double squares = LEAST_SQUARES;
        for (int row = 0; row < costs.length; row++) {
            context.checkCancelled();
            filter.learn(rows.input(row), rows.targets(row), errors);
            for (int output = 0; row >= first && output < errors.length; output++) {
                squares += square(errors[output] / scaling.targetScale(output));
            }
            costs[row] = row < first ? 0 : (row + 1 - first) * StrictMath.log(squares) + prior;
            if (costs[row] > rivalsCosts[row] + HOPELESS * (1 - (double) row / costs.length)) {
                break;
            }
        }
        return new Trial(design, filter, costs);
    }

    private double[] unreached() {
        double[] costs = new double[rows.rows()];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        return costs;
    }

    private static double square(double value) {
        return value * value;
    }
}
