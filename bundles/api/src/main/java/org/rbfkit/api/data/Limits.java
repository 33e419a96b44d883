package org.rbfkit.api.data;

import java.util.Locale;
import org.rbfkit.model.RbfException;

/** The stated limits on data. They lie well above real use, and keep a wrong file from exhausting memory. */
public enum Limits {
    COLUMNS(10_000, "columns"),
    CELL_LENGTH(65_536, "characters in a cell"),
    LINE_LENGTH(1_048_576, "characters in a line"),
    CATEGORIES(1_000, "categories in a column"),
    /** For a table in memory. A stream of rows may be endless. */
    ROWS(20_000_000, "rows in a table"),
    /** For gzip that is read into a table. */
    UNPACKED_SIZE(1L << 30, "bytes when unpacked"),
    WORKBOOK_SIZE(1L << 29, "bytes in an unpacked workbook");

    private final long max;
    private final String what;

    Limits(long max, String what) {
        this.max = max;
        this.what = what;
    }

    public long max() {
        return max;
    }

    /** Refuses an amount past the limit; {@code where} names the source, and the line or column. */
    public void check(long amount, String where) {
        if (amount > max) {
            throw exceeded(where);
        }
    }

    /** The refusal that names this limit. */
    public RbfException exceeded(String where) {
        return new RbfException(where + ": past " + this);
    }

    /** Such as "the limit of 10,000 columns". */
    @Override
    public String toString() {
        return String.format(Locale.ROOT, "the limit of %,d %s", max, what);
    }
}
