package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.series.design.Regression.Ridge;

/** Tries linear models on many frames, and averages the good ones. */
final class LinearSearch {
    private static final int MOST_MEMBERS = (int) Knob.of("members", 10);
    /** Below this share of the spread, errors are rounding, and the simplest model wins. */
    static final double EXACT = 1e-18;

    private final List<Candidate> ranked;
    private final double sharpness;

    LinearSearch(List<Frame> frames, Folds folds, Context context) {
        List<Candidate> all = new ArrayList<>();
        context.inParallel(frames.size(), i -> {
                    Frame frame = frames.get(i);
                    return Trials.of(frame, Trials.noUnits(frame), ridges(frame), folds, context.kernels());
                })
                .forEach(all::addAll);
        ranked = all.stream().sorted(Comparator.comparingDouble(LinearSearch::cost)).toList();
        sharpness = Knob.of("eta", 1) * Math.pow(folds.independentRuns(), Knob.of("etapow", 1));
        ranked.stream().limit(6).forEach(c -> Knob.log("lin %.5f %s b=%.3g", Math.sqrt(c.loss()), c.frame().series.describe(), c.network().bias(0)));
    }

    private static double cost(Candidate candidate) {
        return candidate.loss() + EXACT * (candidate.frame().features + candidate.frame().layout.depth());
    }

    private static List<Ridge> ridges(Frame frame) {
        List<Ridge> ridges = new ArrayList<>(List.of(Ridge.NONE));
        double r = Knob.of("ridge", 0);
        if (r > 0) ridges.add(new Ridge(0, r * frame.features, 0));
        if (!frame.signals.differences.isEmpty()) {
            ridges.add(new Ridge(Double.POSITIVE_INFINITY, 0, 0));
            if (r > 0) ridges.add(new Ridge(Double.POSITIVE_INFINITY, r * frame.features, 0));
        }
        return ridges;
    }

    Candidate best() {
        return ranked.get(0);
    }

    /** The mean of those candidates that can be blended with a frame, weighted by how well each did. */
    Candidate mean(Frame beside, boolean forUnits) {
        List<Candidate> members = ranked.stream()
                .filter(c -> forUnits ? Blend.admits(beside, c.frame()) : c.frame().signals.transform == beside.signals.transform)
                .limit(MOST_MEMBERS)
                .toList();
        double least = cost(members.get(0));
        double[] weights = members.stream()
                .mapToDouble(member -> StrictMath.pow(least / cost(member), sharpness))
                .filter(weight -> weight > 0.1)
                .limit(members.get(0).loss() < 1e6 * EXACT ? 1 : MOST_MEMBERS)
                .toArray();
        double sum = java.util.Arrays.stream(weights).sum();
        java.util.Arrays.setAll(weights, i -> weights[i] / sum);
        return Blend.of(members.subList(0, weights.length), weights);
    }
}
