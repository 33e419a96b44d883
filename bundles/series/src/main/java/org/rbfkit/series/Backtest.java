package org.rbfkit.series;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.api.DivergenceException;
import org.rbfkit.api.Forecaster;
import org.rbfkit.api.Model;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Rollout;
import org.rbfkit.api.series.LagWindow;
import org.rbfkit.api.series.Layout;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.series.SeriesScore.Point;
import org.rbfkit.series.design.Design;
import org.rbfkit.series.design.Track;

/** Runs a model and its baselines over the later steps of a track, just as a forecast or a simulation would. */
final class Backtest {
    private static final int MOST_ONE_STEP = 2_000;
    private static final int MOST_FORECAST_STEPS = 10_000;
    private static final int FEWEST_ORIGINS = 20;
    private static final int LONGEST_FREE_RUN = 50_000;

    private final Model model;
    private final Model linear;
    private final Layout layout;
    private final SeriesRecipe series;
    private final Track track;
    private final int from;

    /** By target, the points of one step ahead, and those of several steps or of a free run. */
    final List<List<Point>> oneStep;

    final List<List<Point>> multiStep;

    /** Predictions of {@code steps} steps, the first of which is {@code start}. */
    private record Run(int start, int steps) {}

    /** Scores the steps from {@code from} on. */
    Backtest(Design design, Track track, int from) {
        model = design.model();
        linear = design.linear();
        this.track = track;
        layout = model.recipe().layout();
        series = layout.series();
        this.from = Math.max(from, layout.depth());
        int horizon = series.horizon();
        oneStep = points(origins(1, MOST_ONE_STEP));
        multiStep = horizon == 1
                ? oneStep
                : points(
                        horizon == 0
                                ? freeRuns()
                                : origins(horizon, Math.max(FEWEST_ORIGINS, MOST_FORECAST_STEPS / horizon)));
    }

    List<SeriesScore> scores() {
        List<SeriesScore> scores = new ArrayList<>();
        for (int target = 0; target < track.targets(); target++) {
            List<Point> points = multiStep.get(target);
            scores.add(new SeriesScore(
                    model.recipe().targetNames().get(target),
                    SeriesScore.errors(oneStep.get(target)),
                    SeriesScore.errors(points),
                    SeriesScore.byStep(points, series.horizon()).stream()
                            .map(SeriesScore::errors)
                            .toList(),
                    points));
        }
        return scores;
    }

    /** Evenly spread runs that have room for all their steps. */
    private List<Run> origins(int steps, int most) {
        int[] starts = IntStream.range(from, Math.max(from + 1, track.steps() - steps + 1))
                .filter(start -> start < track.steps())
                .filter(start -> start == from || track.isMeasured(start + steps - 1))
                .toArray();
        int count = Math.min(starts.length, most);
        return IntStream.range(0, count)
                .map(i -> starts[(int) ((long) i * starts.length / count)])
                .mapToObj(start -> new Run(start, Math.min(steps, track.steps() - start)))
                .toList();
    }

    /** One run, but for outages: after each, another starts once there is a warm-up. */
    private List<Run> freeRuns() {
        List<Run> runs = new ArrayList<>();
        int end = Math.min(track.steps(), from + LONGEST_FREE_RUN);
        int start = from;
        for (int step = from; step <= end; step++) {
            if (step == end || track.isOutage(step)) {
                if (step > start) {
                    runs.add(new Run(start, step - start));
                }
                start = step + 1 + layout.depth();
            }
        }
        return runs.isEmpty() && end > from ? List.of(new Run(from, end - from)) : runs;
    }

    private List<List<Point>> points(List<Run> runs) {
        List<double[][]> ours = values(model, runs);
        List<double[][]> linears = linear.network().equals(model.network()) ? ours : values(linear, runs);
        List<List<Point>> all = new ArrayList<>();
        for (int target = 0; target < track.targets(); target++) {
            List<Point> points = new ArrayList<>();
            for (int r = 0; r < runs.size(); r++) {
                Run run = runs.get(r);
                double last = lastMeasured(target, run.start(), run.start(), 1);
                for (int i = 0; i < run.steps(); i++) {
                    int step = run.start() + i;
                    double truth = track.target(target, step);
                    if (!Double.isNaN(truth) && !Double.isNaN(ours.get(r)[i][target])) {
                        double seasonal = lastMeasured(target, step, run.start(), series.season());
                        points.add(new Point(
                                track.time(step),
                                i + 1,
                                truth,
                                ours.get(r)[i][target],
                                last,
                                seasonal,
                                linears.get(r)[i][target]));
                    }
                }
            }
            all.add(points);
        }
        return all;
    }

    /** The latest value before {@code start} that lies a whole number of periods before {@code step}. */
    private double lastMeasured(int target, int step, int start, int period) {
        if (period == 0) {
            return Double.NaN;
        }
        int earlier = step - ((step - start) / period + 1) * period;
        while (earlier >= 0 && Double.isNaN(track.target(target, earlier))) {
            earlier -= period;
        }
        return earlier < 0 ? Double.NaN : track.target(target, earlier);
    }

    /** By run, step and target, what a model predicts. */
    private List<double[][]> values(Model runner, List<Run> runs) {
        Forecaster forecaster = new Forecaster(runner, Model.DEFAULT_LEVEL);
        LagWindow window = new LagWindow(runner.recipe().layout(), 0);
        List<double[][]> values = new ArrayList<>();
        int step = Math.max(0, from - 2 * window.layout().depth() - MOST_ONE_STEP);
        for (Run run : runs) {
            for (; step < run.start(); step++) {
                window.advance(time(step), track.inputsAt(step), forecaster::estimate);
                window.measure(0, track.targetsAt(step));
            }
            values.add(values(series.horizon() == 0 ? forecaster.simulate(window) : forecaster.forecast(window), run));
        }
        return values;
    }

    private double[][] values(Rollout rollout, Run run) {
        double[][] values = new double[run.steps()][track.targets()];
        Arrays.stream(values).forEach(row -> Arrays.fill(row, Double.POSITIVE_INFINITY));
        try {
            for (int i = 0; i < values.length; i++) {
                values[i] = rollout.next(Double.NaN, knownAhead(run.start() + i)).stream()
                        .mapToDouble(Prediction::value)
                        .toArray();
            }
        } catch (DivergenceException e) {
            // The remaining steps stay infinite.
        }
        return values;
    }

    private double[] knownAhead(int step) {
        double[] inputs = track.inputsAt(step);
        for (int place = 0; place < inputs.length && series.horizon() > 0; place++) {
            inputs[place] = series.future().contains(layout.column(place)) ? inputs[place] : Double.NaN;
        }
        return inputs;
    }

    /** The track's own time where that is simply the next, so that neither a shortened gap nor a clock change counts. */
    private double time(int step) {
        return step == 0 || series.step().steps(track.time(step - 1), track.time(step)) > 0
                ? track.time(step)
                : Double.NaN;
    }
}
