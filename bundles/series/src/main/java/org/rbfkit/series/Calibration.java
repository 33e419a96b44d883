package org.rbfkit.series;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.api.DivergenceException;
import org.rbfkit.api.Forecaster;
import org.rbfkit.api.Model;
import org.rbfkit.api.Rollout;
import org.rbfkit.api.experience.Experience;
import org.rbfkit.api.series.LagWindow;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.series.SeriesScore.Point;

/**
 * Gives a model the sizes of the held-out errors. One step's errors set the intervals' width. Its growth is a blend of
 * what was measured at each step and of what the model itself implies, as few runs say little.
 */
final class Calibration {
    private static final int FREE_RUN_STEPS = 200;
    /** The measured growth has half the say once the held-out rows span so many horizons. */
    private static final double TRUSTED_RUNS = 2;

    private static final double MOST_MEASURED_SHARE = 0.9;
    private static final double MOST_GROWTH = 1e20;

    private final Model model;
    private final SeriesRecipe series;
    private final Backtest heldOut;

    Calibration(Model model, Backtest heldOut) {
        this.model = model;
        this.series = model.recipe().requireSeries();
        this.heldOut = heldOut;
    }

    Model calibrated(Timeline timeline) {
        int targets = model.recipe().outputs();
        List<double[]> errors = IntStream.range(0, targets)
                .mapToObj(target -> sizes(heldOut.oneStep.get(target)))
                .toList();
        int count = errors.stream().mapToInt(sizes -> sizes.length).min().orElse(0);
        List<double[]> rows = IntStream.range(0, count)
                .mapToObj(
                        row -> errors.stream().mapToDouble(sizes -> sizes[row]).toArray())
                .toList();
        Experience experience = model.experience()
                .withErrors(rows.stream().map(row -> new double[targets]).toList(), rows, false);

        Model sized = new Model(model.recipe(), model.network(), experience, model.provenance(), model.kernels());
        double[][] implied = implied(sized.recursive(), timeline);
        List<List<Double>> growth = new ArrayList<>();
        for (int target = 0; target < targets; target++) {
            double oneStep = typical(errors.get(target));
            List<Point> points = heldOut.multiStep.get(target);
            double[] blend = series.horizon() == 0
                    ? stretched(implied[target], ratio(typical(sizes(points)), oneStep))
                    : blended(implied[target], points, oneStep, count);
            growth.add(Arrays.stream(blend).boxed().toList());
        }
        return sized.withRecipe(model.recipe().withSeries(series.withGrowth(growth)));
    }

    private double[] sizes(List<Point> points) {
        return points.stream()
                .mapToDouble(point -> size(
                        series.transform().apply(point.truth()),
                        series.transform().apply(point.model())))
                .filter(Double::isFinite)
                .toArray();
    }

    /** Never less than rounding, so that later errors can be multiples of an exact first step's. */
    private static double size(double truth, double predicted) {
        return Math.max(Math.abs(truth - predicted), Math.ulp(truth));
    }

    /** The mean of the sizes about the 90th percentile, which is steadier than that alone and as blind to outliers. */
    private static double typical(double[] sizes) {
        return Arrays.stream(sizes)
                .sorted()
                .limit((long) Math.ceil(0.96 * sizes.length))
                .skip((long) (0.8 * sizes.length))
                .average()
                .orElse(Double.NaN);
    }

    /** NaN if it is not known. */
    private static double ratio(double size, double oneStep) {
        return oneStep > 0 ? Math.max(1, Math.min(MOST_GROWTH, size / oneStep)) : Double.NaN;
    }

    /** By target and step, the growth of the intervals that the model gives by itself after the last row. */
    private double[][] implied(Model recursive, Timeline timeline) {
        int steps = series.horizon() == 0 ? FREE_RUN_STEPS : series.horizon();
        double[][] growth = new double[model.recipe().outputs()][steps];
        Arrays.stream(growth).forEach(row -> Arrays.setAll(row, step -> Math.sqrt(step + 1.0)));
        Forecaster forecaster = new Forecaster(recursive, Model.DEFAULT_LEVEL);
        LagWindow window = timeline.window(recursive, timeline.measured());
        Rollout rollout = forecaster.forecast(window);
        try {
            double[][] own = new double[growth.length][steps];
            for (int step = 0; step < steps; step++) {
                rollout.next(Double.NaN, window.layout().unknownInputs());
                for (int target = 0; target < own.length; target++) {
                    own[target][step] = Math.max(rollout.growth(target), step == 0 ? 1 : own[target][step - 1]);
                }
            }
            return own;
        } catch (DivergenceException e) {
            return growth;
        }
    }

    /** The implied growth, stretched so that it ends where the free run's error lies. */
    private static double[] stretched(double[] implied, double end) {
        double last = implied[implied.length - 1];
        if (Double.isNaN(end)) {
            return implied;
        }
        if (last == 1) {
            return new double[] {1, end};
        }
        return Arrays.stream(implied)
                .map(growth -> 1 + (end - 1) * (growth - 1) / (last - 1))
                .toArray();
    }

    private double[] blended(double[] implied, List<Point> points, double oneStep, int rows) {
        List<List<Point>> byStep = SeriesScore.byStep(points, implied.length);
        double[] measured = new double[implied.length];
        for (int step = 0; step < measured.length; step++) {
            double ratio = ratio(typical(sizes(byStep.get(step))), oneStep);
            measured[step] = step == 0 || Double.isNaN(ratio) ? implied[step] : ratio;
        }
        rise(measured);
        double runs = (double) rows / implied.length;
        double share = Math.min(MOST_MEASURED_SHARE, runs / (runs + TRUSTED_RUNS));
        Arrays.setAll(
                measured,
                step -> Math.sqrt(
                        share * measured[step] * measured[step] + (1 - share) * implied[step] * implied[step]));
        return measured;
    }

    /** Makes the values rise, by pooling neighbours that fall: isotonic regression. */
    private static void rise(double[] values) {
        for (int last = 1; last < values.length; last++) {
            int first = last;
            double sum = values[last];
            while (first > 0 && values[first - 1] > sum / (last - first + 1)) {
                sum += values[--first];
            }
            Arrays.fill(values, first, last + 1, sum / (last - first + 1));
        }
    }
}
