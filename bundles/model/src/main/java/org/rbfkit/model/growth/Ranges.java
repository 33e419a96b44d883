package org.rbfkit.model.growth;

import java.util.Arrays;
import org.rbfkit.model.Statistics;

/**
 * Each column's range without its few most extreme values. Unlike a deviation, it neither shrinks while a plant idles
 * nor bursts on an outlier, and it takes in a new operating point within a few rows.
 */
final class Ranges {
    /** The fewest rows that give a range which one outlier cannot move. */
    private static final int FEWEST_ROWS = 4;

    private static final int KEPT = 8;
    private static final int ROWS_PER_TRIMMED_VALUE = 64;
    private static final double INHERITED_DEVIATIONS = 3;
    private static final double WILD_SPANS = 2;

    /** Wild rows are glitches, and stay out of the ranges, unless they come faster than they are forgotten. */
    private static final double MOST_GLITCHES = 3;

    private static final double GLITCHES_FORGOTTEN_PER_ROW = 0.001;

    // For each column, its largest values and then the largest of its negated values, in falling order.
    private final double[] extremes;
    private long rows;
    private double glitches;

    /** Ranges that begin with the bulk of the rows that these statistics describe. */
    Ranges(Statistics past) {
        extremes = new double[2 * KEPT * past.columns()];
        rows = past.rows();
        for (int j = 0; j < past.columns(); j++) {
            double reach = INHERITED_DEVIATIONS * past.deviation(j);
            fill(2 * j, Math.min(past.max(j), past.mean(j) + reach));
            fill(2 * j + 1, -Math.max(past.min(j), past.mean(j) - reach));
        }
    }

    private void fill(int end, double value) {
        Arrays.fill(extremes, end * KEPT, (end + 1) * KEPT, rows == 0 ? -Double.MAX_VALUE : value);
    }

    /** Adds a row, and tells whether any range may have changed. */
    boolean add(double[] row) {
        glitches = Math.max(0, glitches - GLITCHES_FORGOTTEN_PER_ROW);
        boolean young = rows < KEPT * ROWS_PER_TRIMMED_VALUE;
        if (!young && glitches < MOST_GLITCHES && isWild(row)) {
            glitches++;
            return false;
        }
        rows++;
        boolean changed = young;
        for (int j = 0; j < row.length; j++) {
            changed |= insert(2 * j, row[j]);
            changed |= insert(2 * j + 1, -row[j]);
        }
        return changed;
    }

    private boolean insert(int end, double value) {
        int at = (end + 1) * KEPT - 1;
        if (value <= extremes[at]) {
            return false;
        }
        for (; at > end * KEPT && extremes[at - 1] < value; at--) {
            extremes[at] = extremes[at - 1];
        }
        extremes[at] = value;
        return true;
    }

    /** The range's length: zero while the column is constant, but for rounding, or the rows are too few. */
    double span(int column) {
        double span = high(column) - low(column);
        return rows >= FEWEST_ROWS && span > Math.max(1e-100, 4 * Math.ulp(middle(column))) ? span : 0;
    }

    double middle(int column) {
        return (low(column) + high(column)) / 2;
    }

    /** Whether a value of the row lies far outside the range of a column that has one. */
    boolean isWild(double[] row) {
        for (int j = 0; j < row.length; j++) {
            double beyond = Math.max(row[j] - high(j), low(j) - row[j]);
            if (beyond > 0 && span(j) > 0 && beyond > WILD_SPANS * span(j)) {
                return true;
            }
        }
        return false;
    }

    private double high(int column) {
        return extremes[2 * column * KEPT + trimmed()];
    }

    private double low(int column) {
        return -extremes[(2 * column + 1) * KEPT + trimmed()];
    }

    private int trimmed() {
        return rows < 3 ? 0 : (int) Math.min(KEPT - 1, 1 + rows / ROWS_PER_TRIMMED_VALUE);
    }

    /** The extremes, then the counts of rows and glitches. */
    double[] toArray() {
        double[] values = Arrays.copyOf(extremes, extremes.length + 2);
        values[extremes.length + 1] = glitches;
        values[extremes.length] = (double) rows;
        return values;
    }

    void restore(double[] values) {
        System.arraycopy(values, 0, extremes, 0, extremes.length);
        rows = (long) values[extremes.length];
        glitches = values[extremes.length + 1];
    }
}
