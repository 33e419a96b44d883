package org.rbfkit.series;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One target's errors on later rows, which neither scaling, selection nor fitting saw.
 *
 * @param multiStep over all steps of the horizon; for a model without one, over a free run
 * @param byStep for each step of the horizon; empty for a model without one
 * @param points the predictions behind {@code multiStep}, run after run
 */
public record SeriesScore(String target, Errors oneStep, Errors multiStep, List<Errors> byStep, List<Point> points) {
    public SeriesScore {
        byStep = List.copyOf(byStep);
        points = List.copyOf(points);
    }

    /**
     * A measured target, and what the model and each baseline of {@link Errors} gave for it.
     *
     * @param time as in {@link Step}
     * @param ahead how many steps it lay after the start of its run, from 1
     */
    public record Point(
            double time,
            int ahead,
            double truth,
            double model,
            double lastValue,
            double seasonalNaive,
            double linear) {}

    static List<List<Point>> byStep(List<Point> points, int horizon) {
        Map<Integer, List<Point>> groups = points.stream().collect(Collectors.groupingBy(Point::ahead));
        return IntStream.rangeClosed(1, horizon)
                .mapToObj(ahead -> groups.getOrDefault(ahead, List.of()))
                .toList();
    }

    static Errors errors(List<Point> points) {
        return new Errors(
                points.size(),
                Errors.rootMeanSquare(points.stream().mapToDouble(p -> p.truth() - p.model())),
                Errors.rootMeanSquare(points.stream().mapToDouble(p -> p.truth() - p.lastValue())),
                Errors.rootMeanSquare(points.stream().mapToDouble(p -> p.truth() - p.seasonalNaive())),
                Errors.rootMeanSquare(points.stream().mapToDouble(p -> p.truth() - p.linear())));
    }
}
