package org.rbfkit.runtime.fit;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.rbfkit.api.experience.Experience;
import org.rbfkit.model.Samples;

/** Tells rows that follow each other in time from rows that are shuffled, or merely sorted by a column. */
final class RowOrder {
    private static final int FEWEST_ROWS = 20;
    private static final double AUTOCORRELATED = 0.3;

    private RowOrder() {}

    /** Whether neighbouring rows resemble each other more than a sort would explain. */
    static boolean looksLikeTime(Samples samples) {
        if (samples.rows() < FEWEST_ROWS || !anyTargetIsAutocorrelated(samples)) {
            return false;
        }
        if (samples.isClasses() && classRuns(samples) <= 3L * samples.outputs()) {
            return false;
        }
        // A sorted table also has a column that runs one way. So may a logger's file, but there the others wander.
        int oneWay = 0;
        int wandering = 0;
        int others = 0;
        for (int input = 0; input < samples.inputs(); input++) {
            double[] column = samples.column(input);
            if (runsOneWay(column)) {
                oneWay++;
            } else if (!isIndicator(column)) {
                others++;
                wandering += wanders(column) ? 1 : 0;
            }
        }
        return (oneWay == 0 && !anyTargetRunsOneWay(samples)) || 2 * wandering > others;
    }

    /** Whether the rows' order says anything about them. */
    static boolean isSorted(Samples samples) {
        return anyTargetIsAutocorrelated(samples)
                || IntStream.range(0, samples.inputs()).anyMatch(input -> runsOneWay(samples.column(input)));
    }

    private static boolean anyTargetIsAutocorrelated(Samples samples) {
        double threshold = Math.max(AUTOCORRELATED, 3.5 / Math.sqrt(samples.rows()));
        return IntStream.range(0, samples.outputs())
                .anyMatch(output -> autocorrelation(samples.target(output)) > threshold);
    }

    private static boolean anyTargetRunsOneWay(Samples samples) {
        return !samples.isClasses()
                && IntStream.range(0, samples.outputs()).anyMatch(output -> runsOneWay(samples.target(output)));
    }

    private static long classRuns(Samples samples) {
        return 1
                + IntStream.range(1, samples.rows())
                        .filter(row -> Experience.largest(samples.targets(row))
                                != Experience.largest(samples.targets(row - 1)))
                        .count();
    }

    /** NaN for a constant. */
    private static double autocorrelation(double[] values) {
        double mean = Arrays.stream(values).average().orElse(0);
        double variance = Arrays.stream(values)
                .map(v -> (v - mean) * (v - mean))
                .average()
                .orElse(0);
        return 1 - meanSquareStep(values, 1) / (2 * variance);
    }

    /** Compares rows some way apart, so that a measured sweep with a little jitter counts too. */
    private static boolean runsOneWay(double[] values) {
        int lag = 1 + values.length / 25;
        int rises = 0;
        int falls = 0;
        for (int i = lag; i < values.length; i++) {
            rises += values[i] > values[i - lag] ? 1 : 0;
            falls += values[i] < values[i - lag] ? 1 : 0;
        }
        return Math.min(rises, falls) * 50L < Math.max(rises, falls);
    }

    private static boolean isIndicator(double[] values) {
        return Arrays.stream(values).allMatch(value -> value == 0 || value == 1 || value == values[0]);
    }

    /**
     * Whether a column moves like a measured signal. One that is only correlated with the sort is as far from the next
     * row as from one further on; a function of the sort, or a grid's axis, moves in steps that foretell each other.
     */
    private static boolean wanders(double[] values) {
        double[] steps = new double[values.length - 1];
        Arrays.setAll(steps, i -> values[i + 1] - values[i]);
        long regular = IntStream.range(1, steps.length)
                .filter(i -> Math.abs(steps[i] - steps[i - 1]) <= 0.05 * Math.abs(steps[i]))
                .count();
        int further = Math.max(4, values.length / 25);
        double apart = Math.max(meanSquareStep(values, 4), meanSquareStep(values, further));
        return regular < 0.5 * steps.length && meanSquareStep(values, 1) < 0.5 * apart;
    }

    private static double meanSquareStep(double[] values, int lag) {
        double sum = 0;
        for (int i = lag; i < values.length; i++) {
            sum += (values[i] - values[i - lag]) * (values[i] - values[i - lag]);
        }
        return sum / (values.length - lag);
    }
}
