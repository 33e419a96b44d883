package org.rbfkit.api.recipe;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.TimeColumn;
import org.rbfkit.api.series.SeriesRecipe;

/**
 * Reads the time, the inputs and the targets of a model with lags from the rows of one source. Missing cells are NaN,
 * and each method throws {@link BadRowException} for a cell that it cannot read. Immutable.
 */
public final class SampleReader {
    private final Recipe recipe;
    private final RowEncoder inputs;
    private final @Nullable RowEncoder targets;
    private final int timeColumn;
    private final boolean dates;
    private final String source;

    /** The source may lack the targets, and the time too unless the model reads the calendar. */
    public SampleReader(Recipe recipe, List<String> columnNames, String source) {
        this.recipe = recipe;
        this.source = source;
        SeriesRecipe series = recipe.series();
        String time = recipe.time();
        boolean needsTime = series != null && !series.calendar().isEmpty();
        timeColumn = time == null
                ? -1
                : needsTime ? Names.indexOf(columnNames, time, source) : Names.find(columnNames, time);
        dates = series != null && series.step().format() != null;
        inputs = new RowEncoder(recipe.inputs(), columnNames, source);
        boolean hasTargets = recipe.targetNames().stream().anyMatch(name -> Names.find(columnNames, name) >= 0);
        targets = hasTargets ? new RowEncoder(recipe.targets(), columnNames, source) : null;
    }

    /** The index of the time column, or -1. */
    public int timeColumn() {
        return timeColumn;
    }

    public boolean hasTargets() {
        return targets != null;
    }

    /** NaN if the source has no time column. A row that lacks its time is a bad one. */
    public double time(Row row) {
        if (timeColumn < 0) {
            return Double.NaN;
        }
        double time = dates ? (double) row.time(timeColumn) : row.number(timeColumn);
        if (Double.isNaN(time) || time == (double) TimeColumn.MISSING) {
            throw new BadRowException(source, row.line(), "the row has no time");
        }
        return time;
    }

    /** The inputs' places. Those of a label that the model does not know are NaN. */
    public double[] inputs(Row row) {
        return recipe.markMissingInputs(inputs.encode(row));
    }

    public double[] targets(Row row) {
        if (targets != null) {
            return targets.encode(row);
        }
        double[] unknown = new double[recipe.outputs()];
        Arrays.fill(unknown, Double.NaN);
        return unknown;
    }
}
