package org.rbfkit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rbfkit.api.data.Figures;
import org.rbfkit.cli.parts.Text;
import org.rbfkit.paper.Chart;
import org.rbfkit.paper.Experiment;
import org.rbfkit.paper.Finding;
import org.rbfkit.paper.Result;

/** An experiment's result as text. */
final class PaperSummary {
    private static final String INDENT = "  ";

    /** A chart with more points is not worth reading as a table. */
    private static final int MOST_POINTS = 12;

    /** Of a surface's grid, one line and column in this many is printed. */
    private static final int SURFACE_STRIDE = 2;

    private PaperSummary() {}

    static List<String> lines(Experiment experiment, Result result, int seeds) {
        List<String> lines = new ArrayList<>();
        lines.add(experiment.id() + " (" + experiment.year() + "): " + experiment.title());
        String median = "median of " + Figures.count(seeds, "seed");
        if (!result.findings().isEmpty()) {
            lines.addAll(table(
                    List.of("learner", "quantity", median, "range", "published", ""),
                    result.findings().stream().map(PaperSummary::row)));
        }
        for (Chart chart : result.charts()) {
            if (chart.curves().get(0).x().size() <= MOST_POINTS) {
                lines.add(INDENT + chart.title() + " (" + chart.yLabel() + ", " + median + ")");
                lines.addAll(table(chart));
            }
        }
        for (Result.Surface surface : result.surfaces()) {
            lines.add(INDENT + surface.title());
            lines.addAll(table(surface));
        }
        for (Result.Claim claim : result.claims()) {
            lines.add(INDENT + (claim.holds() ? "As published: " : "NOT REPRODUCED: ") + claim.statement() + ".");
        }
        result.notes().forEach(note -> lines.add(INDENT + note));
        lines.add("");
        return lines;
    }

    private static List<String> row(Finding finding) {
        String verdict = switch (finding.verdict()) {
            case AGREES -> "agrees";
            case LOWER -> "DIFFERS: ours is lower";
            case HIGHER -> "DIFFERS: ours is higher, not reproduced";
            case UNPUBLISHED -> "";
        };
        return List.of(
                finding.learner(),
                finding.quantity(),
                Figures.figure(finding.median()),
                Figures.range(finding.least(), finding.most()),
                finding.published()
                        .map(published -> Figures.range(published.from(), published.to()))
                        .orElse("-"),
                verdict);
    }

    private static List<String> table(Chart chart) {
        return table(
                row(chart.xLabel(), chart.curves().get(0).x()),
                chart.curves().stream().map(curve -> row(curve.name(), curve.y())));
    }

    private static List<String> table(Result.Surface surface) {
        List<Double> rhos = thinned(surface.rhos());
        List<List<Double>> errors = thinned(surface.errors());
        return table(
                row("rho \\ lambda", thinned(surface.lambdas())),
                IntStream.range(0, rhos.size())
                        .mapToObj(i -> row(Figures.figure(rhos.get(i)), thinned(errors.get(i)))));
    }

    private static <T> List<T> thinned(List<T> values) {
        return IntStream.iterate(0, i -> i < values.size(), i -> i + SURFACE_STRIDE)
                .mapToObj(values::get)
                .toList();
    }

    private static List<String> row(String label, List<Double> values) {
        return Stream.concat(Stream.of(label), values.stream().map(Figures::figure))
                .toList();
    }

    private static List<String> table(List<String> header, Stream<List<String>> rows) {
        return Text.aligned(
                INDENT + INDENT, Stream.concat(Stream.of(header), rows).toList());
    }
}
