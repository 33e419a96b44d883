package org.rbfkit.api.data;

import org.jspecify.annotations.Nullable;

/**
 * A column without its cells.
 *
 * @param timeFormat how the source spells the column's times; null unless the kind is {@link Kind#TIME}
 */
public record Field(String name, Kind kind, @Nullable TimeFormat timeFormat) {
    public Field {
        if ((kind == Kind.TIME) != (timeFormat != null)) {
            throw new IllegalArgumentException("a time column, and no other, has a time format: " + name);
        }
    }

    /** A column of numbers or labels. */
    public Field(String name, Kind kind) {
        this(name, kind, null);
    }
}
