package org.rbfkit.api.recipe;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.model.UsageException;

/**
 * What the user says about a table's columns. Whatever is left empty, {@link RecipeChoice} decides.
 *
 * @param targets what to predict; by default the last column
 * @param inputs what to predict from; by default the other usable columns
 * @param ignored columns to leave out of the default inputs
 * @param time the column that orders the rows; by default it is recognised
 * @param classify whether the values of a numeric target are classes
 * @param bounds the range that holds the predictions
 * @param missingCodes numbers that stand for "no data" in any column
 */
public record Columns(
        List<String> targets,
        List<String> inputs,
        List<String> ignored,
        @Nullable String time,
        boolean classify,
        Bounds bounds,
        List<Double> missingCodes) {
    public static final Columns DEFAULT =
            new Columns(List.of(), List.of(), List.of(), null, false, Bounds.NONE, List.of());

    public Columns {
        targets = List.copyOf(targets);
        inputs = List.copyOf(inputs);
        ignored = List.copyOf(ignored);
        missingCodes = List.copyOf(missingCodes);
    }

    public Columns withTargets(String... names) {
        return new Columns(List.of(names), inputs, ignored, time, classify, bounds, missingCodes);
    }

    public Columns withInputs(String... names) {
        return new Columns(targets, List.of(names), ignored, time, classify, bounds, missingCodes);
    }

    public Columns withIgnored(String... names) {
        return new Columns(targets, inputs, List.of(names), time, classify, bounds, missingCodes);
    }

    public Columns withTime(String name) {
        return new Columns(targets, inputs, ignored, name, classify, bounds, missingCodes);
    }

    public Columns withClasses() {
        return new Columns(targets, inputs, ignored, time, true, bounds, missingCodes);
    }

    public Columns withBounds(double min, double max) {
        return new Columns(targets, inputs, ignored, time, classify, new Bounds(min, max), missingCodes);
    }

    public Columns withMissingCodes(List<Double> codes) {
        return new Columns(targets, inputs, ignored, time, classify, bounds, codes);
    }

    /** The recipe for plain arrays, whose columns are x1, x2, ... and y. Only bounds and missing codes apply to it. */
    public Recipe forArrays(int width) {
        if (classify || time != null || !(targets.isEmpty() && inputs.isEmpty() && ignored.isEmpty())) {
            throw new UsageException("Arrays have no named columns or classes. Fit a Table to choose those.");
        }
        List<Variable> columns = IntStream.rangeClosed(1, width)
                .mapToObj(j -> Variable.number("x" + j).withMissingCodes(missingCodes))
                .toList();
        return new Recipe(
                columns,
                List.of(Variable.number("y").withMissingCodes(missingCodes).withBounds(bounds)),
                null);
    }
}
