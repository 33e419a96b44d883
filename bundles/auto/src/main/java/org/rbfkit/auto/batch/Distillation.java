package org.rbfkit.auto.batch;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Cholesky;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.model.role.Penalty;
import org.rbfkit.model.role.Refiner;
import org.rbfkit.model.role.SelectionRule;
import org.rbfkit.model.role.SubsetSelector;
import org.rbfkit.model.role.Training;
import org.rbfkit.model.strategy.Context;

/**
 * Grows a network until it predicts as a committee does, give or take a small part of the committee's own error. Each
 * round selects more of the committee's units for what is still missing, and then refines the whole. The targets are
 * the committee's outputs, which have no noise to overfit.
 */
final class Distillation {
    /** The share of the committee's squared error that may be added to it. */
    private static final double TOLERANCE = 0.02;
    /** With few rows more may be added: as much as this many parameters cost. */
    private static final double SPARE_PARAMETERS = 3;

    private static final double EXACT = 1e-9;
    private static final double GROWTH = 2;
    private static final double STALLED = 0.9;
    private static final int CANDIDATES = 400;
    private static final int SELECTION_ROWS = 1500;
    private static final double SELECTION_LAMBDA = 0.1;
    private static final double RATE = 0.02;
    private static final double LEAST_DESCENT_STEPS = 5;
    private static final double STUDENT_W = 0.1;
    private static final double STUDENT_A = 0.01;

    private final Committee committee;
    private final Budget budget;
    private final Context context;
    private final Samples rows;
    private final double goal;

    Distillation(Committee committee, Samples rows, Budget budget, Context context) {
        this.committee = committee;
        this.rows = rows;
        this.budget = budget;
        this.context = context;
        this.goal = EXACT + committee.error() * (TOLERANCE + SPARE_PARAMETERS / rows.rows());
    }

    Network run(int maxUnits) {
        if (committee.network().units() == 0) {
            return committee.network();
        }
        Samples probes = Probes.of(committee.network(), rows, budget.studentRows(), context);
        Network best = solved(Network.empty(rows.inputs(), rows.outputs()), probes);
        double gap = gap(best, probes);
        int stalls = 0;
        Network network = best;
        for (int units = 0; units < maxUnits && gap > goal && stalls < 2; ) {
            context.progress().report("shrinking the network", (double) units / maxUnits);
            units = (int) Math.min(maxUnits, Math.max(units + 2, units * GROWTH));
            Context round = context.withSeed(context.seed() + units);
            network = refined(grown(network, units, probes, round), probes, units == maxUnits, round);
            double next = gap(network, probes);
            stalls = next < STALLED * gap || units < 16 ? 0 : stalls + 1;
            if (next < STALLED * gap || next <= goal) {
                best = network;
                gap = next;
            }
        }
        context.progress().report("shrinking the network", 1);
        return best;
    }

    private double gap(Network network, Samples probes) {
        return Errors.meanSquare(network, probes, context.kernels());
    }

    private Network grown(Network network, int units, Samples probes, Context round) {
        Samples some = probes.sample(SELECTION_ROWS, round.seed());
        double[][] x = new double[some.rows()][];
        Arrays.setAll(x, some::input);
        Samples missing = Samples.of(x, Errors.of(network, some, round.kernels()));
        SelectionRule rule = new SelectionRule(OptionalDouble.of(SELECTION_LAMBDA), units - network.units(), 0, true);
        NetworkDraft draft = network.toDraft();
        draft.add(
                1,
                round.role(SubsetSelector.class)
                        .candidates(candidates(some, round.seed()), missing, round)
                        .select(rule)
                        .network());
        return draft.toNetwork();
    }

    /** Units of the committee, drawn at random. Every other one is moved to a row and made narrower. */
    private Network candidates(Samples some, long seed) {
        Network all = committee.network();
        SplittableRandom random = new SplittableRandom(seed);
        NetworkDraft draft = new NetworkDraft(all.inputs(), all.outputs());
        double[] centre = new double[all.inputs()];
        double[] width = new double[all.inputs()];
        for (int i = 0; i < CANDIDATES; i++) {
            int unit = random.nextInt(all.units());
            boolean moved = i % 2 == 1;
            double factor = moved ? random.nextDouble(0.2, 1) : 1;
            Arrays.setAll(centre, j -> all.centre(unit, j));
            Arrays.setAll(width, j -> all.width(unit, j) * factor);
            draft.addUnit(moved ? some.input(random.nextInt(some.rows())) : centre, width, new double[all.outputs()]);
        }
        return draft.toNetwork();
    }

    private Network refined(Network start, Samples probes, boolean last, Context round) {
        Refiner refiner = round.role(Refiner.class);
        Training plan = new Training(budget.studentSteps(), 64, RATE, Double.POSITIVE_INFINITY, STUDENT_W, 0, STUDENT_A);
        Network network = refiner.train(start, probes, plan, round);
        if (probes.isClasses()) {
            return network;
        }
        network = solved(network, probes);
        Parameters parameters = Parameters.of(network);
        Samples some = probes.sample(Math.max(1000, 12 * parameters.size()), round.seed());
        int steps = budget.descentSteps(parameters.size(), some.rows());
        double gap = gap(network, probes);
        if (steps < LEAST_DESCENT_STEPS || gap <= goal || (!last && gap > 10 * goal && committee.error() > 1e-4)) {
            return network;
        }
        Refiner.Descent descent = refiner.start(parameters, Penalty.forNoise(rows.inputs(), goal * 0.1), some, round);
        for (int step = 0; step < steps && descent.step(); step++) {}
        Network polished = descent.parameters().toNetwork();
        return gap(polished, probes) < gap ? polished : network;
    }

    /** The same units with the best linear parameters. */
    private Network solved(Network units, Samples probes) {
        Design design = new Design(units, probes, context);
        double[] penalties = new double[design.size];
        Arrays.fill(penalties, 1, design.size, goal);
        return design.network(design.solve(penalties, new Cholesky(design.size, context.kernels())));
    }
}
