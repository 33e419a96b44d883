package org.rbfkit.runtime.live.core;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.api.series.TimeStep;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;

/** Makes the recipes of new live models, and holds what a user says against the recipe of an existing one. */
public final class Recipes {
    private Recipes() {}

    /** The recipe of the numeric columns that the options name. */
    static Recipe named(LiveOptions options) {
        Columns columns = options.columns();
        if (columns.targets().isEmpty() || (columns.inputs().isEmpty() && options.timing().series() == null)) {
            throw new UsageException("A new live model needs the names of its inputs and its target.");
        }
        if (columns.classify()) {
            throw new UsageException("Arrays have no labels. For classes, open the model on a source of rows.");
        }
        List<String> all = Stream.concat(columns.inputs().stream(), columns.targets().stream()).toList();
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

    /**
     * Refuses options that contradict an existing model.
     *
     * @param what the model, as the subject of a sentence
     * @param ordered whether the inputs come in arrays, so that their order matters
     */
    public static void requireFit(Recipe recipe, LiveOptions options, String what, boolean ordered) {
        Columns asked = options.columns();
        List<String> inputs = asked.inputs().stream()
                .filter(name -> Names.find(asked.ignored(), name) < 0)
                .toList();
        if (!asked.targets().isEmpty() && !keys(asked.targets(), true).equals(keys(recipe.targetNames(), true))) {
            throw misfit(what, "the target " + Names.list(recipe.targetNames()), Names.list(asked.targets()));
        }
        if (!inputs.isEmpty() && !keys(inputs, ordered).equals(keys(recipe.inputNames(), ordered))) {
            throw misfit(what, "the inputs " + Names.list(recipe.inputNames()), Names.list(inputs));
        }
        for (String ignored : asked.ignored()) {
            if (Names.find(recipe.inputNames(), ignored) >= 0) {
                throw misfit(what, "the input " + Names.quote(ignored), "that column ignored");
            }
        }
        if (asked.classify() && !recipe.classifies()) {
            throw misfit(what, "a numeric target", "classes");
        }
        if (options.timing().series() != null) {
            requireLags(recipe, options.timing().series(), what);
        }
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
                series == null || step == null ? series : series.withStep(stepOf(step, series.step().format())));
    }

    /** A live model's recipe with any further labels of another model; refuses one whose network it cannot use. */
    static Recipe merged(Recipe live, Recipe other) {
        Recipe merged = new Recipe(
                merged(live.inputs(), other.inputs()), merged(live.targets(), other.targets()), live.time(), live.series());
        if (!lagsOf(live).equals(lagsOf(other))) {
            throw misfit("The live model", lagsOf(live), lagsOf(other));
        }
        return merged;
    }

    private static List<Variable> merged(List<Variable> live, List<Variable> other) {
        List<Variable> merged = new ArrayList<>();
        for (int i = 0; i < live.size() && live.size() == other.size(); i++) {
            List<String> mine = live.get(i).levels();
            List<String> theirs = other.get(i).levels();
            int shared = Math.min(mine.size(), theirs.size());
            if (Names.key(live.get(i).name()).equals(Names.key(other.get(i).name()))
                    && live.get(i).slots() == other.get(i).slots()
                    && mine.subList(0, shared).equals(theirs.subList(0, shared))) {
                merged.add(theirs.stream().reduce(live.get(i), Variable::withLevel, (first, second) -> second));
            }
        }
        if (merged.size() != Math.max(live.size(), other.size())) {
            throw misfit("The live model", "the columns " + places(live), places(other));
        }
        return merged;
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
        if (series.method() == SeriesOptions.Method.DIRECT) {
            throw new UsageException("A live model forecasts recursively, not directly.");
        }
        TimeStep step = timing.step() == null ? new TimeStep(TimeStep.Unit.ROW, 1, format) : stepOf(timing.step(), format);
        return recipe.withSeries(series.recipe(recipe.inputNames(), recipe.targetNames(), step));
    }

    private static TimeStep stepOf(Duration step, @Nullable TimeFormat format) {
        return new TimeStep(TimeStep.Unit.MILLISECOND, (double) step.toMillis(), format == null ? TimeFormat.ISO : format);
    }

    private static void requireLags(Recipe recipe, SeriesOptions asked, String what) {
        SeriesRecipe has = recipe.series();
        if (has == null) {
            throw misfit(what, "no lags", "lags or a horizon");
        }
        SeriesRecipe wanted = asked.lags().isAuto() ? has : asked.recipe(recipe.inputNames(), recipe.targetNames(), has.step());
        if (!wanted.lags().equals(has.lags())
                || (asked.transform() != null && asked.transform() != has.transform())
                || (asked.differences() != null && !asked.differences().equals(has.differences()))) {
            throw misfit(what, lagsOf(recipe), wanted.describe());
        }
    }

    /** All that decides the features of a model with lags, in words. */
    private static String lagsOf(Recipe recipe) {
        SeriesRecipe series = recipe.series();
        return series == null
                ? "no lags"
                : "the lags "
                        + SeriesRecipe.of(series.lags(), series.step())
                                .withLags(series.lags(), series.calendar())
                                .withScale(series.transform(), series.differences())
                                .describe();
    }

    private static Variable withCodes(Variable variable, Columns asked) {
        Stream<Double> codes = Stream.concat(variable.missingCodes().stream(), asked.missingCodes().stream());
        return variable.isCategory() ? variable : variable.withMissingCodes(codes.distinct().toList());
    }

    private static String places(List<Variable> variables) {
        return Names.list(variables.stream().flatMap(variable -> variable.placeNames().stream()).toList());
    }

    private static List<String> keys(List<String> names, boolean ordered) {
        Stream<String> keys = names.stream().map(Names::key);
        return (ordered ? keys : keys.sorted()).toList();
    }

    private static RbfException misfit(String what, String has, String asked) {
        return new RbfException(what + " has " + has + ", not " + asked + ". A live model keeps its columns: "
                + "for others, start a new one with a state of its own.");
    }
}
