package org.rbfkit.auto.online;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.NetworkView;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.Statistics;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.model.role.Penalty;
import org.rbfkit.model.role.Refiner;
import org.rbfkit.model.role.SelectionRule;
import org.rbfkit.model.role.SubsetSelector;
import org.rbfkit.model.role.Tracker;
import org.rbfkit.model.role.Tracker.Track;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.stream.Base;

/** Prunes a network's idle units, selects new ones on what it leaves over, and refines all its parameters. */
final class Refinement {
    /** An earlier network that leaves this share of the targets' variance is no start. */
    private static final double USELESS = 0.5;

    private static final double FIRST_NOISE = 0.05;
    private static final double LEAST_NOISE = 1e-12;
    private static final int LINEAR_STEPS = 3;
    private static final int LEAST_STEPS = 6;
    private static final int MOST_STEPS = 15;
    private static final int STEPS_TIMES_ROWS = 4000;

    private static final int ROWS_PER_UNIT = 4;
    private static final double GROWTH = 1.6;
    private static final int NEW_UNITS = 8;
    /** A unit is kept if its sum of squares is more than so many times the noise's variance. */
    private static final double SIGNIFICANT = 4;

    private static final int CANDIDATES = 128;
    private static final double NARROWEST = 0.35;
    private static final double WIDEST = 1.4;
    /** How far candidates take the present units' shape, and not a round one. */
    private static final double LIKENESS = 0.7;

    private static final double MOST_SHARPNESS = 2;
    private static final OptionalDouble LAMBDA = OptionalDouble.of(0.1);

    private final Samples rows;
    private final Scaling scaling;
    private final int maxUnits;
    private final int steps;
    private final Context context;
    private final SplittableRandom random;

    Refinement(Samples unscaled, Scaling scaling, Budget budget, Context context) {
        this.rows = scaling.apply(unscaled);
        this.scaling = scaling;
        maxUnits = budget.refined();
        // With no other units to tune, there is time for more steps.
        steps = (budget.growing() == 0 ? 3 : 1)
                * Math.max(LEAST_STEPS, Math.min(MOST_STEPS, STEPS_TIMES_ROWS / rows.rows()));
        this.context = context;
        random = new SplittableRandom(context.seed() + rows.rows());
    }

    /** A track of the improved network. The earlier penalty is empty if there is no earlier network. */
    Track from(Network earlier, double[] earlierPenalty) {
        Network network = scaling.toScaled(earlier);
        if (earlierPenalty.length > 0 && earlier.units() <= maxUnits && meanSquare(residuals(network)) < USELESS) {
            return improved(network, Penalty.fromArray(earlierPenalty));
        }
        Penalty penalty = Penalty.forNoise(rows.inputs(), FIRST_NOISE);
        Refiner.Descent linear = descent(Network.empty(rows.inputs(), 1), penalty);
        for (int step = 0; step < LINEAR_STEPS; step++) {
            linear.step();
        }
        return improved(linear.parameters().toNetwork(), penalty);
    }

    private Track improved(Network network, Penalty penalty) {
        Samples residuals = residuals(network);
        double noise = meanSquare(residuals);
        NetworkDraft draft = pruned(network, noise);
        int wanted =
                Math.min(Math.min(maxUnits, rows.rows() / ROWS_PER_UNIT), (int) (GROWTH * draft.units()) + NEW_UNITS);
        if (wanted > draft.units()) {
            draft.add(1, selected(wanted - draft.units(), draft, residuals));
        }
        Refiner.Descent descent = descent(draft, loosened(penalty, noise));
        descent.run(steps);
        return context.role(Tracker.Reshaping.class)
                .start(descent.parameters(), descent.penalty(), rows, scaling, context);
    }

    private Refiner.Descent descent(NetworkView start, Penalty penalty) {
        return context.role(Refiner.class).start(Parameters.of(start), penalty, rows, context);
    }

    private Samples residuals(Network network) {
        return new Base(network, true).residuals(rows, context.kernels());
    }

    private double meanSquare(Samples residuals) {
        double[] errors = residuals.target(0);
        return context.kernels().dot(errors, 0, errors, 0, errors.length) / errors.length;
    }

    /** Replaces by a constant each unit that varies too little to tell from the noise. */
    private NetworkDraft pruned(Network network, double noise) {
        double[] activations = new double[Kernels.padded(network.units())];
        Statistics responses = new Statistics(activations.length);
        for (int row = 0; row < rows.rows(); row++) {
            network.activations(rows.input(row), context.kernels(), activations);
            responses.add(activations);
        }
        NetworkDraft draft = network.toDraft();
        for (int unit = network.units() - 1; unit >= 0; unit--) {
            double effect = network.weight(unit, 0) * responses.deviation(unit);
            if (effect * effect * rows.rows() <= SIGNIFICANT * noise) {
                draft.setBias(0, draft.bias(0) + network.weight(unit, 0) * responses.mean(unit));
                draft.removeUnit(unit);
            }
        }
        return draft;
    }

    /** The best of some candidates on random rows, of random size, and mostly shaped as the present units are. */
    private Network selected(int count, NetworkView present, Samples residuals) {
        double[] shares = sharpnessShares(present);
        NetworkDraft candidates = new NetworkDraft(rows.inputs(), 1);
        for (int i = 0; i < CANDIDATES; i++) {
            double size = NARROWEST * StrictMath.pow(WIDEST / NARROWEST, random.nextDouble());
            double[] widths =
                    Arrays.stream(shares).map(share -> size / Math.sqrt(share)).toArray();
            candidates.addUnit(rows.input(random.nextInt(rows.rows())), widths, new double[1]);
        }
        return context.role(SubsetSelector.class)
                .candidates(candidates.toNetwork(), residuals, context)
                .select(new SelectionRule(LAMBDA, count, 0, true))
                .network();
    }

    private static double[] sharpnessShares(NetworkView network) {
        double[] squares = new double[network.inputs()];
        for (int j = 0; j < squares.length; j++) {
            for (int unit = 0; unit < network.units(); unit++) {
                double sharpness = Math.min(MOST_SHARPNESS, 1 / network.width(unit, j));
                squares[j] += sharpness * sharpness;
            }
        }
        double total = Arrays.stream(squares).sum();
        return Arrays.stream(squares)
                .map(square -> (1 - LIKENESS) / squares.length
                        + LIKENESS * (total > 0 ? square / total : 1.0 / squares.length))
                .toArray();
    }

    /** A penalty that gives what the evidence had switched off another chance. */
    private Penalty loosened(Penalty penalty, double noise) {
        double[] loosest = Penalty.forNoise(rows.inputs(), 2 * Math.max(noise, LEAST_NOISE))
                .toArray();
        double[] strengths = penalty.toArray();
        Arrays.setAll(strengths, group -> Math.min(strengths[group], loosest[group]));
        return Penalty.fromArray(strengths);
    }
}
