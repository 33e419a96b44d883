package org.rbfkit.model.stream;

import java.util.Arrays;

/** Turns away lone wild rows and the repeats of a frozen feed. A row is its inputs followed by its targets. */
final class RowGate {
    /** A value is wild when it lies this many ranges beyond its column's range. */
    private static final double WILD_RANGES = 4;
    /** A wild row that follows another within so many rows is news, not a glitch. */
    private static final int QUIET_ROWS = 50;

    /** Fewer rows than this do not show what is wild. */
    static final int LEAST_ROWS = 8;

    private static final int MOST_REPEATS = 64;

    // The range runs between the second extremes, so one wild value does not widen it.
    private final double[] lowest;
    private final double[] low;
    private final double[] high;
    private final double[] highest;
    private final double[] previous;
    private int rows;
    private int repeats;
    private int sinceWild = QUIET_ROWS;

    RowGate(int columns) {
        lowest = filled(columns, Double.MAX_VALUE);
        low = filled(columns, Double.MAX_VALUE);
        high = filled(columns, -Double.MAX_VALUE);
        highest = filled(columns, -Double.MAX_VALUE);
        previous = new double[columns];
    }

    RowGate(int columns, Unpacker saved) {
        lowest = saved.array(columns);
        low = saved.array(columns);
        high = saved.array(columns);
        highest = saved.array(columns);
        previous = saved.array(columns);
        rows = saved.count();
        repeats = saved.count();
        sinceWild = saved.count();
    }

    void save(Packer out) {
        out.array(lowest).array(low).array(high).array(highest).array(previous);
        out.number(rows).number(repeats).number(sinceWild);
    }

    boolean admits(double[] row) {
        repeats = Arrays.equals(row, previous) ? Math.min(repeats + 1, MOST_REPEATS) : 0;
        System.arraycopy(row, 0, previous, 0, row.length);
        boolean wild = rows == LEAST_ROWS && isWild(row, low, high);
        boolean glitch = wild && sinceWild == QUIET_ROWS;
        sinceWild = wild ? 0 : Math.min(sinceWild + 1, QUIET_ROWS);
        if (glitch || repeats == MOST_REPEATS) {
            return false;
        }
        widen(row);
        return true;
    }

    /** Whether a value lies far outside its column's range. A column that is constant has no range. */
    static boolean isWild(double[] row, double[] low, double[] high) {
        for (int j = 0; j < low.length; j++) {
            double margin = WILD_RANGES * (high[j] - low[j]);
            if (margin > 0 && (row[j] < low[j] - margin || row[j] > high[j] + margin)) {
                return true;
            }
        }
        return false;
    }

    private void widen(double[] row) {
        rows = Math.min(rows + 1, LEAST_ROWS);
        for (int j = 0; j < row.length; j++) {
            if (row[j] < low[j]) {
                low[j] = Math.max(row[j], lowest[j]);
                lowest[j] = Math.min(row[j], lowest[j]);
            }
            if (row[j] > high[j]) {
                high[j] = Math.min(row[j], highest[j]);
                highest[j] = Math.max(row[j], highest[j]);
            }
        }
    }

    private static double[] filled(int length, double value) {
        double[] values = new double[length];
        Arrays.fill(values, value);
        return values;
    }
}
