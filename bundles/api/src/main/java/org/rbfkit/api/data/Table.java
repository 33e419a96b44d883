package org.rbfkit.api.data;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rbfkit.model.RbfException;

/**
 * Named columns of equal length, in memory. A number takes eight bytes.
 *
 * <pre>{@code
 * Table table = Table.builder()
 *         .numbers("flow", new double[] {1.5, 2.0, Double.NaN})
 *         .labels("grade", new String[] {"a", "b", "a"})
 *         .build();
 * }</pre>
 *
 * A table is immutable and safe to share between threads. Slices and selections share its cells.
 */
public final class Table {
    private final String source;
    private final List<Column> columns;
    private final long @Nullable [] lines;
    private final Selection rows;
    private final List<String> notes;
    private final int unreadableRows;

    private Table(Builder builder) {
        source = builder.source;
        columns = List.copyOf(builder.columns);
        lines = builder.lines;
        rows = Selection.range(0, columns.get(0).size());
        notes = List.copyOf(builder.notes);
        unreadableRows = builder.unreadableRows;
    }

    private Table(Table whole, Selection part) {
        source = whole.source;
        columns = whole.columns.stream().map(c -> c.view(c.rows.then(part))).toList();
        lines = whole.lines;
        rows = whole.rows.then(part);
        notes = whole.notes;
        unreadableRows = whole.unreadableRows;
    }

    public static Builder builder() {
        return new Builder();
    }

    /** What messages call the table, such as a file's name. */
    public String source() {
        return source;
    }

    /** The number of rows. */
    public int rows() {
        return rows.size();
    }

    public List<Column> columns() {
        return columns;
    }

    public List<Field> fields() {
        return columns.stream().map(Column::field).toList();
    }

    public List<String> names() {
        return columns.stream().map(Column::name).toList();
    }

    /** A column's index; see {@link Names#indexOf}. */
    public int indexOf(String name) {
        return Names.indexOf(names(), name, source);
    }

    public Column column(int index) {
        return columns.get(index);
    }

    /** A column by name; see {@link Names#indexOf}. */
    public Column column(String name) {
        return columns.get(indexOf(name));
    }

    public Row row(int row) {
        return new TableRow(this, Objects.checkIndex(row, rows()));
    }

    /** A row's line in the source, counted from 1. */
    public long line(int row) {
        return lines == null ? rows.at(row) + 1L : lines[rows.at(row)];
    }

    /** What the reader guessed, skipped or took as missing, as sentences for a summary. */
    public List<String> notes() {
        return notes;
    }

    /** How many rows of the source the reader left out as unreadable. The notes name them. */
    public int unreadableRows() {
        return unreadableRows;
    }

    /** The rows from {@code from} up to but not including {@code to}. */
    public Table slice(int from, int to) {
        Objects.checkFromToIndex(from, to, rows());
        return new Table(this, Selection.range(from, to));
    }

    /** The given rows, in the given order. */
    public Table select(int... selected) {
        for (int row : selected) {
            Objects.checkIndex(row, rows());
        }
        return new Table(this, Selection.of(selected));
    }

    /** The rows, one at a time. */
    public RowSource asRows() {
        return new TableSource(this);
    }

    /** Collects a table's columns. It copies the arrays that it is given. */
    public static final class Builder {
        private final List<Column> columns = new ArrayList<>();
        private final List<String> notes = new ArrayList<>();
        private String source = "table";
        private long @Nullable [] lines;
        private int unreadableRows;

        private Builder() {}

        /** Adds numbers; NaN is missing. */
        public Builder numbers(String name, double... values) {
            return column(new NumberColumn(name, values));
        }

        /** Adds text; null is missing. */
        public Builder labels(String name, @Nullable String... labels) {
            return column(new LabelColumn(name, labels));
        }

        /** Adds times; null is missing. */
        public Builder times(String name, @Nullable Instant... times) {
            long[] millis = new long[times.length];
            for (int row = 0; row < millis.length; row++) {
                Instant time = times[row];
                millis[row] = time == null ? TimeColumn.MISSING : time.toEpochMilli();
            }
            return column(new TimeColumn(name, millis, TimeFormat.ISO));
        }

        /** Adds a column, which may belong to another table too. */
        public Builder column(Column column) {
            columns.add(column);
            return this;
        }

        public Builder source(String name) {
            source = name;
            return this;
        }

        /** Each row's line in the source; 1, 2, ... by default. */
        public Builder lines(long[] lineOfRow) {
            lines = lineOfRow.clone();
            return this;
        }

        public Builder notes(List<String> sentences) {
            notes.addAll(sentences);
            return this;
        }

        public Builder unreadableRows(int count) {
            unreadableRows = count;
            return this;
        }

        public Table build() {
            if (columns.isEmpty()) {
                throw new RbfException(source + " has no columns");
            }
            Limits.COLUMNS.check(columns.size(), source);
            Column first = columns.get(0);
            for (Column column : columns) {
                requireRows("column " + Names.quote(column.name()), column.size(), first);
            }
            if (lines != null) {
                requireRows("the list of lines", lines.length, first);
            }
            return new Table(this);
        }

        private void requireRows(String what, int size, Column first) {
            if (size != first.size()) {
                throw new RbfException(source + ": " + what + " has " + size + " rows, but column "
                        + Names.quote(first.name()) + " has " + first.size());
            }
        }
    }
}
