package org.rbfkit.report;

import static org.rbfkit.report.page.Plot.ACCENT;
import static org.rbfkit.report.page.Plot.INK;
import static org.rbfkit.report.page.Plot.MUTED;

import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.data.Figures;
import org.rbfkit.report.page.Axis;
import org.rbfkit.report.page.Card;
import org.rbfkit.report.page.Card.Size;
import org.rbfkit.report.page.Page;
import org.rbfkit.report.page.Plot;
import org.rbfkit.report.page.Plot.Style;

/** The charts of one numeric target's predictions beside the truth. */
record Trace(String target, double level) {
    /** The most rows that a chart shows. */
    static final int MOST_POINTS = 2_000;

    /** The most rows that a line can follow one by one. */
    static final int CLOSE_UP = 300;

    private static final int BINS = 30;

    /** A row at a place in time. What it lacks is NaN. */
    record Point(double at, double truth, double predicted, double lower, double upper) {
        static Point of(double at, double truth, Prediction prediction) {
            return new Point(at, truth, prediction.value(), prediction.lower(), prediction.upper());
        }

        double residual() {
            return truth - predicted;
        }

        boolean isCovered() {
            return lower <= truth && truth <= upper;
        }
    }

    /** Up to {@link #MOST_POINTS} of the items, evenly spaced. */
    static <T> List<T> thinned(List<T> items) {
        int count = Math.min(items.size(), MOST_POINTS);
        return IntStream.range(0, count)
                .mapToObj(i -> items.get((int) ((long) i * items.size() / count)))
                .toList();
    }

    static <T> List<T> latest(List<T> items, int count) {
        return items.subList(Math.max(0, items.size() - count), items.size());
    }

    /** A sentence for a chart that leaves rows out; else nothing. */
    static String sampled(int shown, long rows) {
        return shown < rows ? " Shown are " + shown + " of " + rows + " rows, evenly spaced." : "";
    }

    static String interval(double level) {
        return Figures.figure(100 * level) + "% interval";
    }

    /** States how many of the targets their intervals held, if there were any. */
    void addCoverage(Page page, long covered, long targets) {
        if (targets > 0) {
            page.fact(
                    "Within the " + interval(level),
                    Figures.percent((double) covered / (double) targets) + " of " + target);
        }
    }

    Card inOrder(String title, String caption, List<Point> points, Axis time) {
        return Card.of(
                Size.FULL,
                title,
                caption,
                Plot.of(points, Point::at, time, Axis.of(target))
                        .band(interval(level), Point::lower, Point::upper)
                        .add("measured", isPatchy(points) ? Style.DOTS : Style.LINE, INK, Point::truth)
                        .add("predicted", Style.LINE, ACCENT, Point::predicted));
    }

    /** A line needs neighbours, which lab values have not. */
    private static boolean isPatchy(List<Point> points) {
        return 2 * points.stream().filter(point -> Double.isNaN(point.truth)).count() > points.size();
    }

    /** The truth against the prediction, with its interval if that depends on the prediction alone. */
    Card scatter(String caption, List<Point> points, boolean withInterval) {
        Plot<Point> plot = Plot.of(points, Point::predicted, Axis.of("predicted " + target), Axis.of("measured"));
        if (withInterval) {
            plot.band(interval(level), Point::lower, Point::upper);
        }
        plot.add("", Style.DASHED, MUTED, Point::predicted).add("measured", Style.DOTS, ACCENT, Point::truth);
        return Card.of(
                Size.THIRD, "Measured against predicted", "A perfect model lies on the diagonal." + caption, plot);
    }

    /** The residuals over time, and their distribution. */
    List<Card> residualsInOrder(List<Point> points, Axis time) {
        return residuals(points, Plot.of(points, Point::at, time, Axis.of("residual")));
    }

    /** The residuals over the prediction, and their distribution. */
    List<Card> residuals(List<Point> points) {
        return residuals(
                points, Plot.of(points, Point::predicted, Axis.of("predicted " + target), Axis.of("residual")));
    }

    private static List<Card> residuals(List<Point> points, Plot<Point> plot) {
        double[] sorted = points.stream()
                .mapToDouble(Point::residual)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        if (sorted.length == 0) {
            return List.of();
        }
        plot.add("", Style.DASHED, MUTED, point -> 0).add("residual", Style.DOTS, ACCENT, Point::residual);
        return List.of(
                Card.of(Size.THIRD, "Residuals", "Measured less predicted. A pattern is something missed.", plot),
                histogram(sorted));
    }

    /** The outermost bars take in the tails, so that a few wild rows do not squeeze the rest into one. */
    private static Card histogram(double[] sorted) {
        int tail = sorted.length / 200;
        double least = sorted[tail];
        double most = sorted[sorted.length - 1 - tail];
        int bins = most > least ? Math.min(BINS, 2 + (int) Math.sqrt(sorted.length)) : 1;
        double width = (most - least) / bins;
        int[] counts = new int[bins];
        for (double residual : sorted) {
            counts[Math.max(0, Math.min(bins - 1, (int) ((residual - least) / width)))]++;
        }
        Plot<Integer> plot = Plot.of(
                        IntStream.range(0, bins).boxed().toList(),
                        bin -> least + (bin + 0.5) * width,
                        Axis.of("residual").covering(least, most),
                        Axis.of("rows").covering(0.0))
                .add("rows", Style.BARS, ACCENT, bin -> counts[bin]);
        String caption = "The median is " + Figures.figure(sorted[sorted.length / 2]) + "."
                + (tail > 0 ? " The outermost bars take in the tails." : "");
        return Card.of(Size.THIRD, "Spread of the residuals", caption, plot);
    }
}
