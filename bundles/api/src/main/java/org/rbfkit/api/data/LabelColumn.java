package org.rbfkit.api.data;

import org.jspecify.annotations.Nullable;

/** A column of text, in which null is a missing value. */
public final class LabelColumn extends Column {
    private final @Nullable String[] labels;

    /** Copies the labels. */
    public LabelColumn(String name, @Nullable String[] labels) {
        this(new Field(name, Kind.LABEL), Selection.range(0, labels.length), labels.clone());
    }

    private LabelColumn(Field field, Selection rows, @Nullable String[] labels) {
        super(field, rows);
        this.labels = labels;
    }

    /** All labels, in a new array. */
    public @Nullable String[] toArray() {
        @Nullable String[] copy = new String[size()];
        for (int row = 0; row < copy.length; row++) {
            copy[row] = text(row);
        }
        return copy;
    }

    @Override
    public boolean isMissing(int row) {
        return text(row) == null;
    }

    @Override
    public @Nullable String text(int row) {
        return labels[rows.at(row)];
    }

    @Override
    Column view(Selection stored) {
        return new LabelColumn(field(), stored, labels);
    }
}
