package org.rbfkit.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Fit;
import org.rbfkit.api.Model;
import org.rbfkit.api.Score;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.NumberColumn;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.cli.parts.Text;

/** What {@code fit} prints, for people or as JSON. */
final class FitSummary {
    private final Fit fit;
    private final Model model;
    private final Recipe recipe;
    private final Table table;

    FitSummary(Fit fit, Table table) {
        this.fit = fit;
        this.table = table;
        model = fit.model();
        recipe = model.recipe();
    }

    List<String> lines(@Nullable Path saved) {
        Facts facts = new Facts();
        facts.add("Target", Names.list(recipe.targetNames()) + classCount());
        facts.add("Inputs", Names.list(recipe.inputNames()));
        facts.add("Left out", String.join(", ", leftOut(table, recipe)));
        facts.add("Rows", fit.rows() + " used, " + fit.skipped() + " skipped, " + fit.imputed() + " imputed");
        facts.add("Taken as missing", String.join(", ", missingCodes()));
        facts.add("Network", Text.size(model));
        facts.add("Saved to", saved == null ? "" : saved.toString());
        return facts.above(scoreLines());
    }

    private List<String> scoreLines() {
        List<List<String>> scores = new ArrayList<>();
        boolean classes = recipe.classifies();
        scores.add(List.of(classes ? "Error rate" : "RMSE", "model", "linear", classes ? "commonest" : "mean"));
        String heldOut = fit.timeOrdered() ? "later in time" : "at random";
        fit.heldOut().forEach(score -> scores.add(row(score, "held-out row", ", " + heldOut)));
        fit.test().forEach(score -> scores.add(row(score, "test row", "")));
        return Text.aligned("", scores);
    }

    private String classCount() {
        return recipe.classifies() ? " (" + recipe.targets().get(0).levels().size() + " classes)" : "";
    }

    static List<String> leftOut(Table table, Recipe recipe) {
        List<String> names = new ArrayList<>(table.names());
        names.removeAll(recipe.inputNames());
        names.removeAll(recipe.targetNames());
        return names;
    }

    private List<String> missingCodes() {
        return Stream.concat(recipe.targets().stream(), recipe.inputs().stream())
                .flatMap(variable -> variable.missingCodes().stream())
                .distinct()
                .map(NumberColumn::spell)
                .toList();
    }

    private List<String> row(Score score, String noun, String how) {
        String target = recipe.targets().size() > 1 ? score.target() + " " : "";
        return List.of(
                "  " + target + "on " + Figures.count(score.rows(), noun) + how,
                error(score.model()),
                error(score.linear()),
                error(score.mean()));
    }

    private String error(double value) {
        return recipe.classifies() ? Figures.percent(value) : Figures.figure(value);
    }

    void write(JsonGenerator json) throws IOException {
        json.writeNumberField("rows", fit.rows());
        json.writeNumberField("skipped", fit.skipped());
        json.writeNumberField("imputed", fit.imputed());
        Json.model(json, model);
        Json.texts(json, "left_out", leftOut(table, recipe));
        Json.number(
                json,
                "target_mean",
                recipe.classifies() ? Double.NaN : model.experience().targets().mean(0));
        json.writeStringField("split", fit.timeOrdered() ? "time" : "random");
        json.writeStringField("metric", recipe.classifies() ? "error_rate" : "rmse");
        write(json, "held_out", fit.heldOut());
        write(json, "test", fit.test());
        Json.texts(json, "notes", fit.notes());
    }

    private static void write(JsonGenerator json, String name, List<Score> scores) throws IOException {
        json.writeArrayFieldStart(name);
        for (Score score : scores) {
            json.writeStartObject();
            json.writeStringField("target", score.target());
            json.writeNumberField("rows", score.rows());
            Json.number(json, "model", score.model());
            Json.number(json, "linear", score.linear());
            Json.number(json, "mean", score.mean());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
