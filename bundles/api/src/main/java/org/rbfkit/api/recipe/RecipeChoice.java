package org.rbfkit.api.recipe;

import java.util.List;
import org.rbfkit.api.data.Table;

/**
 * A recipe chosen from a table and from what the user said about its columns.
 *
 * @param notes what was taken by default and what was left out, as sentences
 */
public record RecipeChoice(Recipe recipe, List<String> notes) {
    /** What the recipe is for. */
    public enum Use {
        /** All rows are there. At least one input is needed. */
        TABLE,
        /** All rows are there, and the target's own past is an input, so no other is needed. */
        SERIES,
        /**
         * Only the first rows are there. Numbers that are constant or empty so far are kept, and categories get free
         * slots and no labels: they take those as the rows are learned.
         */
        STREAM,
        /** Both {@link #STREAM} and {@link #SERIES}. */
        STREAMED_SERIES;

        boolean isStream() {
            return this == STREAM || this == STREAMED_SERIES;
        }

        boolean needsInput() {
            return this == TABLE || this == STREAM;
        }
    }

    public RecipeChoice {
        notes = List.copyOf(notes);
    }

    /** Chooses, or names the column that is not there or cannot be used. */
    public static RecipeChoice of(Table table, Columns columns, Use use) {
        return new RecipeChooser(table, columns, use).choose();
    }
}
