package org.rbfkit.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.rbfkit.api.Fit;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.Score;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.recipe.Bounds;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.report.Trace.Point;
import org.rbfkit.report.page.Axis;
import org.rbfkit.report.page.Card;
import org.rbfkit.report.page.Grid;
import org.rbfkit.report.page.Grid.Cell;
import org.rbfkit.report.page.Page;
import org.rbfkit.report.page.Tone;

/** The report of a fit to a table. It judges by the test rows if there are any, else by the held-out ones. */
public final class FitReport {
    private static final int MOST_CLASSES = 20;
    private static final int DEEPEST_SHADE = 55;

    private FitReport() {}

    /** The report of a fit to the rows of the named source. */
    public static Report of(Fit fit, String source) {
        return of(fit, source, new Search(Options.DEFAULT.progress()));
    }

    /** The same, with the surface of the search that heard the fit. */
    public static Report of(Fit fit, String source, Search search) {
        Recipe recipe = fit.model().recipe();
        ModelParts parts = new ModelParts(fit.model());
        Page page = parts.page("fit", source)
                .fact("Rows", fit.rows() + " used, " + fit.skipped() + " skipped, " + fit.imputed() + " imputed")
                .notes(fit.notes());
        boolean tested = !fit.test().isEmpty();
        for (int target = 0; target < ModelParts.shownTargets(recipe); target++) {
            Score score = (tested ? fit.test() : fit.heldOut()).get(target);
            Comparison heldOut =
                    comparison(recipe, fit.heldOut().get(target), fit.timeOrdered() ? "later row" : "held-out row");
            page.verdict(
                    tested
                            ? comparison(recipe, score, "test row").verdict(target, List.of(heldOut))
                            : heldOut.verdict(target, List.of()));
            page.section(
                    ModelParts.titled(tested ? "The test rows" : "Rows that the model had not seen", recipe, target),
                    recipe.classifies()
                            ? List.of(confusion(score, recipe.targets().get(0).levels()))
                            : numbers(fit, score, target));
        }
        parts.addInputs(page);
        return new Report(page.section("The search", search.cards()));
    }

    private static Comparison comparison(Recipe recipe, Score score, String noun) {
        return new Comparison(recipe, "on " + Figures.count(score.rows(), noun), score.model())
                .beside(Comparison.LINEAR, score.linear())
                .beside(Comparison.constant(recipe), score.mean());
    }

    private static List<Card> numbers(Fit fit, Score score, int target) {
        List<Point> points = points(fit.model(), score, target);
        Trace trace = new Trace(score.target(), Model.DEFAULT_LEVEL);
        String sampled = Trace.sampled(points.size(), score.rows());
        Axis order = Axis.of("scored row");
        List<Card> cards = new ArrayList<>();
        if (fit.timeOrdered()) {
            cards.add(trace.inOrder("In time order", sampled, points, order));
        }
        cards.add(trace.scatter(" Intervals widen away from the data." + sampled, points, true));
        cards.addAll(fit.timeOrdered() ? trace.residualsInOrder(points, order) : trace.residuals(points));
        return cards;
    }

    private static List<Point> points(Model model, Score score, int target) {
        double half = model.experience().halfWidth(target, Model.DEFAULT_LEVEL, 0);
        Bounds bounds = model.bounds(target);
        List<Point> points = new ArrayList<>();
        for (Score.Point point : score.points()) {
            long row = 1 + (long) points.size() * score.rows() / score.points().size();
            double value = point.predicted();
            points.add(new Point(
                    (double) row, point.truth(), value, bounds.clamp(value - half), bounds.clamp(value + half)));
        }
        return points;
    }

    private static Card confusion(Score score, List<String> labels) {
        Map<Score.Point, Long> counts =
                score.points().stream().collect(Collectors.groupingBy(point -> point, Collectors.counting()));
        Map<Integer, Long> totals = score.points().stream()
                .collect(Collectors.groupingBy(point -> (int) point.truth(), Collectors.counting()));
        List<Integer> shown = IntStream.range(0, labels.size())
                .boxed()
                .sorted(Comparator.comparing(label -> -totals.getOrDefault(label, 0L)))
                .limit(MOST_CLASSES)
                .sorted()
                .toList();
        List<String> header = new ArrayList<>(List.of("true \\ predicted"));
        List<List<Cell>> rows = new ArrayList<>();
        for (int truth : shown) {
            header.add(labels.get(truth));
            List<Cell> row = new ArrayList<>(List.of(Cell.of(labels.get(truth))));
            for (int predicted : shown) {
                long count = counts.getOrDefault(new Score.Point(truth, predicted), 0L);
                long shade = Math.round(DEEPEST_SHADE * Math.sqrt((double) count / totals.getOrDefault(truth, 1L)));
                row.add(new Cell(
                        count == 0 ? "" : Long.toString(count), truth == predicted ? Tone.GOOD : Tone.BAD, shade));
            }
            rows.add(row);
        }
        String caption = "Each cell counts rows; those on the diagonal are right."
                + Trace.sampled(score.points().size(), score.rows())
                + (shown.size() < labels.size() ? " These are the " + MOST_CLASSES + " commonest classes." : "");
        return Card.of(Card.Size.FULL, "True against predicted classes", caption, new Grid(header, rows, true));
    }
}
