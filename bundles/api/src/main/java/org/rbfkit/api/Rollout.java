package org.rbfkit.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.rbfkit.api.series.LagWindow;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.model.Finite;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.Statistics;

/**
 * A model running on its own predictions, one step at a time. Made by {@link Forecaster}. Not thread-safe.
 *
 * <p>A twin of the run gets a small shock at its first step. How the model passes that on shows how errors add up
 * beyond the steps for which they were measured, and whether the run is unstable.
 */
public final class Rollout {
    /** The shock, as a share of a target's spread. */
    private static final double SHOCK = 1e-4;
    /** An output so many times its range beyond that range has diverged, whatever the cause. */
    private static final double LOST = 1000;
    /** So has one that is this far out, if the shock has grown faster than {@link #UNSTABLE} times the steps. */
    private static final double ASTRAY = 3;

    private static final double UNSTABLE = 20;
    /** In a chaotic run the shock grows without end, but an interval need never be wider than so many spreads. */
    private static final double WIDEST = 4;

    private final Forecaster forecaster;
    private final SeriesRecipe series;
    private final boolean forecasting;
    private final LagWindow window;
    private final LagWindow twin;
    private final Statistics seen;
    private final double[] echoes;
    private final double[] echoesWhenLastMeasured;
    private final double[] growths;
    private final double[] halfWidths;
    private long step;

    Rollout(Forecaster forecaster, LagWindow start, boolean forecasting) {
        this.forecaster = forecaster;
        this.series = start.layout().series();
        this.forecasting = forecasting;
        window = start.copy();
        twin = start.copy();
        seen = forecaster.model().experience().targets();
        echoes = new double[seen.columns()];
        echoesWhenLastMeasured = new double[seen.columns()];
        growths = new double[seen.columns()];
        halfWidths = new double[seen.columns()];
    }

    /**
     * The next step's predictions.
     *
     * @param time a later time, or NaN for the next step
     * @param inputs NaN for each that is not known; it keeps its last value
     * @throws DivergenceException if the run has run away
     */
    public List<Prediction> next(double time, double[] inputs) {
        int lead = forecasting ? (int) (step % series.leads()) : 0;
        double[] row = forecasting ? held(inputs) : inputs;
        window.advance(time, row, forecaster::estimate);
        twin.advance(time, row, forecaster::estimate);
        double[] x = forecaster.features(window, lead);
        double[] outputs = forecaster.outputs(x, lead);
        double[] values = forecaster.values(window, outputs);
        if (step == 0 && Arrays.stream(values).anyMatch(Double::isNaN)) {
            return Collections.nCopies(values.length, Prediction.none(Status.WARMING_UP));
        }
        double[] shocked = forecaster.values(twin, forecaster.outputs(forecaster.features(twin, lead), lead));
        Status status = forecaster.status(window, lead, x);
        step++;
        List<Prediction> predictions = new ArrayList<>();
        for (int target = 0; target < values.length; target++) {
            double shock = SHOCK * Scaling.scale(seen, target);
            shocked[target] += step == 1 ? shock : 0;
            double echo = Math.abs(shocked[target] - values[target]) / shock;
            requireBounded(target, outputs[target], values[target], echo);
            growths[target] = grow(target, x, echo);
            double half = forecaster.halfWidth(target, x, growths[target]);
            halfWidths[target] = forecasting ? Math.max(half, halfWidths[target]) : half;
            predictions.add(forecaster.prediction(status, target, values[target], halfWidths[target]));
        }
        window.settle(0, values);
        twin.settle(0, shocked);
        return predictions;
    }

    /** How much wider than one step's a target's interval has grown by the latest step. */
    public double growth(int target) {
        return growths[target];
    }

    /** A model made to forecast was judged with such inputs held, so that is not imputing them. */
    private double[] held(double[] inputs) {
        double[] row = inputs.clone();
        for (int place = 0; place < Math.min(row.length, window.layout().inputs()); place++) {
            boolean ahead = series.future().contains(window.layout().column(place));
            if (Double.isNaN(row[place]) && series.horizon() > 0 && !ahead) {
                row[place] = window.value(place, 0);
            }
        }
        return row;
    }

    private double grow(int target, double[] x, double echo) {
        echoes[target] += step == 1 ? 1 : echo * echo;
        if (step <= Math.max(1, forecaster.measuredSteps(target))) {
            echoesWhenLastMeasured[target] = echoes[target];
        }
        double measured = forecaster.measuredGrowth(target, step);
        double growth = measured * Math.sqrt(echoes[target] / echoesWhenLastMeasured[target]);
        if (forecaster.model().network().units() == 0 || !series.differences().isEmpty()) {
            return growth;
        }
        double widest = WIDEST * seen.deviation(target) / forecaster.halfWidth(target, x, 1);
        return growth > widest ? Math.max(measured, widest) : growth;
    }

    private void requireBounded(int target, double output, double value, double echo) {
        double range = Math.max(seen.max(target) - seen.min(target), Scaling.scale(seen, target));
        double excess = Math.max(output - seen.max(target), seen.min(target) - output) / range;
        boolean unstable = excess > ASTRAY && echo > UNSTABLE * (double) step;
        if (excess > LOST || unstable || !Finite.isUsable(series.transform().undo(value))) {
            throw new DivergenceException(
                    forecaster.model().recipe().targetNames().get(target), step);
        }
    }
}
