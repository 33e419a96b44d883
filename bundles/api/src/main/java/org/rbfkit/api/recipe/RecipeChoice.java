package org.rbfkit.api.recipe;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.model.UsageException;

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

    /** As {@link #of}, for a series: the columns that its options name are inputs even if they would be left out. */
    public static RecipeChoice of(Table table, Columns columns, Use use, SeriesOptions series) {
        RecipeChoice choice = of(table, columns, use);
        Set<String> inputs = new LinkedHashSet<>(choice.recipe().inputNames());
        List<String> notes = new ArrayList<>(choice.notes());
        for (String name : series.names()) {
            if (Names.find(table.names(), name) < 0) {
                throw new UsageException(Names.missing(table.names(), name, table.source()));
            }
            String column = table.column(name).name();
            if (Names.find(columns.ignored(), column) >= 0) {
                throw new UsageException(
                        Names.quote(column) + " is ignored, so it cannot have lags or be known ahead.");
            }
            if (!choice.recipe().targetNames().contains(column) && inputs.add(column)) {
                notes.removeIf(note -> note.startsWith("Left out " + Names.quote(column)));
            }
        }
        Columns named = columns.withTargets(choice.recipe().targetNames().toArray(String[]::new))
                .withInputs(inputs.toArray(String[]::new));
        boolean same = inputs.size() == choice.recipe().inputs().size();
        return same ? choice : new RecipeChoice(of(table, named, use).recipe(), notes);
    }
}
