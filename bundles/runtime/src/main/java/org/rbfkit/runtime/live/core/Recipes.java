package org.rbfkit.runtime.live.core;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveTiming;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.data.TimeColumn;
import org.rbfkit.api.data.TimeFormat;
import org.rbfkit.api.recipe.Bounds;
import org.rbfkit.api.recipe.Columns;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.RecipeChoice;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.api.series.Lags;
import org.rbfkit.api.series.Layout;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.api.series.TimeStep;
import org.rbfkit.model.UsageException;

/** Makes the recipes of live models from what a user says. */
public final class Recipes {
    private Recipes() {}

    /** The recipe of the numeric columns that the options name. */
    static Recipe named(LiveOptions options) {
        Columns columns = options.columns();
        if (columns.targets().isEmpty()
                || (columns.inputs().isEmpty() && options.timing().series() == null)) {
            throw new UsageException("A new live model needs the names of its inputs and its target.");
        }
        if (columns.classify()) {
            throw new UsageException("Arrays have no labels. For classes, open the model on a source of rows.");
        }
        List<String> all = Stream.concat(columns.inputs().stream(), columns.targets().stream())
                .toList();
        if (all.stream().map(Names::key).distinct().count() < all.size()) {
            throw new UsageException("A column is named twice among " + Names.list(all) + ".");
        }
        Recipe plain = Recipe.of(columns.inputs(), columns.targets());
        Recipe timed = new Recipe(plain.inputs(), plain.targets(), columns.time());
        return withLags(amended(timed, options), options.timing(), TimeFormat.ISO);
    }

    /** The recipe that a source's first rows suggest. */
    public static RecipeChoice chosen(Table firstRows, LiveOptions options) {
        SeriesOptions series = options.timing().series();
        RecipeChoice choice = series == null
                ? RecipeChoice.of(firstRows, options.columns(), RecipeChoice.Use.STREAM)
                : RecipeChoice.of(firstRows, options.columns(), RecipeChoice.Use.STREAMED_SERIES, series);
        String time = choice.recipe().time();
        TimeFormat format = time != null && firstRows.column(time) instanceof TimeColumn times ? times.format() : null;
        return new RecipeChoice(withLags(choice.recipe(), options.timing(), format), choice.notes());
    }

    /** The recipe with those parts of the options that may change at any time: bounds, codes, and what time is. */
    static Recipe amended(Recipe recipe, LiveOptions options) {
        Columns asked = options.columns();
        boolean bounded = !asked.bounds().equals(Bounds.NONE);
        if (bounded && recipe.classifies()) {
            throw new UsageException("Bounds hold numbers, but the target holds classes.");
        }
        SeriesRecipe series = recipe.series();
        Duration step = options.timing().step();
        return new Recipe(
                recipe.inputs().stream().map(input -> withCodes(input, asked)).toList(),
                recipe.targets().stream()
                        .map(target -> withCodes(bounded ? target.withBounds(asked.bounds()) : target, asked))
                        .toList(),
                asked.time() == null ? recipe.time() : asked.time(),
                series == null || step == null
                        ? series
                        : series.withStep(stepOf(step, series.step().format())));
    }

    private static Recipe withLags(Recipe recipe, LiveTiming timing, @Nullable TimeFormat format) {
        SeriesOptions series = timing.series();
        if (series == null) {
            return recipe;
        }
        if (series.lags().isAuto()) {
            throw new UsageException("A stream cannot choose its lags before it has rows. State them, as in --lags "
                    + recipe.targetNames().get(0) + ":1-3, or start from a model that fit --lags auto made.");
        }
        TimeStep step =
                timing.step() == null ? new TimeStep(TimeStep.Unit.ROW, 1, format) : stepOf(timing.step(), format);
        return recipe.withSeries(laggedFor(recipe, series, step));
    }

    /** A learner has outputs for one step, so a direct one gets the lags that the horizon's last step reads. */
    static SeriesRecipe laggedFor(Recipe recipe, SeriesOptions asked, TimeStep step) {
        SeriesRecipe series =
                asked.recipe(recipe.inputNames(), recipe.targetNames(), step).withDirect(false);
        if (series.horizon() < 2 || asked.method() != SeriesOptions.Method.DIRECT) {
            return series;
        }
        Layout direct = new Layout(series.withDirect(true), recipe.inputNames(), recipe.targetNames());
        Map<String, List<Integer>> moved = new LinkedHashMap<>();
        for (int lag = 0; lag < direct.lags(); lag++) {
            moved.computeIfAbsent(direct.column(direct.place(lag)), column -> new ArrayList<>())
                    .add(direct.back(lag, series.horizon() - 1));
        }
        return series.withLags(
                moved.entrySet().stream()
                        .map(lags -> new Lags(lags.getKey(), lags.getValue()))
                        .toList(),
                series.calendar());
    }

    private static TimeStep stepOf(Duration step, @Nullable TimeFormat format) {
        return new TimeStep(
                TimeStep.Unit.MILLISECOND, (double) step.toMillis(), format == null ? TimeFormat.ISO : format);
    }

    private static Variable withCodes(Variable variable, Columns asked) {
        Stream<Double> codes = Stream.concat(variable.missingCodes().stream(), asked.missingCodes().stream());
        return variable.isCategory()
                ? variable
                : variable.withMissingCodes(codes.distinct().toList());
    }
}
