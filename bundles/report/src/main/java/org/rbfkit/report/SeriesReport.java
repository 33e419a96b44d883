package org.rbfkit.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.report.Trace.Point;
import org.rbfkit.report.page.Axis;
import org.rbfkit.report.page.Card;
import org.rbfkit.report.page.Page;
import org.rbfkit.report.page.Plot;
import org.rbfkit.report.page.Plot.Style;
import org.rbfkit.report.page.Tone;
import org.rbfkit.report.page.Verdict;
import org.rbfkit.series.Errors;
import org.rbfkit.series.Forecast;
import org.rbfkit.series.SeriesFit;
import org.rbfkit.series.SeriesScore;
import org.rbfkit.series.Simulation;

/**
 * The reports of models with lags.
 *
 * <pre>{@code
 * SeriesFit fit = series.fit(table, Options.DEFAULT, SeriesOptions.forHorizon(24));
 * Report report = SeriesReport.ofForecast(fit, 0.9, level -> series.forecast(fit.model(), table, 24, level));
 * }</pre>
 */
public final class SeriesReport {
    private static final String SEASONAL = "seasonal naive";
    private static final double INNER_LEVEL = 0.5;

    private SeriesReport() {}

    /** The report of a fit to the rows of the named source. */
    public static Report ofFit(SeriesFit fit, String source) {
        ModelParts parts = new ModelParts(fit.model());
        Page page = parts.page("fit", source);
        addScores(page, fit);
        parts.addInputs(page);
        return new Report(page);
    }

    /**
     * The report of a forecast.
     *
     * @param fit how the model was fitted; without it there is no verdict
     * @param level the level of the fan's outer interval
     * @param forecaster gives the forecast with intervals of any level
     */
    public static Report ofForecast(@Nullable SeriesFit fit, double level, DoubleFunction<Forecast> forecaster) {
        Forecast forecast = forecaster.apply(level);
        double inner = level > INNER_LEVEL ? INNER_LEVEL : level / 2;
        Fan fan = new Fan(forecast, level, forecaster.apply(inner), inner);
        Recipe recipe = forecast.model().recipe();
        ModelParts parts = new ModelParts(forecast.model());
        Page page = parts.page("forecast", forecast.history().source());
        for (int target = 0; target < ModelParts.shownTargets(recipe); target++) {
            page.section(ModelParts.titled("Forecast", recipe, target), fan.cards(target));
        }
        if (fit == null) {
            String why = "It may have learned these very rows. The report of its fit compares it with the baselines.";
            page.verdict(new Verdict(Tone.NEUTRAL, "A saved model is not scored here", why, List.of()));
        } else {
            addScores(page, fit);
        }
        parts.addInputs(page);
        return new Report(page.notes(forecast.notes()));
    }

    /** The report of a free run on the rows of the named source, with intervals of this level. */
    public static Report ofSimulation(Simulation run, String source, double level) {
        Recipe recipe = run.model().recipe();
        ModelParts parts = new ModelParts(run.model());
        Page page = parts.page("simulate", source)
                .fact("Rows", Integer.toString(run.steps().size()));
        for (int target = 0;
                target < ModelParts.shownTargets(recipe) && !run.steps().isEmpty();
                target++) {
            addRun(page, run, target, level);
        }
        parts.addInputs(page);
        return new Report(page.notes(run.notes()));
    }

    private static void addRun(Page page, Simulation run, int target, double level) {
        Recipe recipe = run.model().recipe();
        boolean timed = run.steps().stream().anyMatch(step -> step.timeText() != null);
        Clock clock = Clock.of(recipe, run.steps().get(0).time(), timed);
        List<Point> all = run.steps().stream()
                .map(step -> Point.of(
                        clock.place(step.time()),
                        step.measured().get(target),
                        step.predictions().get(target)))
                .sorted(Comparator.comparingDouble(Point::at))
                .toList();
        Trace trace = new Trace(recipe.targetNames().get(target), level);
        List<Point> points = Trace.thinned(all);
        List<Card> cards = new ArrayList<>();
        cards.add(
                trace.inOrder("From the inputs alone", Trace.sampled(points.size(), all.size()), points, clock.axis()));
        if (all.size() > points.size()) {
            cards.add(trace.inOrder("The latest rows", "", Trace.latest(all, Trace.CLOSE_UP), clock.axis()));
        }
        cards.addAll(trace.residualsInOrder(points, clock.axis()));
        long scored =
                all.stream().filter(point -> !Double.isNaN(point.residual())).count();
        trace.addCoverage(page, all.stream().filter(Point::isCovered).count(), scored);
        page.verdict(freeRun(recipe, all).verdict(target, List.of()))
                .section(ModelParts.titled("Free run", recipe, target), cards);
    }

