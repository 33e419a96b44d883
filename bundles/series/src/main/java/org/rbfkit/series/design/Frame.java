package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.series.Cycle;
import org.rbfkit.api.series.Lags;
import org.rbfkit.api.series.Layout;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;

/** The lag table of some signals under one recipe, read straight from their columns. Its networks are standardised. */
final class Frame {
    final Signals signals;
    final Recipe recipe;
    final SeriesRecipe series;
    final Layout layout;
    final int features;
    final int targets;

    private final List<double[]> calendar = new ArrayList<>();
    private int @Nullable [] rows;

    Frame(Signals signals, Recipe unscaled) {
        this.signals = signals;
        series = unscaled.requireSeries().withScale(signals.transform, signals.differences);
        recipe = unscaled.withSeries(series);
        layout = recipe.layout();
        features = layout.features();
        targets = layout.targets();
        series.calendar().forEach(cycle -> calendar.addAll(Arrays.asList(signals.calendar(cycle, series.step()))));
    }

    Frame withLags(List<Lags> lags, List<Cycle> cycles) {
        return new Frame(signals, recipe.withSeries(series.withLags(lags, cycles)));
    }

    Frame withDirect(boolean direct) {
        return new Frame(signals, recipe.withSeries(series.withDirect(direct)));
    }

    /** The measured values that a feature reads, by step. */
    double[] measured(int feature) {
        return feature < layout.lags()
                ? signals.measured[layout.place(feature)]
                : calendar.get(feature - layout.lags());
    }

    double[] patched(int feature) {
        return feature < layout.lags() ? signals.patched[layout.place(feature)] : measured(feature);
    }

    int back(int feature, int lead) {
        return feature < layout.lags() ? layout.back(feature, lead) : 0;
    }

    /** The target that a feature reads, or a negative number. */
    int targetOf(int feature) {
        return feature < layout.lags() ? layout.place(feature) - layout.inputs() : -1;
    }

    /** Whether a feature's column is known during a run. */
    boolean isKnownAhead(int feature) {
        return feature >= layout.lags()
                || series.future().contains(layout.column(layout.place(feature)))
                || (series.horizon() == 0 && targetOf(feature) < 0);
    }

    /** What the network is to answer, by step. */
    double[] output(int target) {
        return signals.measured[layout.inputs() + target];
    }

    /** The steps whose targets and lags were all measured. */
    int[] allRows() {
        return complete(signals.track.measured(), 0);
    }

    /** The same; but of very many, an even sample. Do not change them. */
    synchronized int[] rows() {
        if (rows == null) {
            rows = rows(0);
        }
        return rows;
    }

    int[] rows(int lead) {
        return complete(signals.sampled, lead);
    }

    private int[] complete(int[] steps, int lead) {
        int[] kept = steps.clone();
        int count = kept.length;
        for (int j = -targets; j < features; j++) {
            double[] column = j < 0 ? output(j + targets) : measured(j);
            int back = j < 0 ? 0 : back(j, lead);
            int before = count;
            count = 0;
            for (int i = 0; i < before; i++) {
                if (kept[i] >= back && !Double.isNaN(column[kept[i] - back])) {
                    kept[count++] = kept[i];
                }
            }
        }
        return Arrays.copyOf(kept, count);
    }

    /** How many measured steps have lags that cross a gap or a missing value. */
    int lostRows() {
        return Math.max(0, late(signals.track.measured()) - allRows().length);
    }

    double lostShare() {
        return 1 - Math.min(1, (double) rows().length / Math.max(1, late(signals.sampled)));
    }

    private int late(int[] steps) {
        int found = Arrays.binarySearch(steps, layout.depth());
        return steps.length - (found < 0 ? -found - 1 : found);
    }

    /** The lag table of some of the {@link #rows}. */
    Samples samples(int[] rows, int lead) {
        double[][] x = new double[rows.length][features];
        for (int j = 0; j < features; j++) {
            double[] column = measured(j);
            int back = back(j, lead);
            for (int i = 0; i < rows.length; i++) {
                x[i][j] = column[rows[i] - back];
            }
        }
        double[][] y = new double[targets][];
        Arrays.setAll(
                y,
                target -> Arrays.stream(rows)
                        .mapToDouble(row -> output(target)[row])
                        .toArray());
        return Samples.of(x, y).withTimeOrder(true);
    }

    /** The lag table of some of the {@link #rows}, bit for bit as a lag window gives it. */
    Samples inUserUnits(int[] rows, int lead) {
        double[][] x = new double[rows.length][];
        double[][] y = new double[targets][rows.length];
        for (int i = 0; i < rows.length; i++) {
            int row = rows[i];
            Layout.Past past = (place, back) -> signals.transformed[place][row - back];
            x[i] = layout.features(past, signals.track.time(row), lead);
            double[] outputs = layout.outputs(past);
            for (int target = 0; target < targets; target++) {
                y[target][i] = outputs[target];
            }
        }
        return Samples.of(x, y).withTimeOrder(true);
    }

    /** From the user's units to the frame's, for a network with outputs for so many steps. */
    Scaling scaling(int leads) {
        return new Scaling(
                ofFeatures(signals.offsets, 0),
                ofFeatures(signals.scales, 1),
                ofOutputs(signals.offsets, leads),
                ofOutputs(signals.scales, leads));
    }

    Network toUser(Network network) {
        return scaling(series.leads()).toUser(network);
    }

    private double[] ofFeatures(double[] byPlace, double ofCalendar) {
        return IntStream.range(0, features)
                .mapToDouble(j -> j < layout.lags() ? byPlace[layout.place(j)] : ofCalendar)
                .toArray();
    }

    private double[] ofOutputs(double[] byPlace, int leads) {
        return IntStream.range(0, leads * targets)
                .mapToDouble(output -> byPlace[layout.inputs() + output % targets])
                .toArray();
    }
}
