package org.rbfkit.api.data;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The stored rows that a view shows, in its order. It lets slices of a table share their cells. */
final class Selection {
    private final int @Nullable [] positions;
    private final int offset;
    private final int size;

    private Selection(int @Nullable [] positions, int offset, int size) {
        this.positions = positions;
        this.offset = offset;
        this.size = size;
    }

    static Selection range(int from, int to) {
        return new Selection(null, from, to - from);
    }

    int size() {
        return size;
    }

    /** Where a row of the view is stored. */
    int at(int row) {
        int index = offset + Objects.checkIndex(row, size);
        return positions == null ? index : positions[index];
    }

    static Selection of(int[] rows) {
        return new Selection(rows.clone(), 0, rows.length);
    }

    /** The given rows of this view. */
    Selection then(Selection rows) {
        if (rows.positions == null) {
            return new Selection(positions, offset + rows.offset, rows.size);
        }
        if (positions == null && offset == 0) {
            return rows;
        }
        int[] stored = new int[rows.size];
        for (int i = 0; i < stored.length; i++) {
            stored[i] = at(rows.at(i));
        }
        return new Selection(stored, 0, stored.length);
    }
}