    /** The baselines hold the last value of the warm-up, or know the mean of the whole run beforehand. */
    private static Comparison freeRun(Recipe recipe, List<Point> points) {
        List<Point> scored =
                points.stream().filter(point -> !Double.isNaN(point.residual())).toList();
        double held = points.stream()
                .takeWhile(point -> Double.isNaN(point.predicted()))
                .map(Point::truth)
                .reduce(Double.NaN, (earlier, later) -> later.isNaN() ? earlier : later);
        double mean = scored.stream().mapToDouble(Point::truth).average().orElse(Double.NaN);
        return new Comparison(
                        recipe,
                        "in a free run of " + Figures.count(scored.size(), "row"),
                        error(scored, Point::predicted))
                .beside(Comparison.LAST_VALUE, error(scored, point -> held))
                .beside(Comparison.constant(recipe), error(scored, point -> mean));
    }

    private static double error(List<Point> points, ToDoubleFunction<Point> answer) {
        return Math.sqrt(points.stream()
                .mapToDouble(point -> Math.pow(point.truth() - answer.applyAsDouble(point), 2))
                .average()
                .orElse(Double.NaN));
    }

    private static void addScores(Page page, SeriesFit fit) {
        Recipe recipe = fit.model().recipe();
        int horizon = recipe.requireSeries().horizon();
        page.fact("Rows", fit.rows() + " used, " + fit.skipped() + " skipped, " + fit.lost() + " lost to gaps")
                .notes(fit.notes());
        boolean tested = !fit.test().isEmpty();
        List<SeriesScore> scores = tested ? fit.test() : fit.heldOut();
        String where = tested ? " on the test rows" : " on later rows";
        String reach =
                horizon == 0 ? "in a free run" : horizon == 1 ? "one step ahead" : "1 to " + horizon + " steps ahead";
        for (int target = 0; target < Math.min(scores.size(), ModelParts.shownTargets(recipe)); target++) {
            SeriesScore score = scores.get(target);
            List<Comparison> further =
                    horizon == 1 ? List.of() : List.of(comparison(recipe, "one step ahead", score.oneStep()));
            page.verdict(comparison(recipe, reach + where, score.multiStep()).verdict(target, further))
                    .section(
                            ModelParts.titled(
                                    tested ? "The test rows" : "Rows that the model had not seen", recipe, target),
                            cards(recipe, score));
        }
    }

    private static Comparison comparison(Recipe recipe, String rows, Errors errors) {
        return new Comparison(recipe, rows, errors.model())
                .beside(Comparison.LINEAR, errors.linear())
                .beside(SEASONAL, errors.seasonalNaive())
                .beside(Comparison.LAST_VALUE, errors.lastValue());
    }

    private static List<Card> cards(Recipe recipe, SeriesScore score) {
        if (score.points().isEmpty()) {
            return List.of();
        }
        Clock clock = Clock.of(recipe, score.points().get(0).time(), true);
        List<Point> points = Trace.latest(endToEnd(score.points()), Trace.MOST_POINTS).stream()
                .map(point ->
                        new Point(clock.place(point.time()), point.truth(), point.model(), Double.NaN, Double.NaN))
                .toList();
        Trace trace = new Trace(score.target(), Double.NaN);
        int horizon = score.byStep().size();
        List<Card> cards = new ArrayList<>();
        String caption = horizon > 1 ? "Forecasts of " + horizon + " steps, laid end to end." : "";
        cards.add(trace.inOrder("Measured and predicted", caption, points, clock.axis()));
        if (horizon > 1) {
            cards.add(byStep(score.byStep()));
        }
        cards.addAll(trace.residualsInOrder(points, clock.axis()));
        return cards;
    }

    /** The points of the runs that begin after the one kept before them has ended. */
    private static List<SeriesScore.Point> endToEnd(List<SeriesScore.Point> points) {
        List<SeriesScore.Point> kept = new ArrayList<>();
        boolean keeping = true;
        for (int i = 0; i < points.size(); i++) {
            SeriesScore.Point point = points.get(i);
            if (i > 0 && point.ahead() <= points.get(i - 1).ahead()) {
                keeping = point.time() > kept.get(kept.size() - 1).time();
            }
            if (keeping) {
                kept.add(point);
            }
        }
        return kept;
    }

    private static Card byStep(List<Errors> errors) {
        List<Integer> steps =
                Trace.thinned(IntStream.range(0, errors.size()).boxed().toList());
        Plot<Integer> plot = Plot.of(
                        steps,
                        i -> i + 1,
                        Axis.of("steps ahead"),
                        Axis.of("RMSE").covering(0.0))
                .add(Comparison.LAST_VALUE, Style.LINE, 1, i -> errors.get(i).lastValue())
                .add(SEASONAL, Style.LINE, 2, i -> errors.get(i).seasonalNaive())
                .add(
                        Comparison.LINEAR,
                        Style.DASHED,
                        Plot.MUTED,
                        i -> errors.get(i).linear())
                .add(
                        Comparison.MODEL,
                        Style.LINE,
                        Plot.ACCENT,
                        i -> errors.get(i).model());
        return Card.of(Card.Size.THIRD, "Error by horizon", "", plot);
    }
}
