package org.rbfkit.datasets;

import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.TimeColumn;
import org.rbfkit.api.data.TimeFormat;
import org.rbfkit.model.RbfException;

/**
 * A column of times, or a column of dates together with one of times of day.
 *
 * @param clockCell where the time of day stands, if {@code clock} is not null
 */
record Times(
        String name,
        int cell,
        TimeReader reader,
        int clockCell,
        @Nullable TimeReader clock) {
    Times(String name, int cell, TimeReader reader) {
        this(name, cell, reader, -1, null);
    }

    Times joinedWith(Times ofDay) {
        return new Times(name, cell, reader, ofDay.cell, ofDay.reader);
    }

    boolean isDateOnly() {
        return reader.hasDate() && !reader.hasClock();
    }

    /** A row's time as one text, a date and a time of day apart by a tab. */
    String text(Cells row) {
        return clock == null ? row.text(cell) : row.text(cell) + "\t" + row.text(clockCell);
    }

    /** Whether either part of a row's time is missing. */
    boolean isMissing(Cells row, MissingValues missing) {
        return missing.isMissingValue(row.text(cell)) || (clock != null && missing.isMissingValue(row.text(clockCell)));
    }

    void observe(String text) {
        int tab = text.lastIndexOf('\t');
        reader.observe(clock == null ? text : text.substring(0, tab));
        if (clock != null) {
            clock.observe(text.substring(tab + 1));
        }
    }

    /** Gives the milliseconds of a {@link #text}, by what is known now. It never changes. */
    ToLongFunction<String> parser() {
        ToLongFunction<String> dates = reader.parser();
        if (clock == null) {
            return dates;
        }
        ToLongFunction<String> clocks = clock.parser();
        return text -> {
            int tab = text.lastIndexOf('\t');
            long date = dates.applyAsLong(text.substring(0, tab));
            long time = clocks.applyAsLong(text.substring(tab + 1));
            return date == TimeColumn.MISSING || time == TimeColumn.MISSING ? TimeColumn.MISSING : date + time;
        };
    }

    TimeFormat format() {
        TimeFormat dates = reader.format();
        if (clock == null) {
            return dates;
        }
        return new TimeFormat(
                dates.pattern() + " " + clock.format().pattern(), clock.format().zone());
    }

    /** Asks for the order of day and month, if nothing tells it. */
    void requireCertain(String source) {
        String doubtful = reader.doubtfulCell();
        if (doubtful != null) {
            throw new RbfException(source + ": in column " + Names.quote(name) + ", day and month cannot be told apart"
                    + " in dates such as " + Names.quote(doubtful) + "; add --date-order dmy or --date-order mdy");
        }
    }

    void noteGuess(Notes notes) {
        if (reader.guess() != null) {
            notes.add("Read the dates in " + Names.quote(name) + " " + reader.guess() + ".");
        }
    }
}
