package org.rbfkit.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.rbfkit.api.data.Figures;
import org.rbfkit.paper.Chart;
import org.rbfkit.paper.Experiment;
import org.rbfkit.paper.Finding;
import org.rbfkit.paper.Result;
import org.rbfkit.paper.Trials;
import org.rbfkit.report.page.Axis;
import org.rbfkit.report.page.Bars;
import org.rbfkit.report.page.Card;
import org.rbfkit.report.page.Card.Size;
import org.rbfkit.report.page.Grid;
import org.rbfkit.report.page.Grid.Cell;
import org.rbfkit.report.page.Page;
import org.rbfkit.report.page.Plot;
import org.rbfkit.report.page.Plot.Style;
import org.rbfkit.report.page.Tone;
import org.rbfkit.report.page.Verdict;

/** The report of the papers' experiments: our figures beside the published ones, and their plots redrawn. */
public final class PaperReport {
    private static final int SHADE = 16;
    private static final List<String> DATA = List.of("truth", "observations", "observed");

    private PaperReport() {}

    /** The report of these experiments, in the map's order. */
    public static Report of(Map<Experiment, Result> results, Trials trials) {
        Page page = new Page("paper", "The papers' experiments, run again")
                .verdict(verdict(List.copyOf(results.values())))
                .fact("Strategy", trials.strategy().orElse("each paper's own"))
                .fact("Seeds", trials.seeds() + ", from " + trials.firstSeed())
                .fact("1992", "Kadirkamanathan and Niranjan")
                .fact("1995", "Chen, Wu and Alkadhimi");
        results.forEach(
                (experiment, result) -> page.section(experiment.year() + ": " + experiment.title(), cards(result)));
        return new Report(page);
    }

    private static Verdict verdict(List<Result> results) {
        List<Finding.Verdict> verdicts = results.stream()
                .flatMap(result -> result.findings().stream())
                .map(Finding::verdict)
                .toList();
        List<Boolean> claims = results.stream()
                .flatMap(result -> result.claims().stream())
                .map(Result.Claim::holds)
                .toList();
        Map<String, Double> counts = new LinkedHashMap<>();
        int agree = Collections.frequency(verdicts, Finding.Verdict.AGREES);
        int hold = Collections.frequency(claims, true);
        counts.put("figures that agree", (double) agree);
        counts.put("statements that hold", (double) hold);
        counts.put("figures where ours is lower", (double) Collections.frequency(verdicts, Finding.Verdict.LOWER));
        counts.put("figures where ours is higher", (double) Collections.frequency(verdicts, Finding.Verdict.HIGHER));
        counts.put("statements that do not hold", (double) (claims.size() - hold));
        int all = claims.size() + verdicts.size() - Collections.frequency(verdicts, Finding.Verdict.UNPUBLISHED);
        return new Verdict(
                all > 0 && agree + hold == all ? Tone.GOOD : Tone.NEUTRAL,
                all == 0
                        ? "Nothing published to compare with"
                        : agree + hold + " of " + all + " published results are reproduced",
                "Our figures are medians over the seeds. One agrees with the paper's when neither is more than "
                        + Figures.figure(Finding.AGREEMENT) + " times the other.",
                all == 0 ? List.of() : List.of(Bars.of("", counts, Figures::figure, 2)));
    }

    private static List<Card> cards(Result result) {
        List<Card> cards = new ArrayList<>();
        result.charts().forEach(chart -> cards.add(card(chart)));
        result.surfaces().forEach(surface -> cards.add(card(surface)));
        if (!result.findings().isEmpty()) {
            List<String> header = List.of("learner", "quantity", "median", "range", "published", "");
            Grid grid = new Grid(
                    header, result.findings().stream().map(PaperReport::row).toList(), false);
            cards.add(Card.of(Size.FULL, "Figures", "", grid));
        }
        List<List<Cell>> claims = result.claims().stream()
                .map(claim -> List.of(
                        Cell.of(claim.statement()),
                        claim.holds()
                                ? new Cell("holds", Tone.GOOD, SHADE)
                                : new Cell("not reproduced", Tone.BAD, SHADE)))
                .toList();
        cards.add(Card.of(
                Size.FULL,
                "What the paper says",
                String.join(" ", result.notes()),
                new Grid(List.of(), claims, false)));
        return cards;
    }

    private static List<Cell> row(Finding finding) {
        return List.of(
                Cell.of(finding.learner()),
                Cell.of(finding.quantity()),
                Cell.of(Figures.figure(finding.median())),
                Cell.of(Figures.range(finding.least(), finding.most())),
                Cell.of(finding.published()
                        .map(range -> Figures.range(range.from(), range.to()))
                        .orElse("")),
                switch (finding.verdict()) {
                    case AGREES -> new Cell("agrees", Tone.GOOD, SHADE);
                    case LOWER -> new Cell("ours is lower", Tone.NEUTRAL, SHADE);
                    case HIGHER -> new Cell("ours is higher", Tone.BAD, SHADE);
                    case UNPUBLISHED -> Cell.of("");
                });
    }

    private static Card card(Chart chart) {
        List<Double> places = chart.curves().stream()
                .flatMap(curve -> curve.x().stream())
                .distinct()
                .toList();
        Plot<Double> plot =
                Plot.of(places, x -> x, axis(chart.xLabel(), chart.logX()), axis(chart.yLabel(), chart.logY()));
        int learners = 0;
        for (Chart.Curve curve : chart.curves()) {
            Map<Double, Double> values = new HashMap<>();
            for (int i = 0; i < curve.x().size(); i++) {
                values.put(curve.x().get(i), curve.y().get(i));
            }
            plot.add(
                    curve.name(),
                    curve.scattered() ? Style.DOTS : Style.CURVE,
                    DATA.contains(curve.name()) ? Plot.INK : learners++,
                    x -> values.getOrDefault(x, Double.NaN));
        }
        return Card.of(Size.HALF, chart.title(), "", plot);
    }

    private static Axis axis(String label, boolean log) {
        return Axis.of(label, log ? Axis.Scale.LOG : Axis.Scale.LINEAR);
    }

    private static Card card(Result.Surface surface) {
        List<Search.Point> points = new ArrayList<>();
        for (int i = 0; i < surface.rhos().size(); i++) {
            for (int j = 0; j < surface.lambdas().size(); j++) {
                points.add(new Search.Point(
                        surface.rhos().get(i),
                        surface.lambdas().get(j),
                        surface.errors().get(i).get(j)));
            }
        }
        return Search.card(surface.title(), "MSE", points);
    }
}
