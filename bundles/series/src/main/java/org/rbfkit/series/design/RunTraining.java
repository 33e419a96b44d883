package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.model.role.Penalty;
import org.rbfkit.model.role.Refiner;
import org.rbfkit.model.role.Training;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.series.design.Regression.Ridge;
import org.rbfkit.series.design.Run.Span;

/** Trains networks of one frame on their free-run error, outside one fold, and stops where that fold likes them best. */
final class RunTraining {
    private static final int MOST_ROWS = 6_000;
    private static final int RUN_LENGTH = 250;
    private static final int SINGLE_STEPS = 35;
    private static final int RUN_STEPS = 45;
    private static final int PATIENCE = 12;
    /** The units' first squared width, for each feature. */
    private static final double SQUARED_WIDTH = 4;

    private static final double GENTLE_RIDGE = 1;
    /** Neighbouring errors of a run are alike, so that about so many of them tell as much as one. */
    private static final double GENTLE_PRIOR = 10;

    private static final double CLOSE_RIDGE = 1e-4;
    private static final Training FIRST_TRAINING = new Training(2000, 32, 0.02, 4, 3, 0.3);

    private final Frame frame;
    private final Folds folds;
    private final int fold;
    private final Context context;
    private final Kernels kernels;
    private final List<Span> spans;
    private final int[] rows;

    /** How a network is started and held back. */
    enum Style {
        /** From the linear model, with a firm prior: for noisy plants and few rows. */
        GENTLE,
        /** From a close fit of single steps, with the prior that the evidence gave there: for clean ones. */
        CLOSE
    }

    RunTraining(Frame frame, Folds folds, int fold, Context context) {
        this.frame = frame;
        this.folds = folds;
        this.fold = fold;
        this.context = context;
        kernels = context.kernels();
        spans = spans();
        int[] inSpans = Arrays.stream(frame.rows())
                .filter(row -> spans.stream().anyMatch(span -> row >= span.start() && row < span.end()))
                .toArray();
        rows = inSpans.length > 0 ? inSpans : frame.rows();
    }

    /** Of more runs than there is time for, half are those that a linear model gets most wrong. */
    private List<Span> spans() {
        Track track = frame.signals.track;
        int first = frame.layout.depth();
        List<Span> all = new ArrayList<>(Folds.tiles(track, first, Math.max(first, folds.cut(fold)), RUN_LENGTH));
        all.addAll(Folds.tiles(track, Math.max(first, folds.cut(fold + 1)), track.steps(), RUN_LENGTH));
        int steps = all.stream().mapToInt(Span::length).sum();
        if (steps <= MOST_ROWS) {
            return all;
        }
        Parameters linear = Parameters.of(Trials.fit(frame, Trials.noUnits(frame), Ridge.NONE, kernels));
        double[] errors = all.stream()
                .mapToDouble(span -> new RunErrors(frame, List.of(span), kernels).squaredError(linear))
                .toArray();
        int[] worstFirst = IntStream.range(0, errors.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -errors[i]))
                .mapToInt(i -> i)
                .toArray();
        int half = (int) ((long) all.size() * MOST_ROWS / steps / 2);
        return IntStream.concat(
                        Arrays.stream(worstFirst, 0, half),
                        Arrays.stream(Folds.spread(Arrays.copyOfRange(worstFirst, half, errors.length), half + 1)))
                .mapToObj(all::get)
                .toList();
    }

    /** A new network of so many units. */
    Network train(Style style, int units) {
        Samples samples = frame.samples(rows, 0);
        Network scattered = scattered(samples, units);
        if (style == Style.GENTLE) {
            return descend(solved(scattered, GENTLE_RIDGE), Penalty.forNoise(frame.features, GENTLE_PRIOR));
        }
        Refiner refiner = context.role(Refiner.class);
        Network start =
                solved(refiner.train(solved(scattered, CLOSE_RIDGE), samples, FIRST_TRAINING, context), CLOSE_RIDGE);
        Penalty penalty = Penalty.forNoise(frame.features, meanSquare(samples, start));
        Refiner.Descent singleSteps = refiner.start(Parameters.of(start), penalty, samples, context);
        singleSteps.run(SINGLE_STEPS);
        return descend(
                singleSteps.parameters().toNetwork(), singleSteps.penalty().times(1 / singleSteps.noise()));
    }

    /** About how many multiplications {@link #train} takes. */
    static double work(Frame frame, Style style, int units) {
        double size = Parameters.count(frame.features, frame.targets, units);
        double errors = (double) Math.min(frame.signals.track.steps(), MOST_ROWS) * frame.targets;
        return (RUN_STEPS + (style == Style.CLOSE ? SINGLE_STEPS : 0)) * errors * size * (size / 2 + 60);
    }

    private Network solved(Network units, double ridge) {
        NetworkDraft draft = units.toDraft();
        new Regression(frame, units, 0, rows, new int[0], kernels).solve(0, new Ridge(0, 0, ridge), draft);
        return draft.toNetwork();
    }

    /** A given network, trained further. */
    Network refine(Network start) {
        return descend(start, Penalty.forNoise(frame.features, 1));
    }

    private Network scattered(Samples samples, int units) {
        SplittableRandom random = new SplittableRandom(context.seed() * 31 + fold);
        NetworkDraft draft = new NetworkDraft(frame.features, frame.targets);
        double[] widths = new double[frame.features];
        for (int unit = 0; unit < units; unit++) {
            Arrays.fill(
                    widths, Math.sqrt(SQUARED_WIDTH * frame.features) * StrictMath.exp(random.nextDouble(-0.4, 0.4)));
            draft.addUnit(samples.input(random.nextInt(samples.rows())), widths, new double[frame.targets]);
        }
        return draft.toNetwork();
    }

    private double meanSquare(Samples samples, Network network) {
        return samples.errors(network, kernels).stream()
                        .mapToDouble(error -> error * error)
                        .average()
                        .orElse(1)
                + 1e-20;
    }

    /** The prior's strengths are precisions, which the size of the errors turns into a penalty. */
    private Network descend(Network start, Penalty prior) {
        RunErrors runs = new RunErrors(frame, spans, kernels);
        Network best = start;
        double least = folds.loss(frame, best, fold);
        double noise = runs.squaredError(Parameters.of(start)) / Math.max(1, runs.count());
        if (!(noise < Folds.WORST * Folds.WORST)) {
            return start;
        }
        Refiner.Descent descent = context.role(Refiner.class)
                .start(Parameters.of(start), prior.times(Math.min(1, noise) + 1e-20), runs, context);
        for (int step = 0, idle = 0; step < RUN_STEPS && idle < PATIENCE && descent.step(); step++, idle++) {
            Network network = descent.parameters().toNetwork();
            double loss = folds.loss(frame, network, fold);
            if (loss < least) {
                least = loss;
                best = network;
                idle = 0;
            }
        }
        return best;
    }
}
