package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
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
        return feature < layout.lags() ? signals.measured[layout.place(feature)] : calendar.get(feature - layout.lags());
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
    int[] rows(int lead) {
        boolean[] lost = new boolean[signals.track.steps()];
        for (int j = -targets; j < features; j++) {
            double[] column = j < 0 ? output(j + targets) : measured(j);
            int back = j < 0 ? 0 : Math.min(back(j, lead), lost.length);
            Arrays.fill(lost, 0, back, true);
            for (int step = back; step < lost.length; step++) {
                lost[step] |= Double.isNaN(column[step - back]);
            }
        }
        return IntStream.range(0, lost.length).filter(step -> !lost[step]).toArray();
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
        Arrays.setAll(y, target -> Arrays.stream(rows).mapToDouble(row -> output(target)[row]).toArray());
        return Samples.of(x, y).withTimeOrder(true);
    }

    /** The lag table of some of the {@link #rows}, bit for bit as a lag window gives it. */
    Samples inUserUnits(int[] rows) {
        double[][] x = new double[rows.length][];
        double[][] y = new double[targets][rows.length];
        for (int i = 0; i < rows.length; i++) {
            int row = rows[i];
            Layout.Past past = (place, back) -> signals.transformed[place][row - back];
            x[i] = layout.features(past, signals.track.time(row), 0);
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
