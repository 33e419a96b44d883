package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.series.design.Regression.Ridge;

/** Tries linear models on many frames, and averages the good ones. */
final class LinearSearch {
    private static final int MOST_MEMBERS = 10;
    private static final double LEAST_WEIGHT = 0.1;
    /** Losses below this are rounding, so the simplest model wins. */
    private static final double EXACT = 1e-16;
    /** What a model that loses all rows to gaps would have added to its loss, as a share. */
    private static final double COST_OF_LOST_ROWS = 0.2;

    private final Folds folds;
    private final Context context;
    private final List<Candidate> plain = new ArrayList<>();
    private final List<Candidate> fading = new ArrayList<>();

    LinearSearch(Folds folds, Context context) {
        this.folds = folds;
        this.context = context;
    }

    static boolean isExact(Candidate candidate) {
        return candidate.loss() < 1000 * EXACT && candidate.errors().stream().anyMatch(fold -> fold.length > 0);
    }

    /** Tries least squares on each frame; on differences, with and without drift. Returns the least cost. */
    double tryFrames(List<Frame> frames) {
        List<Candidate> tried = context
                .inParallel(frames.size(), i -> {
                    Frame frame = frames.get(i);
                    List<Ridge> ridges = frame.signals.differences.isEmpty()
                            ? List.of(Ridge.NONE)
                            : List.of(Ridge.NO_CONSTANT, Ridge.NONE);
                    return Trials.of(frame, Trials.noUnits(frame), ridges, folds, context.kernels());
                })
                .stream()
                .flatMap(List::stream)
                .toList();
        plain.addAll(tried);
        return tried.stream().mapToDouble(LinearSearch::cost).min().orElse(Double.POSITIVE_INFINITY);
    }

    void tryFadingMemory(Frame scale) {
        fading.addAll(FadingMemory.of(scale, folds, context.kernels()));
    }

    private static double cost(Candidate candidate) {
        Frame frame = candidate.frame();
        return (candidate.loss() + EXACT * (frame.features + frame.layout.depth()))
                * (1 + COST_OF_LOST_ROWS * frame.lostShare());
    }

    /** The least-squares models, best first. */
    List<Candidate> ranked() {
        return plain.stream()
                .sorted(Comparator.comparingDouble(LinearSearch::cost))
                .toList();
    }

    /** The mean of the good models on the best one's transform. */
    Candidate mean() {
        Frame best = members(frame -> true).get(0).frame();
        return mean(frame -> frame.signals.transform == best.signals.transform);
    }

    /** The mean of the good models among some, each weighted by how well it did. There must be one. */
    Candidate mean(Predicate<Frame> among) {
        List<Candidate> members = members(among);
        Candidate best = members.get(0);
        // The more runs there are to judge by, the more a small lead counts.
        double sharpness = folds.independentRuns();
        double[] weights = members.stream()
                .limit(isExact(best) ? 1 : MOST_MEMBERS)
                .mapToDouble(member -> StrictMath.pow(cost(best) / cost(member), sharpness))
                .filter(weight -> weight > LEAST_WEIGHT)
                .toArray();
        double sum = Arrays.stream(weights).sum();
        Arrays.setAll(weights, i -> weights[i] / sum);
        return Blend.ifSound(members.subList(0, weights.length), weights, folds);
    }

    private List<Candidate> members(Predicate<Frame> among) {
        return Stream.concat(plain.stream(), fading.stream())
                .filter(candidate -> among.test(candidate.frame()))
                .sorted(Comparator.comparingDouble(LinearSearch::cost))
                .limit(MOST_MEMBERS)
                .toList();
    }
}
