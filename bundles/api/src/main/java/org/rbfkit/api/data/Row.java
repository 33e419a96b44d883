package org.rbfkit.api.data;

import org.jspecify.annotations.Nullable;

/**
 * One immutable row, read by column index. Any cell can be asked for as any kind, so a model's idea of a column
 * outranks the reader's guess. Every cell of a row with a {@link #problem()} throws {@link BadRowException}.
 */
public interface Row {
    /** The row's line in its source, counted from 1. */
    long line();

    /**
     * A cell's number, NaN if it is missing. A time gives its epoch milliseconds.
     *
     * @throws BadRowException if the cell holds something else, or is infinite
     */
    double number(int column);

    /** A cell's text without surrounding spaces, also in a column of numbers; null if it is missing. */
    @Nullable
    String text(int column);

    /**
     * A cell's epoch milliseconds, {@link TimeColumn#MISSING} if it is missing.
     *
     * @throws BadRowException if the cell holds something else
     */
    long time(int column);

    /** Why the row as a whole cannot be read, naming its source and line; null for a sound row. */
    default @Nullable String problem() {
        return null;
    }
}
