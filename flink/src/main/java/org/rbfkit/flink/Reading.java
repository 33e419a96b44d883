package org.rbfkit.flink;

import org.jspecify.annotations.Nullable;

/**
 * One row of one key, with a place in both arrays for each of the {@link FleetPlan#columns}.
 *
 * @param key empty if the row has none, which makes it a bad one
 * @param line the row's number in its source, such as a line or an offset; it is only passed on
 * @param numbers numbers, and times as epoch milliseconds; NaN is missing, and an infinity stands for a bad cell
 * @param texts labels, the time as it is to be printed, and the text of a bad cell; null elsewhere
 * @param problem why the row as a whole could not be read
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and Flink has serializers for arrays.
public record Reading(
        String key,
        long line,
        double[] numbers,
        @Nullable String[] texts,
        @Nullable String problem) {
    /** A row of numbers alone. */
    public static Reading of(String key, long line, double... numbers) {
        return new Reading(key, line, numbers, new String[numbers.length], null);
    }
}
