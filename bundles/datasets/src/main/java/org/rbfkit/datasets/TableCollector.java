package org.rbfkit.datasets;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Column;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Limits;
import org.rbfkit.api.data.NumberColumn;
import org.rbfkit.api.data.Table;
import org.rbfkit.model.RbfException;

/** Reads all of a grid's rows into a table. */
final class TableCollector {
    /** Unreadable rows are left out while they are at most one in this many. More mean a wrong reading. */
    private static final int ROWS_PER_UNREADABLE = 20;

    private static final int MOST_UNREADABLE_NAMED = 5;
    private static final int FEWEST_SUMMED_ROWS = 5;

    private final Schema schema;
    private final Grid grid;
    private final Notes notes;
    private final List<ColumnCollector> columns = new ArrayList<>();
    private final List<Cells> firstUnreadable = new ArrayList<>();
    private long[] lines = new long[0];
    private int rows;
    private int unreadable;

    TableCollector(Schema schema, Grid grid, Notes notes) {
        this.schema = schema;
        this.grid = grid;
        this.notes = notes;
        long sampled =
                grid.sample().isEmpty() ? 0 : grid.sample().get(grid.sample().size() - 1).line;
        for (Schema.Slot slot : schema.slots) {
            Times times = slot.times();
            // Beside a single other column, the time is the only possible input.
            boolean matters = schema.datesMatter(slot) || schema.slots.size() <= 2;
            columns.add(
                    times == null
                            ? new ValueCollector(schema, slot)
                            : new TimeCollector(schema, times, matters, sampled));
        }
    }

    Table collect() throws IOException {
        grid.sample().forEach(this::add);
        for (Cells row = grid.rest().next(); row != null; row = grid.rest().next()) {
            add(row);
        }
        reportUnreadable();
        if (rows == 0) {
            throw DataReader.noRows(schema.source);
        }
        lines = Arrays.copyOf(lines, rows);
        Findings findings = new Findings(notes);
        List<Column> finished = new ArrayList<>();
        while (!columns.isEmpty()) {
            finished.add(columns.remove(0).finish(lines, findings));
        }
        findings.noteCodes();
        boolean total = schema.options.footerRows() == null && endsInSums(finished);
        if (total) {
            notes.add("Skipped line " + lines[rows - 1] + ", which holds the columns' sums (--footer 0 keeps it).");
        }
        Table.Builder builder = Table.builder().source(schema.source).lines(lines);
        finished.forEach(builder::column);
        Table table = builder.notes(notes.toList()).unreadableRows(unreadable).build();
        return total ? table.slice(0, rows - 1) : table;
    }

    private void add(Cells row) {
        String flaw = schema.flaw(row);
        if (flaw != null) {
            throw new BadRowException(schema.source, row.line, flaw);
        }
        if (rows + unreadable == Limits.ROWS.max()) {
            throw Limits.ROWS.exceeded(schema.source);
        }
        if (row.problem != null) {
            if (unreadable++ < MOST_UNREADABLE_NAMED) {
                firstUnreadable.add(row);
            }
            return;
        }
        if (rows == lines.length) {
            grow();
        }
        for (ColumnCollector column : columns) {
            column.add(rows, row);
        }
        lines[rows++] = row.line;
    }

    /** A table may take half of the heap, which leaves room to fit a model on it. */
    private void grow() {
        long heap = Runtime.getRuntime().maxMemory();
        long fitting = heap / 2 / (Double.BYTES * (columns.size() + 1L));
        if (rows >= fitting) {
            throw new RbfException(schema.source + " does not fit in memory: a heap of " + (heap >> 20) + " MB holds "
                    + Figures.count(fitting, "row") + " of " + Figures.count(columns.size(), "column")
                    + ". Give Java more with -Xmx, or read the rows as a stream");
        }
        int capacity = (int) Math.min(fitting, rows + rows / 2 + 64L);
        lines = Arrays.copyOf(lines, capacity);
        columns.forEach(column -> column.grow(capacity));
    }

    private void reportUnreadable() {
        if (unreadable > rows / ROWS_PER_UNREADABLE) {
            Cells first = firstUnreadable.get(0);
            String others =
                    unreadable == 1 ? "" : ", and " + Figures.count(unreadable - 1L, "more row") + " cannot be read";
            throw new BadRowException(
                    schema.source,
                    first.line,
                    first.problem + others + ". Mend the file, or name the right --separator");
        }
        for (Cells row : firstUnreadable) {
            notes.add("Skipped line " + row.line + ": " + row.problem + ".");
        }
        if (unreadable > firstUnreadable.size()) {
            notes.add("Skipped " + Figures.count(unreadable - firstUnreadable.size(), "more unreadable row") + ".");
        }
    }

    /** Whether the last row is a total with no label: each number in it is the sum of its column. */
    private boolean endsInSums(List<Column> finished) {
        boolean any = false;
        for (Column column : finished) {
            if (!column.isMissing(rows - 1)) {
                if (!(column instanceof NumberColumn numbers && endsInSum(numbers))) {
                    return false;
                }
                any |= Math.abs(numbers.get(rows - 1)) > 2 * largestBeforeLast(numbers);
            }
        }
        return any && rows > FEWEST_SUMMED_ROWS;
    }

    private boolean endsInSum(NumberColumn column) {
        double sum = 0;
        for (int row = 0; row < rows - 1; row++) {
            sum += column.isMissing(row) ? 0 : column.get(row);
        }
        return Math.abs(sum - column.get(rows - 1)) <= 1e-5 * Math.abs(sum);
    }

    private double largestBeforeLast(NumberColumn column) {
        double largest = 0;
        for (int row = 0; row < rows - 1; row++) {
            largest = column.isMissing(row) ? largest : Math.max(largest, Math.abs(column.get(row)));
        }
        return largest;
    }
}
