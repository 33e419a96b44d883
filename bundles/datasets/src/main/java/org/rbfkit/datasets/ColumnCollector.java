package org.rbfkit.datasets;

import org.rbfkit.api.data.Column;

/** Gathers the cells of one column of a table. */
interface ColumnCollector {
    /** Makes room for this many rows in all. */
    void grow(int capacity);

    void add(int row, Cells cells);

    /** The column of the first rows, which stand on the given lines. */
    Column finish(long[] lines, Findings findings);
}
