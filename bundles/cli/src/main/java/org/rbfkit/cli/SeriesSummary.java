package org.rbfkit.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.cli.parts.Text;
import org.rbfkit.series.Errors;
import org.rbfkit.series.SeriesFit;
import org.rbfkit.series.SeriesScore;

/** What {@code fit} prints for a model with lags, for people or as JSON. */
final class SeriesSummary {
    private final SeriesFit fit;
    private final Table table;
    private final Recipe recipe;
    private final SeriesRecipe series;

    SeriesSummary(SeriesFit fit, Table table) {
        this.fit = fit;
        this.table = table;
        recipe = fit.model().recipe();
        series = recipe.requireSeries();
    }

    List<String> lines(@Nullable Path saved) {
        Facts facts = new Facts();
        facts.add("Target", Names.list(recipe.targetNames()));
        facts.add("Inputs", Names.list(recipe.inputNames()));
        facts.add("Known ahead", Names.list(series.future()));
        facts.add("Left out", String.join(", ", leftOut()));
        facts.add("Lags", series.describe());
        facts.add("Rows", fit.rows() + " used, " + fit.skipped() + " skipped, " + fit.lost() + " lost to gaps");
        facts.add("Network", Text.size(fit.model()));
        facts.add("Saved to", saved == null ? "" : saved.toString());
        return facts.above(scoreLines());
    }

    private List<String> leftOut() {
        return FitSummary.leftOut(table, recipe).stream()
                .filter(name -> !name.equals(recipe.time()))
                .toList();
    }

    List<String> scoreLines() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("RMSE", "model", "linear", "last value", "seasonal naive"));
        fit.heldOut().forEach(score -> addRows(rows, score, "later rows, held out"));
        fit.test().forEach(score -> addRows(rows, score, "test rows"));
        return Text.aligned("", rows);
    }

    private void addRows(List<List<String>> rows, SeriesScore score, String where) {
        String target = "  " + (recipe.targets().size() > 1 ? score.target() + ", " : "");
        rows.add(row(target + "one step, on " + where, score.oneStep()));
        if (series.horizon() != 1) {
            String run = series.horizon() == 0 ? "free run" : "steps 1 to " + series.horizon();
            rows.add(row(target + run + ", on " + where, score.multiStep()));
        }
    }

    private static List<String> row(String name, Errors errors) {
        return List.of(
                name,
                figure(errors.model()),
                figure(errors.linear()),
                figure(errors.lastValue()),
                figure(errors.seasonalNaive()));
    }

    private static String figure(double error) {
        return Double.isInfinite(error) ? "diverges" : Figures.figure(error);
    }

    void write(JsonGenerator json) throws IOException {
        json.writeNumberField("rows", fit.rows());
        json.writeNumberField("skipped", fit.skipped());
        json.writeNumberField("lost", fit.lost());
        Json.model(json, fit.model());
        Json.texts(json, "left_out", leftOut());
        Json.number(json, "target_mean", fit.targetMean());
        json.writeStringField("split", "time");
        json.writeStringField("metric", "rmse");
        write(json, "held_out", fit.heldOut());
        write(json, "test", fit.test());
        Json.texts(json, "notes", fit.notes());
    }

    /** A score's own figures are those over the horizon, or of the free run. */
    private static void write(JsonGenerator json, String name, List<SeriesScore> scores) throws IOException {
        json.writeArrayFieldStart(name);
        for (SeriesScore score : scores) {
            json.writeStartObject();
            json.writeStringField("target", score.target());
            write(json, score.multiStep());
            json.writeObjectFieldStart("one_step");
            write(json, score.oneStep());
            json.writeEndObject();
            json.writeArrayFieldStart("by_step");
            for (Errors errors : score.byStep()) {
                json.writeStartObject();
                write(json, errors);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void write(JsonGenerator json, Errors errors) throws IOException {
        json.writeNumberField("rows", errors.count());
        Json.number(json, "model", errors.model());
        Json.number(json, "linear", errors.linear());
        Json.number(json, "last_value", errors.lastValue());
        Json.number(json, "seasonal_naive", errors.seasonalNaive());
    }
}
