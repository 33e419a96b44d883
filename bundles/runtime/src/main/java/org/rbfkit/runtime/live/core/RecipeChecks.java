package org.rbfkit.runtime.live.core;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.recipe.Columns;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.model.RbfException;

/** Holds options, and other models, against the recipe of an existing live model. */
public final class RecipeChecks {
    private RecipeChecks() {}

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

    /** A live model's recipe with any further labels of another model; refuses one whose network it cannot use. */
    static Recipe merged(Recipe live, Recipe other) {
        Recipe merged = new Recipe(
                merged(live.inputs(), other.inputs()),
                merged(live.targets(), other.targets()),
                live.time(),
                live.series());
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

    private static void requireLags(Recipe recipe, SeriesOptions asked, String what) {
        SeriesRecipe has = recipe.series();
        if (has == null) {
            throw misfit(what, "no lags", "lags or a horizon");
        }
        if (!(asked.lags().isAuto() || hasLags(recipe, has, asked))
                || (asked.transform() != null && asked.transform() != has.transform())
                || (asked.differences() != null && !asked.differences().equals(has.differences()))) {
            throw misfit(
                    what,
                    lagsOf(recipe),
                    Recipes.laggedFor(recipe, asked, has.step()).describe());
        }
    }

    /** Whether these are the lags that were asked for when the model was made, by fit or live. */
    private static boolean hasLags(Recipe recipe, SeriesRecipe has, SeriesOptions asked) {
        SeriesOptions then = asked.withFuture(has.future().toArray(String[]::new));
        SeriesOptions options = has.horizon() == 0 ? then : then.withHorizon(has.horizon());
        return Stream.of(SeriesOptions.Method.DIRECT, SeriesOptions.Method.RECURSIVE)
                .filter(method -> options.horizon() > 0 || method != SeriesOptions.Method.DIRECT)
                .anyMatch(method -> Recipes.laggedFor(recipe, options.withMethod(method), has.step())
                        .lags()
                        .equals(has.lags()));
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

    private static String places(List<Variable> variables) {
        return Names.list(variables.stream()
                .flatMap(variable -> variable.placeNames().stream())
                .toList());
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
