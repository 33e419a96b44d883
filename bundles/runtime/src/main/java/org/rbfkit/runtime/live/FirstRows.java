package org.rbfkit.runtime.live;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Column;
import org.rbfkit.api.data.Field;
import org.rbfkit.api.data.Kind;
import org.rbfkit.api.data.LabelColumn;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.NumberColumn;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.data.TimeColumn;
import org.rbfkit.model.RbfException;

/** A source whose first rows can be looked at before they are taken. It never waits for more than one. */
final class FirstRows implements RowSource {
    private static final int MOST_ROWS = 1000;
    private static final int MOST_CELLS = 200_000;
    /** With room to spare for the answers and the model. */
    private static final int ROW_BYTES = 1000;

    private static final int CELL_BYTES = 100;

    private final RowSource rows;
    private final Deque<Row> ahead = new ArrayDeque<>();

    FirstRows(RowSource rows) {
        this.rows = rows;
        int most = Math.min(MOST_ROWS, MOST_CELLS / rows.fields().size());
        while (ahead.isEmpty() || (ahead.size() < most && rows.ready())) {
            Row row = rows.next();
            if (row == null) {
                break;
            }
            ahead.add(row);
        }
        if (ahead.isEmpty()) {
            throw new RbfException(rows.source() + " has a header, but no rows.");
        }
    }

    /** The readable ones among them, with a cell that is not of its column's kind as a missing one. */
    Table table() {
        List<Row> readable = ahead.stream().filter(row -> row.problem() == null).toList();
        Table.Builder table = Table.builder().source(source());
        List<Field> fields = fields();
        for (int column = 0; column < fields.size(); column++) {
            table.column(column(fields.get(column), column, readable));
        }
        return table.build();
    }

    /** If the times in this column mostly run backwards, reads all rows and gives them oldest first from now on. */
    boolean turnIfNewestFirst(String timeColumn) {
        int column = Names.find(names(), timeColumn);
        double[] times = ahead.stream()
                .filter(row -> column >= 0)
                .mapToDouble(row -> number(row, column))
                .toArray();
        long falls = IntStream.range(1, times.length)
                .filter(i -> times[i] < times[i - 1])
                .count();
        if (falls < 2 || falls <= 0.75 * (times.length - 1)) {
            return false;
        }
        List<Row> first = List.copyOf(ahead);
        ahead.clear();
        first.forEach(ahead::push);
        long most = Runtime.getRuntime().maxMemory() / (ROW_BYTES + CELL_BYTES * fields().size());
        for (Row row = rows.next(); row != null; row = rows.next()) {
            ahead.push(row);
            if (ahead.size() > most) {
                throw new RbfException(source() + " is in reverse time order, and past the " + most + " rows that can "
                        + "be turned in memory. Sort it by " + Names.quote(timeColumn) + ", oldest first.");
            }
        }
        return true;
    }

    @Override
    public String source() {
        return rows.source();
    }

    @Override
    public List<Field> fields() {
        return rows.fields();
    }

    @Override
    public @Nullable Row next() {
        return ahead.isEmpty() ? rows.next() : ahead.remove();
    }

    @Override
    public boolean ready() {
        return !ahead.isEmpty() || rows.ready();
    }

    @Override
    public List<String> notes() {
        return rows.notes();
    }

    @Override
    public void close() {
        rows.close();
    }

    @SuppressWarnings("NullAway") // Across modules it does not see that a label may be null.
    private static Column column(Field field, int column, List<Row> rows) {
        if (field.kind() == Kind.LABEL) {
            @Nullable String[] labels = new String[rows.size()];
            for (int row = 0; row < labels.length; row++) {
                labels[row] = rows.get(row).text(column);
            }
            return new LabelColumn(field.name(), labels);
        }
        DoubleStream numbers = rows.stream().mapToDouble(row -> number(row, column));
        if (field.timeFormat() == null) {
            return new NumberColumn(field.name(), numbers.toArray());
        }
        LongStream times = numbers.mapToLong(time -> Double.isNaN(time) ? TimeColumn.MISSING : (long) time);
        return new TimeColumn(field.name(), times.toArray(), field.timeFormat());
    }

    private static double number(Row row, int column) {
        try {
            return row.number(column);
        } catch (BadRowException reportedWhenTaken) {
            return Double.NaN;
        }
    }
}
