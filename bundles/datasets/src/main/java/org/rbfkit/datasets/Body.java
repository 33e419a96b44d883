package org.rbfkit.datasets;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Names;

/**
 * The records that are rows of data. Blank lines, comments and repeats of the header are dropped. Rows of bare
 * separators, and those that look like a footer, are held back: they are rows only if data follows.
 */
final class Body implements Records {
    private static final int LONGEST_FOOTER = 30;
    private static final int MOST_HELD = 10_000;

    private final Records records;
    private final Layout layout;
    private final @Nullable Integer footerRows;
    private final Notes notes;
    private final Footer footer;
    private final int columns;
    private final Deque<Run> held = new ArrayDeque<>();
    private final Deque<Run> released = new ArrayDeque<>();
    private int heldFilled;
    private boolean started;
    private boolean ended;

    /** A row, or empty rows on consecutive lines, of which a spreadsheet can leave a million. */
    private static final class Run {
        Cells row;
        long more;

        Run(Cells row) {
            this.row = row;
        }
    }

    Body(Records records, Layout layout, ReadOptions options, Notes notes) {
        this.records = records;
        this.layout = layout;
        this.notes = notes;
        footerRows = options.footerRows();
        columns = layout.names.size();
        footer = new Footer(layout.shape, columns);
    }

    /** The rows of data among the first records, which have been taken from the source already. */
    List<Cells> rowsOf(List<Cells> sample) {
        sample.forEach(this::accept);
        List<Cells> rows = new ArrayList<>();
        while (!released.isEmpty()) {
            rows.add(take());
        }
        return rows;
    }

    @Override
    public @Nullable Cells next() throws IOException {
        while (released.isEmpty() && !ended) {
            pull();
        }
        return released.isEmpty() ? null : take();
    }

    @Override
    public boolean ready() throws IOException {
        while (released.isEmpty() && !ended && records.ready()) {
            pull();
        }
        return ended || !released.isEmpty();
    }

    private Cells take() {
        Run run = released.element();
        Cells row = run.row;
        if (run.more-- == 0) {
            released.remove();
        } else {
            run.row = new Cells(row.line + 1, row.chars, new int[0], 0);
        }
        return row;
    }

    private void pull() throws IOException {
        Cells record = records.next();
        if (record != null) {
            accept(record);
            return;
        }
        ended = true;
        List<Cells> dropped = new ArrayList<>();
        for (Run run : held) {
            if (run.row.extent() > 0) {
                dropped.add(run.row);
            }
        }
        if (!dropped.isEmpty() && footerRows == null) {
            notes.add("Skipped " + Notes.lines(dropped) + " as a footer: "
                    + Names.quote(String.join(" ", dropped.get(0).filled())) + " (--footer 0 keeps it).");
        }
    }

    private void accept(Cells record) {
        if (record.size() == 0 || record.line < layout.firstLine || layout.comments.isComment(record)) {
            return;
        }
        if (record.extent() == 0) {
            holdEmpty(record);
        } else if (isHeader(record)) {
            notes.add("Skipped line " + record.line + ", which repeats the header.");
        } else {
            boolean hold = footerRows == null ? started && footer.mayBe(record, heldFilled > 0) : footerRows > 0;
            if (!started) {
                footer.wasData(record);
                started = true;
            }
            held.add(new Run(fitted(record)));
            heldFilled++;
            release(!hold ? 0 : footerRows == null ? LONGEST_FOOTER : footerRows);
        }
    }

    private void holdEmpty(Cells record) {
        Run last = held.peekLast();
        if (last != null && last.row.extent() == 0 && last.row.line + last.more + 1 == record.line) {
            last.more++;
        } else {
            held.add(new Run(record));
        }
        // In a single column, a cell that is written as "" is a missing value wherever it stands.
        if ((columns == 1 && record.size() == 1) || held.size() > MOST_HELD) {
            release(0);
        }
    }

    /** Releases the oldest rows, until no more than the given number with content are held. */
    private void release(int keep) {
        while (!held.isEmpty() && (keep == 0 || heldFilled > keep)) {
            Run run = held.remove();
            if (run.row.extent() > 0) {
                heldFilled--;
                if (!held.isEmpty()) {
                    footer.wasData(run.row);
                }
            }
            released.add(run);
        }
    }

    private boolean isHeader(Cells record) {
        List<String> header = layout.header;
        int last = Math.min(columns, header.size()) - 1;
        return last >= 0
                && record.length(last) == header.get(last).length()
                && !layout.shape.isAllText()
                && record.text(last).equals(header.get(last))
                && record.texts().equals(header)
                && layout.shape.tally(record).words() > 0;
    }

    private Cells fitted(Cells record) {
        if (record.problem != null || (record.size() >= columns && record.extent() <= columns)) {
            return record;
        }
        return record.ragged(record.size() < columns ? record.size() : record.extent(), columns);
    }
}
