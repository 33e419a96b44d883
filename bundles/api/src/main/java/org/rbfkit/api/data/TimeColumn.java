package org.rbfkit.api.data;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A column of times, as epoch milliseconds. A reader joins separate date and time columns into one of these. */
public final class TimeColumn extends Column {
    /** The value of a missing time. */
    public static final long MISSING = Long.MIN_VALUE;

    private final long[] millis;
    private final TimeFormat format;

    /** Copies the times. */
    public TimeColumn(String name, long[] epochMillis, TimeFormat format) {
        this(name, Selection.range(0, epochMillis.length), epochMillis.clone(), format);
    }

    private TimeColumn(String name, Selection rows, long[] millis, TimeFormat format) {
        super(new Field(name, Kind.TIME, format), rows);
        this.millis = millis;
        this.format = format;
    }

    /** A row's epoch milliseconds, or {@link #MISSING}. */
    public long get(int row) {
        return millis[rows.at(row)];
    }

    /** All times, in a new array. */
    public long[] toArray() {
        long[] copy = new long[size()];
        Arrays.setAll(copy, this::get);
        return copy;
    }

    public TimeFormat format() {
        return format;
    }

    @Override
    public boolean isMissing(int row) {
        return get(row) == MISSING;
    }

    @Override
    public @Nullable String text(int row) {
        return isMissing(row) ? null : format.format(get(row));
    }

    @Override
    Column view(Selection stored) {
        return new TimeColumn(name(), stored, millis, format);
    }
}
