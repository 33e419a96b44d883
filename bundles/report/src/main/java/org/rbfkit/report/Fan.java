package org.rbfkit.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.SampleReader;
import org.rbfkit.report.page.Axis;
import org.rbfkit.report.page.Card;
import org.rbfkit.report.page.Plot;
import org.rbfkit.report.page.Plot.Style;
import org.rbfkit.series.Forecast;
import org.rbfkit.series.Step;

/** The charts of one forecast, made at a wide and a narrow level, after the history that it continues. */
record Fan(Forecast wide, double wideLevel, Forecast narrow, double narrowLevel) {
    private static final int FEWEST_PAST_ROWS = 48;
    private static final int PAST_HORIZONS = 3;
    private static final Prediction NONE = Prediction.none(Status.OK);

    private record Point(double time, double measured, Prediction wide, Prediction narrow) {}

    List<Card> cards(int target) {
        Recipe recipe = wide.model().recipe();
        int horizon = wide.steps().size();
        List<Integer> rows = IntStream.range(0, wide.history().rows()).boxed().toList();
        List<Integer> recent = Trace.latest(
                rows,
                Math.max(
                        FEWEST_PAST_ROWS,
                        PAST_HORIZONS * Math.max(horizon, recipe.requireSeries().season())));
        List<Card> cards = new ArrayList<>();
        cards.add(Card.of(Card.Size.FULL, "The next " + Figures.count(horizon, "step"), "", plot(recent, target)));
        if (rows.size() > 2 * recent.size()) {
            String sampled = Trace.sampled(Math.min(rows.size(), Trace.MOST_POINTS), rows.size());
            cards.add(Card.of(Card.Size.FULL, "The whole series", sampled, plot(rows, target)));
        }
        return cards;
    }

    private Plot<Point> plot(List<Integer> rows, int target) {
        List<Point> points = new ArrayList<>(history(Trace.thinned(rows.subList(0, rows.size() - 1)), target));
        // The fan opens from the last measured value.
        Point last = history(Trace.latest(rows, 1), target).get(0);
        Prediction known = Prediction.of(Status.OK, last.measured, last.measured, last.measured);
        points.add(new Point(last.time, last.measured, known, known));
        for (int i :
                Trace.thinned(IntStream.range(0, wide.steps().size()).boxed().toList())) {
            Step step = wide.steps().get(i);
            points.add(new Point(
                    step.time(),
                    Double.NaN,
                    step.predictions().get(target),
                    narrow.steps().get(i).predictions().get(target)));
        }
        Recipe recipe = wide.model().recipe();
        Clock clock = Clock.of(recipe, last.time, wide.steps().get(0).timeText() != null);
        return Plot.of(
                        points,
                        point -> clock.place(point.time),
                        clock.axis(),
                        Axis.of(recipe.targetNames().get(target)))
                .band(Trace.interval(wideLevel), point -> point.wide.lower(), point -> point.wide.upper())
                .band(Trace.interval(narrowLevel), point -> point.narrow.lower(), point -> point.narrow.upper())
                .add("forecast", Style.LINE, Plot.ACCENT, point -> point.wide.value())
                .add("measured", Style.LINE, Plot.INK, Point::measured);
    }

    private List<Point> history(List<Integer> rows, int target) {
        Table table = wide.history();
        SampleReader reader = new SampleReader(wide.model().recipe(), table.names(), table.source());
        Step first = wide.steps().get(0);
        List<Point> points = new ArrayList<>();
        for (int index : rows) {
            Row row = table.row(index);
            double time = first.timeText() == null ? first.time() - (table.rows() - index) : reader.time(row);
            points.add(new Point(time, measured(reader, row, target), NONE, NONE));
        }
        return points;
    }

    private static double measured(SampleReader reader, Row row, int target) {
        try {
            return reader.targets(row)[target];
        } catch (BadRowException unreadable) {
            return Double.NaN;
        }
    }
}
