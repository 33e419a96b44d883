package org.rbfkit.api;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.model.UsageException;

/**
 * What a live model is told about time.
 *
 * @param series its lags and horizon; null for a model without lags, or to keep those of its state
 * @param step the time between the samples of a model with lags; null to take it from the first samples
 * @param history how many samples late a target may come; 0 for the default
 */
public record LiveTiming(
        @Nullable SeriesOptions series, @Nullable Duration step, int history) {
    public static final LiveTiming DEFAULT = new LiveTiming(null, null, 0);

    /** The longest history. */
    public static final int MOST_HISTORY = 1_000_000;

    public LiveTiming {
        if (history < 0 || history > MOST_HISTORY) {
            throw new UsageException(
                    "The history must be from 0 to the limit of " + MOST_HISTORY + " samples, not " + history + ".");
        }
    }

    public LiveTiming withSeries(@Nullable SeriesOptions lags) {
        return new LiveTiming(lags, step, history);
    }

    public LiveTiming withStep(@Nullable Duration between) {
        return new LiveTiming(series, between, history);
    }

    public LiveTiming withHistory(int samples) {
        return new LiveTiming(series, step, samples);
    }

    /** The series options, or the default ones to add to. */
    SeriesOptions seriesOrDefault() {
        return series == null ? SeriesOptions.DEFAULT : series;
    }
}
