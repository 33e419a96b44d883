package org.rbfkit.datasets;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A source's records as text, whatever its format. A blank line is a record with no cells. */
interface Records {
    /** The next record, or null at the end. */
    @Nullable
    Cells next() throws IOException;

    /** Whether {@link #next()} would answer without waiting for input. */
    boolean ready() throws IOException;

    /** Takes the records up to the last of some lines that have been read ahead, but for the blank ones. */
    default List<Cells> takeThrough(List<Line> sample) throws IOException {
        List<Cells> records = new ArrayList<>();
        long last = sample.isEmpty() ? 0 : sample.get(sample.size() - 1).number();
        for (long line = 0; line < last && ready(); ) {
            Cells record = next();
            if (record == null) {
                break;
            }
            line = record.line;
            if (record.size() > 0) {
                records.add(record);
            }
        }
        return records;
    }
}
