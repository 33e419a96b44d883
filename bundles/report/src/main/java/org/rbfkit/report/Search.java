package org.rbfkit.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.rbfkit.api.data.Figures;
import org.rbfkit.model.strategy.Progress;
import org.rbfkit.report.page.Axis;
import org.rbfkit.report.page.Card;
import org.rbfkit.report.page.Plot;
import org.rbfkit.report.page.Plot.Style;

/**
 * Keeps the values of rho and lambda that a strategy tries, so that a report can draw their surface. Safe from any
 * thread.
 *
 * <pre>{@code
 * Search search = new Search(options.progress());
 * Fit fit = rbf.fit(table, options.withStrategy("ga-rols").withProgress(search));
 * Report report = FitReport.of(fit, table.source(), search);
 * }</pre>
 */
public final class Search implements Progress {
    private static final int MOST_POINTS = 2_000;

    private final Progress listener;
    private final List<Point> points = new ArrayList<>();

    record Point(double rho, double lambda, double error) {}

    /** A search that passes all it hears on to the listener. */
    public Search(Progress listener) {
        this.listener = listener;
    }

    @Override
    public void report(String stage, double done) {
        listener.report(stage, done);
    }

    @Override
    public void tried(Map<String, Double> settings, double error) {
        Double rho = settings.get("rho");
        Double lambda = settings.get("lambda");
        synchronized (this) {
            if (rho != null && lambda != null && Double.isFinite(error) && points.size() < MOST_POINTS) {
                points.add(new Point(rho, lambda, error));
            }
        }
        listener.tried(settings, error);
    }

    /** No card if there was no search. */
    synchronized List<Card> cards() {
        return points.size() < 2
                ? List.of()
                : List.of(card("Held-out error over ρ and λ", "MSE of the scaled target", points));
    }

    /** A surface; or a curve, if only one of the two was searched. */
    static Card card(String title, String measure, List<Point> points) {
        List<Point> ranked = points.stream()
                .sorted(Comparator.comparingDouble(Point::error)
                        .thenComparingDouble(Point::rho)
                        .thenComparingDouble(Point::lambda))
                .toList();
        Point best = ranked.get(0);
        Axis rho = Axis.of("ρ, the squared width", Axis.Scale.LOG);
        Axis lambda = Axis.of("λ, the regularisation", Axis.Scale.LOG);
        Axis error = Axis.of(measure, Axis.Scale.LOG);
        Plot<Point> plot;
        if (ranked.stream().allMatch(point -> point.lambda == best.lambda)) {
            plot = Plot.of(ranked, Point::rho, rho, error).add(measure, Style.CURVE, Plot.ACCENT, Point::error);
        } else if (ranked.stream().allMatch(point -> point.rho == best.rho)) {
            plot = Plot.of(ranked, Point::lambda, lambda, error).add(measure, Style.CURVE, Plot.ACCENT, Point::error);
        } else {
            plot = Plot.of(ranked, Point::rho, rho, lambda)
                    .add("λ", Style.SITES, Plot.INK, Point::lambda)
                    .add(measure, Style.HEIGHT, Plot.INK, Point::error);
        }
        String caption = "Of the " + ranked.size() + " points tried, the best is ρ = " + Figures.figure(best.rho)
                + ", λ = " + Figures.figure(best.lambda) + ".";
        return Card.of(Card.Size.FULL, title, caption, plot);
    }
}
