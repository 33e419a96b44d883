package org.rbfkit.store;

import java.io.IOException;
import java.util.List;
import org.rbfkit.api.recipe.Bounds;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.Variable;

/** A recipe's columns. What a column does not have is left out. */
final class RecipeJson {
    private RecipeJson() {}

    static void write(JsonOut out, Recipe recipe) throws IOException {
        out.object("recipe", () -> {
            write(out, "inputs", recipe.inputs());
            write(out, "targets", recipe.targets());
            out.text("time", recipe.time());
            if (recipe.series() != null) {
                SeriesJson.write(out, recipe.series());
            }
        });
    }

    static Recipe read(JsonIn in) throws IOException {
        return in.object(
                "recipe",
                () -> new Recipe(
                        in.objects("inputs", () -> variable(in)),
                        in.objects("targets", () -> variable(in)),
                        in.optionalText("time"),
                        in.has("series") ? SeriesJson.read(in) : null));
    }

    private static void write(JsonOut out, String name, List<Variable> variables) throws IOException {
        out.objects(name, variables.size(), i -> write(out, variables.get(i)));
    }

    private static void write(JsonOut out, Variable variable) throws IOException {
        out.text("name", variable.name());
        if (variable.isCategory()) {
            out.texts("labels", variable.levels());
            out.whole("slots", variable.slots());
        }
        if (!variable.missingCodes().isEmpty()) {
            out.numbers("missing", variable.missingCodes().size(), variable.missingCodes()::get);
        }
        if (Double.isFinite(variable.bounds().min())) {
            out.number("min", variable.bounds().min());
        }
        if (Double.isFinite(variable.bounds().max())) {
            out.number("max", variable.bounds().max());
        }
    }

    private static Variable variable(JsonIn in) throws IOException {
        String name = in.text("name");
        Variable variable = in.has("labels")
                ? Variable.category(name, in.texts("labels"), in.count("slots", Recipe.MOST_FEATURES))
                : Variable.number(name);
        return variable.withMissingCodes(in.has("missing") ? in.numbers("missing") : List.of())
                .withBounds(new Bounds(
                        in.has("min") ? in.number("min") : Bounds.NONE.min(),
                        in.has("max") ? in.number("max") : Bounds.NONE.max()));
    }
}
