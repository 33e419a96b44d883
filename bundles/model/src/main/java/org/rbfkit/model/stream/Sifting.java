package org.rbfkit.model.stream;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.rbfkit.model.Scaling;

/** Picks the rows of a {@link RowMemory} that are fit to refit on. */
final class Sifting {
    private static final int ROWS_PER_WILD_ONE = 128;
    /** Older rows within so many of the newer rows' own spacings are superseded by them. */
    private static final double SUPERSEDING_SPACINGS = 3;

    private Sifting() {}

    /**
     * Drops a short burst of wild rows, which the gate lets pass, and any that came before it knew a range. So many of
     * the latest rows are spared.
     */
    static double[][] tame(double[][] rows, int spared) {
        if (rows.length < RowGate.LEAST_ROWS) {
            return rows;
        }
        int trimmed = 1 + rows.length / ROWS_PER_WILD_ONE;
        double[] low = new double[rows[0].length - 1];
        double[] high = new double[low.length];
        for (int j = 0; j < low.length; j++) {
            double[] sorted = sortedColumn(rows, j);
            low[j] = sorted[trimmed];
            high[j] = sorted[rows.length - 1 - trimmed];
        }
        double[][] tame = IntStream.range(0, rows.length)
                .filter(i -> i >= rows.length - spared || !RowGate.isWild(rows[i], low, high))
                .mapToObj(i -> rows[i])
                .toArray(double[][]::new);
        // In a wide, sparse table many rows are extreme in some column.
        return rows.length - tame.length <= 2 * trimmed ? tame : rows;
    }

    /** Drops the rows before a regime's start in the places that its own rows cover. */
    static double[][] notSuperseded(double[][] rows, long regimeStart, int inputs, Scaling metric) {
        int first = (int) Arrays.stream(rows)
                .filter(row -> row[row.length - 1] < (double) regimeStart)
                .count();
        if (first == 0 || rows.length - first < 2) {
            return rows;
        }
        double[][] places = new double[rows.length][inputs];
        IntStream.range(0, rows.length).forEach(i -> metric.scaleInputs(rows[i], places[i]));
        double[] spacings = IntStream.range(first, rows.length)
                .mapToDouble(i -> nearest(places, i, first))
                .sorted()
                .toArray();
        double reach = SUPERSEDING_SPACINGS * spacings[spacings.length / 2];
        return IntStream.range(0, rows.length)
                .filter(i -> i >= first || nearest(places, i, first) > reach)
                .mapToObj(i -> rows[i])
                .toArray(double[][]::new);
    }

    private static double[] sortedColumn(double[][] rows, int column) {
        return Arrays.stream(rows).mapToDouble(row -> row[column]).sorted().toArray();
    }

    /** The distance from one place to the nearest other from {@code first} on. */
    private static double nearest(double[][] places, int from, int first) {
        double least = Double.POSITIVE_INFINITY;
        for (int other = first; other < places.length; other++) {
            double sum = 0;
            for (int j = 0; j < places[from].length; j++) {
                double offset = places[from][j] - places[other][j];
                sum += offset * offset;
            }
            least = other == from ? least : Math.min(least, sum);
        }
        return Math.sqrt(least);
    }
}
