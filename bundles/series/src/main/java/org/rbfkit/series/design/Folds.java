package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.model.Network;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.series.design.Run.Span;

/**
 * Blocks of the training steps, with runs in each. A candidate is judged on a block's runs by the network that it
 * fitted on the earlier rows; or, as a plant has no trend to give away, on all rows outside the block. All candidates
 * meet the same runs, whatever their lags and scale.
 */
final class Folds {
    private static final int MOST_FOLDS = 5;
    private static final int FREE_RUN_FOLDS = 4;
    /** The shares of the steps that lie before the first fold. */
    private static final double FORECASTS_FROM = 0.5;

    private static final double FREE_RUNS_FROM = 0.2;
    private static final int MOST_STEPS = 8_000;
    private static final int LONGEST_FREE_RUN = 800;
    private static final int FEWEST_RUNS = 12;
    /** A run that errs by more than so many spreads has diverged, and it does not matter by how much. */
    static final double WORST = 30;

    private final Track track;
    private final Kernels kernels;
    private final int[] cuts;
    private final int length;
    private final List<List<Span>> runs = new ArrayList<>();
    private final double[] spreads;

    /** Folds of the later steps, none before {@code earliest}, for a horizon or, if that is 0, for a free run. */
    Folds(Track track, int earliest, int horizon, Kernels kernels) {
        this.track = track;
        this.kernels = kernels;
        int[] measured = track.measured();
        int first = Math.max(
                Math.max(1, earliest),
                measured[(int) (measured.length * (horizon > 0 ? FORECASTS_FROM : FREE_RUNS_FROM))]);
        int[] steps = Arrays.stream(measured).filter(step -> step >= first).toArray();
        int count = Math.max(
                2, Math.min(horizon > 0 ? MOST_FOLDS : FREE_RUN_FOLDS, steps.length / Math.max(2, 2 * horizon)));
        cuts = IntStream.rangeClosed(0, count)
                .map(fold -> fold == count || steps.length == 0
                        ? track.steps()
                        : steps[(int) ((long) fold * steps.length / count)])
                .toArray();
        length = horizon > 0 ? horizon : Math.max(1, Math.min(LONGEST_FREE_RUN, (track.steps() - first) / count + 1));
        for (int fold = 0; fold < count; fold++) {
            runs.add(horizon > 0 ? origins(fold, count) : tiles(fold, count));
        }
        spreads = IntStream.range(0, track.targets()).mapToDouble(track::spread).toArray();
    }

    private List<Span> origins(int fold, int count) {
        int end = cuts[fold + 1];
        int last = Math.max(end - length, (cuts[fold] + end - 1) / 2);
        int[] starts =
                IntStream.rangeClosed(cuts[fold], Math.min(last, end - 1)).toArray();
        int[] measured = Arrays.stream(starts)
                .filter(start -> start > 0 && track.isMeasured(start - 1))
                .toArray();
        int[] chosen = spread(
                2 * measured.length > starts.length ? measured : starts,
                Math.max(FEWEST_RUNS, MOST_STEPS / count / length));
        return Arrays.stream(chosen)
                .mapToObj(start -> new Span(start, Math.min(length, end - start)))
                .toList();
    }

    private List<Span> tiles(int fold, int count) {
        List<Span> tiles = tiles(track, cuts[fold], cuts[fold + 1], length);
        return Arrays.stream(
                        spread(IntStream.range(0, tiles.size()).toArray(), Math.max(1, MOST_STEPS / count / length)))
                .mapToObj(tiles::get)
                .toList();
    }

    /** Spans of at most {@code longest} steps that cover the steps between two, but for those of an outage. */
    static List<Span> tiles(Track track, int from, int to, int longest) {
        List<Span> tiles = new ArrayList<>();
        int start = from;
        for (int step = from; step <= to; step++) {
            boolean outage = step == to || track.isOutage(step);
            if (outage || step - start == longest) {
                if (step > start) {
                    tiles.add(new Span(start, step - start));
                }
                start = outage ? step + 1 : step;
            }
        }
        return tiles;
    }

    /** At most so many of the values, evenly spread but at no fixed period that a season could share. */
    static int[] spread(int[] values, int most) {
        if (values.length <= most) {
            return values;
        }
        double stride = (double) values.length / most;
        return IntStream.range(0, most)
                .map(i -> values[(int) (stride * (i + (i * 0.618034) % 1 * (1 - 1 / stride)))])
                .toArray();
    }

    int count() {
        return runs.size();
    }

    /** How many runs the folds have room for side by side, which is how much they can tell. */
    double independentRuns() {
        return (double) (cuts[count()] - cuts[0]) / length;
    }

    /** The first step of a fold, or the end of the last. */
    int cut(int fold) {
        return cuts[fold];
    }

    /** The errors on a fold's runs, in spreads of their targets. They stand in the same order for every frame. */
    double[] errors(Frame frame, Network network, int fold) {
        Run run = new Run(frame, length);
        double[] errors = new double[runs.get(fold).size() * length * frame.targets];
        int count = 0;
        for (Span span : runs.get(fold)) {
            run.over(span, network, kernels);
            for (int target = 0; target < frame.targets; target++) {
                for (int i = 0; i < span.length(); i++) {
                    double truth = track.target(target, span.start() + i);
                    if (!Double.isNaN(truth)) {
                        double error = (truth - frame.signals.toUser(target, run.levels[target][i])) / spreads[target];
                        errors[count++] = Math.abs(error) < WORST ? error : WORST;
                    }
                }
            }
        }
        return Arrays.copyOf(errors, count);
    }

    /** The loss over all folds, of a network that has seen them. */
    double loss(Frame frame, Network network) {
        return Candidate.meanSquare(IntStream.range(0, count())
                .mapToObj(fold -> errors(frame, network, fold))
                .toList());
    }

    /** The mean square of {@link #errors}. */
    double loss(Frame frame, Network network, int fold) {
        double[] errors = errors(frame, network, fold);
        return kernels.dot(errors, 0, errors, 0, errors.length) / Math.max(1, errors.length);
    }
}
