package org.rbfkit.report;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.report.Trace.Point;
import org.rbfkit.report.page.Axis;
import org.rbfkit.report.page.Card;
import org.rbfkit.report.page.Page;
import org.rbfkit.report.page.Plot;
import org.rbfkit.report.page.Plot.Style;
import org.rbfkit.report.page.Verdict;

/** One target of a stream: its errors beside those of two baselines, and a sample of its rows. */
final class TargetLog {
    private static final int MOST_SPANS = 100;
    private static final int FEWEST_ROWS_A_SPAN = 10;

    private final Recipe recipe;
    private final int target;
    private final int column;
    private final Trace trace;
    private final int horizon;

    /** What the baselines would answer after each of the latest rows, as far back as the model's horizon. */
    private final Deque<Guess> guesses = new ArrayDeque<>();

    private final Map<String, Integer> classes = new HashMap<>();
    private final long[] classCounts;
    private final List<Span> spans = new ArrayList<>();
    private final Sampler<Point> sample = new Sampler<>();
    private final Deque<Point> latest = new ArrayDeque<>();
    private long rowsASpan = FEWEST_ROWS_A_SPAN;
    private long truths;
    private long covered;

    /** The last target, and the mean or the commonest class. A class is its number. */
    private record Guess(double last, double constant) {}

    /** The sums of the losses over the scored rows up to {@code end}. */
    private record Span(long end, long rows, double model, double last, double constant) {
        Span plus(Span later) {
            return new Span(
                    later.end, rows + later.rows, model + later.model, last + later.last, constant + later.constant);
        }
    }

    TargetLog(Recipe recipe, int target, List<String> columnNames, double level) {
        this.recipe = recipe;
        this.target = target;
        column = Names.find(columnNames, variable().name());
        trace = new Trace(variable().name(), level);
        horizon = recipe.series() == null ? 1 : Math.max(1, recipe.series().horizon());
        classCounts = new long[variable().slots() + 1];
    }

    private Variable variable() {
        return recipe.targets().get(target);
    }

    /** Takes the answer to the row of this number. Rows from an earlier run only inform the baselines. */
    void add(long number, Row row, Prediction prediction) {
        Status status = prediction.status();
        double truth = status == Status.REJECTED || status == Status.STALE ? Double.NaN : truth(row);
        Guess guess = guesses.size() == horizon ? guesses.getFirst() : null;
        if (guess != null && status != Status.SEEN && prediction.hasValue()) {
            Point point = Point.of((double) number, truth, prediction);
            latest.addLast(point);
            if (latest.size() > Trace.CLOSE_UP) {
                latest.removeFirst();
            }
            if (!Double.isNaN(truth)) {
                double answer = recipe.classifies() ? classOf(prediction.label()) : prediction.value();
                score(new Span(number, 1, loss(truth, answer), loss(truth, guess.last), loss(truth, guess.constant)));
                covered += point.isCovered() ? 1 : 0;
                sample.add(point);
            }
        }
        Guess next = Double.isNaN(truth) ? guesses.peekLast() : new Guess(truth, constant(truth));
        if (next != null) {
            guesses.addLast(next);
        }
        if (guesses.size() > horizon) {
            guesses.removeFirst();
        }
    }

    private double truth(Row row) {
        try {
            double value =
                    column < 0 ? Double.NaN : recipe.classifies() ? classOf(row.text(column)) : row.number(column);
            return !recipe.classifies() && variable().isMissing(value) ? Double.NaN : value;
        } catch (BadRowException unreadable) {
            return Double.NaN;
        }
    }

    /** Labels beyond the model's room share one number. */
    private double classOf(@Nullable String label) {
        if (label != null && classes.size() < variable().slots()) {
            classes.putIfAbsent(label, classes.size());
        }
        return label == null
                ? Double.NaN
                : classes.getOrDefault(label, variable().slots());
    }

    private double constant(double truth) {
        double before = guesses.isEmpty() ? truth : guesses.getLast().constant;
        if (recipe.classifies()) {
            return ++classCounts[(int) truth] > classCounts[(int) before] ? truth : before;
        }
        return before + (truth - before) / (double) ++truths;
    }

    private double loss(double truth, double answer) {
        return recipe.classifies() ? (truth == answer ? 0 : 1) : (truth - answer) * (truth - answer);
    }

    private void score(Span row) {
        if (spans.size() == MOST_SPANS && spans.get(MOST_SPANS - 1).rows == rowsASpan) {
            for (int i = 0; i < MOST_SPANS / 2; i++) {
                spans.set(i, spans.get(i).plus(spans.remove(i + 1)));
            }
            rowsASpan *= 2;
        }
        boolean open = !spans.isEmpty() && spans.get(spans.size() - 1).rows < rowsASpan;
        spans.add(open ? spans.remove(spans.size() - 1).plus(row) : row);
    }

    private double error(double losses, Span span) {
        double mean = losses / (double) span.rows;
        return recipe.classifies() ? mean : Math.sqrt(mean);
    }

    Verdict verdict() {
        Comparison all = comparison(spans, "on all ");
        boolean hasHalves = spans.size() >= 4;
        return all.verdict(
                target,
                hasHalves ? List.of(comparison(Trace.latest(spans, spans.size() / 2), "on the latest ")) : List.of());
    }

    private Comparison comparison(List<Span> some, String which) {
        Span sum = some.stream().reduce(new Span(0, 0, 0, 0, 0), Span::plus);
        return new Comparison(recipe, which + Figures.count(sum.rows, "scored row"), error(sum.model, sum))
                .beside(Comparison.LAST_VALUE, error(sum.last, sum))
                .beside(Comparison.constant(recipe), error(sum.constant, sum));
    }

    void addCoverage(Page page) {
        trace.addCoverage(page, covered, recipe.classifies() ? 0 : sample.count());
    }

    /** The errors over time. */
    Optional<Plot<?>> errors() {
        Axis y = recipe.classifies()
                ? Axis.of("error rate per " + rowsASpan + " rows", Axis.Scale.PERCENT)
                        .covering(0.0)
                : Axis.of("RMSE per " + rowsASpan + " rows", Axis.Scale.LOG);
        return spans.isEmpty()
                ? Optional.empty()
                : Optional.of(Plot.of(spans, span -> (double) span.end, Axis.of("row"), y)
                        .add(Comparison.constant(recipe), Style.DASHED, Plot.MUTED, span -> error(span.constant, span))
                        .add(Comparison.LAST_VALUE, Style.LINE, 1, span -> error(span.last, span))
                        .add(Comparison.MODEL, Style.LINE, Plot.ACCENT, span -> error(span.model, span)));
    }

    List<Card> predictions() {
        if (recipe.classifies() || latest.isEmpty()) {
            return List.of();
        }
        List<Card> cards = new ArrayList<>();
        cards.add(trace.inOrder("The latest rows", "", List.copyOf(latest), Axis.of("row")));
        List<Point> points = sample.items();
        if (!points.isEmpty()) {
            cards.add(trace.scatter(Trace.sampled(points.size(), sample.count()), points, false));
            cards.addAll(trace.residualsInOrder(points, Axis.of("row")));
        }
        return cards;
    }
}
