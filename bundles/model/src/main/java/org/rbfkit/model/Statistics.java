package org.rbfkit.model;

import java.util.Arrays;

/** The running mean, spread and range of each column of the rows added. Not thread-safe. */
public final class Statistics {
    private static final int ARRAYS = 4;

    private long rows;
    private final double[] mean;
    private final double[] squares;
    private final double[] min;
    private final double[] max;

    /** Statistics of no rows; every figure is zero. */
    public Statistics(int columns) {
        mean = new double[columns];
        squares = new double[columns];
        min = new double[columns];
        max = new double[columns];
    }

    private Statistics(Statistics other) {
        rows = other.rows;
        mean = other.mean.clone();
        squares = other.squares.clone();
        min = other.min.clone();
        max = other.max.clone();
    }

    /** The inverse of {@link #toArray}. */
    public static Statistics fromArray(double[] values) {
        if (values.length % ARRAYS != 1) {
            throw new RbfException("Saved statistics cannot have " + values.length + " numbers.");
        }
        int columns = values.length / ARRAYS;
        Statistics result = new Statistics(columns);
        result.rows = (long) values[0];
        double[][] arrays = result.arrays();
        for (int i = 0; i < ARRAYS; i++) {
            System.arraycopy(values, 1 + i * columns, arrays[i], 0, columns);
        }
        return result;
    }

    /** The row count, then the means, the sums of squared deviations, the minima and the maxima. */
    public double[] toArray() {
        double[] values = new double[1 + ARRAYS * columns()];
        values[0] = (double) rows;
        double[][] arrays = arrays();
        for (int i = 0; i < ARRAYS; i++) {
            System.arraycopy(arrays[i], 0, values, 1 + i * columns(), columns());
        }
        return values;
    }

    public Statistics copy() {
        return new Statistics(this);
    }

    /** Adds a row by Welford's method, which stays accurate far from zero. */
    public void add(double[] row) {
        rows++;
        for (int j = 0; j < mean.length; j++) {
            double value = row[j];
            double deviation = value - mean[j];
            mean[j] += deviation / (double) rows;
            squares[j] += deviation * (value - mean[j]);
            if (rows == 1 || value < min[j]) {
                min[j] = value;
            }
            if (rows == 1 || value > max[j]) {
                max[j] = value;
            }
        }
    }

    public long rows() {
        return rows;
    }

    public int columns() {
        return mean.length;
    }

    public double mean(int column) {
        return mean[column];
    }

    /** The standard deviation of the rows themselves, dividing by their count. */
    public double deviation(int column) {
        return rows == 0 ? 0 : Math.sqrt(squares[column] / (double) rows);
    }

    public double min(int column) {
        return min[column];
    }

    public double max(int column) {
        return max[column];
    }

    private double[][] arrays() {
        return new double[][] {mean, squares, min, max};
    }

    @Override
    public String toString() {
        return "Statistics[rows=" + rows + ", mean=" + Arrays.toString(mean) + "]";
    }
}
