package org.rbfkit.model;

import java.util.Arrays;
import java.util.Objects;

/** The running mean, spread and range of each column of the rows added. Not thread-safe. */
public final class Statistics {
    private static final int MEAN = 0;
    private static final int SQUARES = 1;
    private static final int MIN = 2;
    private static final int MAX = 3;
    private static final int FIGURES = 4;

    private final int columns;
    // As toArray gives them: one array, since a live model copies it for each row.
    private final double[] values;

    /** Statistics of no rows; every figure is zero. */
    public Statistics(int columns) {
        this(new double[1 + FIGURES * columns]);
    }

    private Statistics(double[] values) {
        this.columns = values.length / FIGURES;
        this.values = values;
    }

    /** The inverse of {@link #toArray}. */
    public static Statistics fromArray(double[] values) {
        if (values.length % FIGURES != 1) {
            throw new RbfException("Saved statistics cannot have " + values.length + " numbers.");
        }
        return new Statistics(values.clone());
    }

    /** The row count, then the means, the sums of squared deviations, the minima and the maxima. */
    public double[] toArray() {
        return values.clone();
    }

    public Statistics copy() {
        return new Statistics(toArray());
    }

    /** Adds a row by Welford's method, which stays accurate far from zero. */
    public void add(double[] row) {
        double rows = ++values[0];
        for (int j = 0; j < columns; j++) {
            double value = row[j];
            double deviation = value - mean(j);
            values[at(MEAN, j)] += deviation / rows;
            values[at(SQUARES, j)] += deviation * (value - mean(j));
            if (rows == 1 || value < min(j)) {
                values[at(MIN, j)] = value;
            }
            if (rows == 1 || value > max(j)) {
                values[at(MAX, j)] = value;
            }
        }
    }

    public long rows() {
        return (long) values[0];
    }

    public int columns() {
        return columns;
    }

    public double mean(int column) {
        return values[at(MEAN, column)];
    }

    /** The standard deviation of the rows themselves, dividing by their count. */
    public double deviation(int column) {
        return rows() == 0 ? 0 : Math.sqrt(values[at(SQUARES, column)] / values[0]);
    }

    public double min(int column) {
        return values[at(MIN, column)];
    }

    public double max(int column) {
        return values[at(MAX, column)];
    }

    private int at(int figure, int column) {
        return 1 + figure * columns + Objects.checkIndex(column, columns);
    }

    @Override
    public String toString() {
        double[] means = Arrays.copyOfRange(values, 1, 1 + columns);
        return "Statistics[rows=" + rows() + ", mean=" + Arrays.toString(means) + "]";
    }
}
