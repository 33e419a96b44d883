package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.role.SelectionRule;
import org.rbfkit.model.role.SubsetSelector;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.series.design.Regression.Ridge;

/** Finds the frames on which units help, by cheap networks whose units stand on rows and are not trained. */
final class UnitSearch {
    private static final int MOST_UNITS = 80;
    /** The squared widths that are tried, for each feature. */
    private static final double[] SQUARED_WIDTHS = {1.5, 8};

    private static final double[] SELECTED_SQUARED_WIDTHS = {0.4, 1, 2.5};
    private static final int MOST_SELECTED = 200;
    private static final int MOST_CANDIDATES = 3_000;
    private static final double SELECTION_RIDGE = 1e-6;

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

    /**
     * The best of a few larger networks whose units are picked by orthogonal least squares. That puts some on rare
     * events, which a strategy may take for outliers, but on which a long forecast depends.
     */
    static Candidate selected(Frame frame, int mostUnits, Folds folds, Context context) {
        Samples samples = frame.samples(Folds.spread(frame.rows(), MOST_CANDIDATES), 0);
        SubsetSelector.Pool pool = context.role(SubsetSelector.class).pool(samples, context);
        int count = Math.max(1, Math.min(Math.min(MOST_SELECTED, mostUnits), samples.rows() / 2));
        SelectionRule rule = new SelectionRule(OptionalDouble.of(SELECTION_RIDGE), count, 0, true);
        List<Candidate> tried = new ArrayList<>();
        for (double squared : SELECTED_SQUARED_WIDTHS) {
            Network units = pool.withRho(squared * frame.features).select(rule).network();
            tried.addAll(Trials.of(frame, units, RIDGES, folds, context.kernels()));
        }
        return Collections.min(tried, Comparator.comparingDouble(Candidate::loss));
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
