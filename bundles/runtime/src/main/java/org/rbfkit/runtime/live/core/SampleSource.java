package org.rbfkit.runtime.live.core;

import java.util.List;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.RowEncoder;
import org.rbfkit.api.recipe.SampleReader;
import org.rbfkit.api.recipe.Variable;

/** Reads the samples of one source by a model's recipe, and gives new labels the recipe's free slots. */
final class SampleSource {
    private final List<String> columns;
    private final String source;
    private final boolean hasLabels;
    private Readers readers;

    private record Readers(Recipe recipe, RowEncoder inputs, RowEncoder targets, SampleReader times) {}

    /** Finds the recipe's columns, or names the one that is not there. */
    SampleSource(Recipe recipe, List<String> columns, String source) {
        this.columns = List.copyOf(columns);
        this.source = source;
        hasLabels = recipe.classifies() || recipe.inputs().stream().anyMatch(Variable::isCategory);
        readers = readersOf(recipe);
    }

    /** The row as a sample; throws {@link BadRowException} if it cannot be one. */
    Sample read(Row row, Recipe recipe) {
        if (!readers.recipe().equals(recipe)) {
            readers = readersOf(recipe);
        }
        Readers grown = hasLabels ? withLabelsOf(row) : readers;
        Sample sample = new Sample(
                Double.NaN, grown.inputs().encode(row), grown.targets().encode(row), grown.recipe());
        if (recipe.series() != null) {
            return timed(sample, grown.times().time(row));
        }
        // Without lags, a time only serves to join late targets to their inputs.
        return sample.hasInputs() && sample.hasTargets() ? sample : timed(sample, timeIfAny(row));
    }

    private static Sample timed(Sample sample, double time) {
        return new Sample(time, sample.inputs(), sample.targets(), sample.recipe());
    }

    private double timeIfAny(Row row) {
        try {
            return readers.times().time(row);
        } catch (BadRowException none) {
            return Double.NaN;
        }
    }

    private Readers withLabelsOf(Row row) {
        if (readers.inputs().unknownLabel(row) == null && readers.targets().unknownLabel(row) == null) {
            return readers;
        }
        Recipe old = readers.recipe();
        Recipe grown = new Recipe(
                readers.inputs().withLabelsOf(row), readers.targets().withLabelsOf(row), old.time(), old.series());
        Readers result = grown.equals(old) ? readers : readersOf(grown);
        String unknown = result.targets().unknownLabel(row);
        if (unknown != null) {
            throw new BadRowException(
                    source,
                    row.line(),
                    "the model has room for " + grown.outputs() + " classes, so none for " + Names.quote(unknown));
        }
        return result;
    }

    private Readers readersOf(Recipe recipe) {
        return new Readers(
                recipe,
                new RowEncoder(recipe.inputs(), columns, source),
                new RowEncoder(recipe.targets(), columns, source),
                new SampleReader(recipe, columns, source));
    }
}
