package org.rbfkit.series;

import org.jspecify.annotations.Nullable;

/**
 * What became of one series among many.
 *
 * @param forecast null if there is none
 * @param problem why there is none, as a sentence
 */
public record KeyedForecast(
        String key, @Nullable Forecast forecast, @Nullable String problem) {}
