package org.rbfkit.series.design;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.Statistics;

/** A series on an even grid, in the user's units: the places of the inputs, then the targets. A gap is NaN. */
public final class Track {
    private final double[][] columns;
    private final double[] times;
    private final int inputs;

    /** Keeps the arrays. */
    public Track(double[][] columns, int inputs, double[] times) {
        this.columns = columns;
        this.inputs = inputs;
        this.times = times;
    }

    public int steps() {
        return times.length;
    }

    public int inputs() {
        return inputs;
    }

    public int targets() {
        return columns.length - inputs;
    }

    public double time(int step) {
        return times[step];
    }

    /** One place's values. Do not change them. */
    double[] column(int place) {
        return columns[place];
    }

    public double target(int target, int step) {
        return columns[inputs + target][step];
    }

    public double[] inputsAt(int step) {
        return at(step, 0, inputs);
    }

    public double[] targetsAt(int step) {
        return at(step, inputs, columns.length);
    }

    private double[] at(int step, int from, int to) {
        double[] values = new double[to - from];
        Arrays.setAll(values, i -> columns[from + i][step]);
        return values;
    }

    /** The steps that have all their targets. */
    public int[] measured() {
        return IntStream.range(0, steps()).filter(this::isMeasured).toArray();
    }

    public boolean isMeasured(int step) {
        for (int place = inputs; place < columns.length; place++) {
            if (Double.isNaN(columns[place][step])) {
                return false;
            }
        }
        return true;
    }

    /** Whether a step has neither its targets nor any input. */
    public boolean isOutage(int step) {
        return !isMeasured(step) && Arrays.stream(inputsAt(step)).allMatch(Double::isNaN);
    }

    /** A target's deviation, or its size if it is constant. */
    double spread(int target) {
        return Scaling.scale(statistics(columns[inputs + target]), 0);
    }

    /** The statistics of the values that are not NaN. */
    static Statistics statistics(double[] values) {
        Statistics statistics = new Statistics(1);
        Arrays.stream(values)
                .filter(value -> !Double.isNaN(value))
                .forEach(value -> statistics.add(new double[] {value}));
        return statistics;
    }

    public Track slice(int from, int to) {
        return new Track(
                Arrays.stream(columns)
                        .map(column -> Arrays.copyOfRange(column, from, to))
                        .toArray(double[][]::new),
                inputs,
                Arrays.copyOfRange(times, from, to));
    }
}
