package org.rbfkit.api.data;

import org.jspecify.annotations.Nullable;

/** One named, immutable column of a {@link Table}. Rows count from 0. */
public abstract sealed class Column permits NumberColumn, LabelColumn, TimeColumn {
    private final Field field;
    final Selection rows;

    Column(Field field, Selection rows) {
        this.field = field;
        this.rows = rows;
    }

    public final Field field() {
        return field;
    }

    public final String name() {
        return field.name();
    }

    public final Kind kind() {
        return field.kind();
    }

    public final int size() {
        return rows.size();
    }

    /** Whether a row has no value of this column's kind. */
    public abstract boolean isMissing(int row);

    /** A cell as text, whatever the column's kind; null if it is missing. */
    public abstract @Nullable String text(int row);

    /** The same cells, seen through a selection of the stored rows. */
    abstract Column view(Selection stored);
}
