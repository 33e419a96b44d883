package org.rbfkit.flink;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.TimeColumn;

/** A reading as the row that a recipe reads. */
record ReadingRow(Reading reading, List<String> columns, String source) implements Row {
    @Override
    public long line() {
        return reading.line();
    }

    @Override
    public double number(int column) {
        return finite(column, "a number");
    }

    @Override
    public @Nullable String text(int column) {
        return reading.texts()[column];
    }

    @Override
    public long time(int column) {
        double time = finite(column, "a time");
        return Double.isNaN(time) ? TimeColumn.MISSING : (long) time;
    }

    /** Why no model can take it; null if one can. */
    @Override
    public @Nullable String problem() {
        if (reading.problem() != null) {
            return reading.problem();
        }
        if (reading.key().isEmpty()) {
            return reason("the row has no key");
        }
        boolean fits = reading.numbers().length == columns.size() && reading.texts().length == columns.size();
        return fits ? null : reason("the row does not have the " + columns.size() + " columns " + columns);
    }

    /** A reason with the row's place before it. */
    String reason(@Nullable String why) {
        return source + ", line " + line() + ": " + why;
    }

    private double finite(int column, String expected) {
        double value = reading.numbers()[column];
        if (Double.isInfinite(value)) {
            String cell = Objects.requireNonNullElse(text(column), Double.toString(value));
            throw BadRowException.cell(source, line(), columns.get(column), cell, expected);
        }
        return value;
    }
}
