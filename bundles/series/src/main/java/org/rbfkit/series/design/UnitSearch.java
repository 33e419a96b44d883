package org.rbfkit.series.design;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.series.design.Regression.Ridge;

/** Finds the frames on which units help, by cheap networks whose units stand on rows and are not trained. */
final class UnitSearch {
    private static final int MOST_UNITS = 80;
    /** The squared widths that are tried, for each feature. */
    private static final double[] SQUARED_WIDTHS = {1.5, 8};

    static final List<Ridge> RIDGES = DoubleStream.of(1e-7, 1e-4, 0.03, 1)
            .mapToObj(ridge -> new Ridge(0, ridge, ridge))
            .toList();

    private UnitSearch() {}

    /** The best such network for each frame, best first. */
    static List<Candidate> rank(List<Frame> frames, int mostUnits, Folds folds, Context context) {
        List<Candidate> ranked = context
                .inParallel(frames.size(), i -> best(frames.get(i), Math.min(MOST_UNITS, mostUnits), folds, context))
                .stream()
                .sorted(Comparator.comparingDouble(Candidate::loss))
                .toList();
        return ranked;
    }

    private static Candidate best(Frame frame, int mostUnits, Folds folds, Context context) {
        int[] rows = frame.rows();
        Samples centres = frame.samples(Folds.spread(rows, Math.max(1, Math.min(mostUnits, rows.length / 4))), 0);
        return DoubleStream.of(SQUARED_WIDTHS)
                .mapToObj(squared -> units(centres, Math.sqrt(squared * frame.features)))
                .flatMap(units -> Trials.of(frame, units, RIDGES, folds, context.kernels()).stream())
                .min(Comparator.comparingDouble(Candidate::loss))
                .orElseThrow();
    }

    private static Network units(Samples centres, double width) {
        NetworkDraft draft = new NetworkDraft(centres.inputs(), centres.outputs());
        double[] widths = new double[centres.inputs()];
        Arrays.fill(widths, width);
        IntStream.range(0, centres.rows())
                .forEach(row -> draft.addUnit(centres.input(row), widths, new double[centres.outputs()]));
        return draft.toNetwork();
    }
}
