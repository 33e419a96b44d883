package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.model.kernels.Kernels;

/** Finds the periods with which a series may repeat itself. */
final class Seasons {
    private static final int LONGEST_SEARCHED = 2_100;
    private static final int FEWEST_PERIODS = 3;
    private static final double[] CALENDAR_DAYS = {1, 7, 365.2425};

    private Seasons() {}

    /** None, one, or a short one and a multiple of it. Those of the calendar come first if the series shows them. */
    static List<Integer> of(Track track, SeriesRecipe series, Kernels kernels) {
        double[] changes = changes(Signals.held(track.column(track.inputs())));
        double[] likeness =
                autocorrelation(changes, Math.min(changes.length / FEWEST_PERIODS + 1, LONGEST_SEARCHED), kernels);
        double noise = 3 / Math.sqrt(changes.length + 1.0);
        List<Integer> seasons = new ArrayList<>();
        DoubleStream.of(CALENDAR_DAYS)
                .mapToInt(days -> (int) Math.min(
                        Integer.MAX_VALUE, Math.round(days / series.step().days())))
                .filter(period -> period > 1 && period <= changes.length / 2)
                .filter(period -> period >= likeness.length || likeness[period] > noise / 3)
                .limit(2)
                .forEach(seasons::add);
        // What repeats in a plant is its input.
        if (seasons.isEmpty() && series.horizon() > 0) {
            int period = firstPeak(likeness, noise);
            if (period > 0) {
                seasons.add(period);
            }
        }
        if (seasons.size() == 1) {
            int multiple = strongerMultiple(likeness, seasons.get(0), noise);
            if (multiple > 0) {
                seasons.add(multiple);
            }
        }
        return seasons;
    }

    /** Changes are free of trend. They are centred. */
    private static double[] changes(double[] values) {
        double[] changes = new double[Math.max(0, values.length - 1)];
        Arrays.setAll(changes, t -> values[t + 1] - values[t]);
        double mean = Arrays.stream(changes).average().orElse(0);
        return Arrays.stream(changes).map(change -> change - mean).toArray();
    }

    private static double[] autocorrelation(double[] values, int longest, Kernels kernels) {
        double[] likeness = new double[Math.min(longest + 1, values.length)];
        double total = kernels.dot(values, 0, values, 0, values.length);
        for (int lag = 0; lag < likeness.length && total > 0; lag++) {
            likeness[lag] = kernels.dot(values, 0, values, lag, values.length - lag) / total;
        }
        return likeness;
    }

    /** The shortest lag whose peak is nearly the highest, past the point where neighbours are simply alike. */
    private static int firstPeak(double[] likeness, double noise) {
        int from = 1;
        while (from < likeness.length && likeness[from] > 0) {
            from++;
        }
        double highest = Arrays.stream(likeness, Math.min(from, likeness.length), likeness.length)
                .max()
                .orElse(0);
        for (int lag = Math.max(2, from); lag < likeness.length && highest > noise; lag++) {
            boolean peak = lag + 1 == likeness.length || likeness[lag] >= likeness[lag + 1];
            if (peak && likeness[lag] > 0.75 * highest) {
                return lag;
            }
        }
        return 0;
    }

    /** The multiple of a season, such as the week of a day, that stands out from its neighbours. */
    private static int strongerMultiple(double[] likeness, int season, double noise) {
        for (int lag = 3 * season; lag + season < likeness.length && lag <= 12 * season; lag += season) {
            double neighbours = Math.max(likeness[lag - season], likeness[lag - 2 * season]);
            if (likeness[lag] > Math.max(neighbours, likeness[lag + season]) + noise / 3
                    && likeness[lag] > 0.85 * likeness[season]) {
                return lag;
            }
        }
        return 0;
    }
}
