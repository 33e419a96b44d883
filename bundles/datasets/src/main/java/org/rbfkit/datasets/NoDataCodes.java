package org.rbfkit.datasets;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.NumberColumn;

/** Tells whether a conventional no-data code, such as -999, lies far outside the other values of one column. */
final class NoDataCodes {
    /** The largest values of 8 and 16 bits are left out: they are saturation limits. */
    private static final double[] CONVENTIONAL = sorted(
            -99,
            -99.9,
            -99.99,
            -200,
            -888,
            -888.8,
            -999,
            -999.25,
            -999.9,
            -999.99,
            -999.999,
            -6999,
            -7777,
            -7999,
            -8888,
            -9998,
            -9999,
            -9999.9,
            -9999.99,
            -32767,
            -32768,
            -99999,
            -99999.9,
            -999999,
            -9999999,
            -99999999,
            -2147483648,
            -1e30,
            -1e38,
            -3.4e38,
            -3.4028235e38,
            -3.402823e38,
            -3.4028234663852886e38,
            999,
            999.9,
            999.99,
            9999,
            9999.9,
            9999.99,
            99999,
            99999.9,
            999999,
            9999999,
            99999999,
            1e20,
            1e30,
            9.96921e36,
            9.969209968386869e36,
            9.9e37,
            9.91e37);

    /** With fewer distinct values than this, a column may hold chosen levels, of which -200 can be one. */
    private static final int MANY = 12;

    private final Map<Double, Long> seen = new TreeMap<>();
    private final double[] distinct = new double[MANY];
    private int distinctCount;
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;

    /** Starts from the values that the column is known to take, if any. */
    NoDataCodes(ReadOptions options, String column) {
        ReadOptions.Range known = options.ranges().get(Names.key(column));
        if (known != null) {
            min = known.min();
            max = known.max();
            distinct[distinctCount++] = min;
        }
    }

    private static double[] sorted(double... codes) {
        Arrays.sort(codes);
        return codes;
    }

    static boolean isConventional(double value) {
        return (value <= -99 || value >= 999) && Arrays.binarySearch(CONVENTIONAL, value) >= 0;
    }

    /** The sentence that says in which columns a code was taken as missing. */
    static String note(double code, List<String> columns) {
        return "Took " + NumberColumn.spell(code) + " as a code for missing data in " + Names.list(columns)
                + " (--keep-codes keeps it).";
    }

    /** Takes in one of the column's values. */
    void add(double value) {
        if (isConventional(value)) {
            seen.merge(value, 1L, Long::sum);
        } else if (Double.isFinite(value)) {
            min = Math.min(min, value);
            max = Math.max(max, value);
            if (distinctCount < MANY && isNew(value)) {
                distinct[distinctCount++] = value;
            }
        }
    }

    private boolean isNew(double value) {
        for (int i = 0; i < distinctCount; i++) {
            if (distinct[i] == value) {
                return false;
            }
        }
        return true;
    }

    /** The codes that have come more than once, and lie far outside. */
    List<Double> recurring() {
        return seen.entrySet().stream()
                .filter(entry -> entry.getValue() > 1 && isFarOutside(entry.getKey()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Whether a code is all that has come, as from a sensor that was dead at first. */
    boolean holdsOnly(double code) {
        return distinctCount == 0 && seen.containsKey(code);
    }

    /** Whether enough values have come to judge a code at first sight. */
    boolean knowsRange() {
        return distinctCount == MANY;
    }

    boolean isFarOutside(double code) {
        if (distinctCount == 0) {
            return code <= -999;
        }
        double gap = Math.max(min - code, code - max);
        double range = max - min;
        if (!knowsRange()) {
            // Near values of its own size, such as a pressure of 1000, a code is just a value.
            return gap > 3 * range && gap > Math.abs(code) / 2;
        }
        boolean wrongSign = code < 0 && min >= 0;
        return wrongSign || (gap > (code < 0 ? range / 2 : range) && gap > Math.abs(code) / 5);
    }
}
