package org.rbfkit.datasets;

import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.TimeFormat;

/** Reads the times of one column. */
interface TimeReader {
    /** Gives a cell's milliseconds, or {@code TimeColumn.MISSING}, by what is known now. It never changes. */
    ToLongFunction<String> parser();

    /** How the column spells its times. */
    TimeFormat format();

    /** Whether its cells hold a day. */
    boolean hasDate();

    /** Whether its cells hold a time of day. */
    boolean hasClock();

    /** Learns from a cell. */
    void observe(String text);

    /** Whether further cells can still change how the earlier ones read. */
    default boolean isOpen() {
        return false;
    }

    /** A cell whose day and month might be either way round, as long as nothing tells. */
    default @Nullable String doubtfulCell() {
        return null;
    }

    /** What was guessed, as the end of a sentence. */
    default @Nullable String guess() {
        return null;
    }
}
