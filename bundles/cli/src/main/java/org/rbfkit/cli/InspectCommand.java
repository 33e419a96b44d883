package org.rbfkit.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.rbfkit.api.Model;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.NumberColumn;
import org.rbfkit.api.recipe.Bounds;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.cli.parts.Text;
import org.rbfkit.model.Network;
import org.rbfkit.model.Statistics;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rbfkit inspect MODEL} */
final class InspectCommand implements Action {
    /** More features than this would not fit on a line. */
    private static final int MOST_FEATURES_SHOWN = 12;

    @Parameters(paramLabel = "MODEL", description = "A file from fit -o or stream --state.")
    private Path file = Path.of("");

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    public void run(Session session) {
        Model model = session.model(file);
        if (json) {
            Json.print(session.out(), generator -> write(generator, model));
            return;
        }
        List<List<List<String>>> tables = List.of(facts(model), targets(model), inputs(model), units(model));
        session.out()
                .line(tables.stream()
                        .filter(table -> table.size() > 1)
                        .map(table -> String.join("\n", Text.aligned("", table)))
                        .collect(Collectors.joining("\n\n")));
    }

    private static List<List<String>> facts(Model model) {
        String settings = model.provenance().settings().entrySet().stream()
                .map(setting -> setting.getKey() + "=" + setting.getValue())
                .collect(Collectors.joining(" "));
        SeriesRecipe series = model.recipe().series();
        return List.of(
                List.of("Network", Text.size(model)),
                List.of("Lags", series == null ? "none" : series.describe()),
                List.of("Settings", settings),
                List.of("Seed", Long.toString(model.provenance().seed())),
                List.of("Rows learned", Long.toString(model.experience().rows())));
    }

    private static List<List<String>> targets(Model model) {
        SeriesRecipe series = model.recipe().series();
        String scale = series == null || series.isPlain() ? "values" : "values, both as transformed and differenced";
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Target", "recent RMSE", scale)));
        List<Variable> targets = model.recipe().targets();
        for (int i = 0; i < targets.size(); i++) {
            Variable target = targets.get(i);
            Bounds bounds = target.isCategory() ? Bounds.NONE : model.bounds(i);
            String held = (Double.isFinite(bounds.min()) ? ", never below " + Figures.figure(bounds.min()) : "")
                    + (Double.isFinite(bounds.max()) ? ", never above " + Figures.figure(bounds.max()) : "");
            rows.add(List.of(
                    "  " + target.name(),
                    Figures.figure(
                            target.isCategory()
                                    ? Double.NaN
                                    : model.experience().recentError(i)),
                    values(target, model.experience().targets(), i) + held));
        }
        return rows;
    }

    private static List<List<String>> inputs(Model model) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Input", "importance", "values")));
        Map<String, Double> importance = model.importance();
        if (model.recipe().series() != null) {
            rows.set(0, List.of("Lags of", "importance"));
            importance.forEach((name, share) -> rows.add(List.of("  " + name, Figures.percent(share))));
            return rows;
        }
        Statistics seen = model.experience().ground().statistics();
        int feature = 0;
        for (Variable input : model.recipe().inputs()) {
            rows.add(List.of(
                    "  " + input.name(),
                    Figures.percent(importance.getOrDefault(input.name(), 0.0)),
                    values(input, seen, feature)));
            feature += input.width();
        }
        return rows;
    }

    private static String values(Variable variable, Statistics seen, int column) {
        if (variable.isCategory()) {
            return Names.list(variable.levels());
        }
        List<String> codes =
                variable.missingCodes().stream().map(NumberColumn::spell).toList();
        return Figures.figure(seen.min(column)) + " to " + Figures.figure(seen.max(column))
                + (codes.isEmpty() ? "" : ", missing as " + Names.list(codes));
    }

    private static List<List<String>> units(Model model) {
        Network network = model.network();
        List<String> features = model.recipe().featureNames();
        int shown = Math.min(features.size(), MOST_FEATURES_SHOWN);
        List<String> header = new ArrayList<>(List.of("Unit (centre ± width)", "weight"));
        header.addAll(features.subList(0, shown));
        if (shown < features.size()) {
            header.add("and " + (features.size() - shown) + " more in --json");
        }
        List<List<String>> rows = new ArrayList<>(List.of(header));
        for (int unit = 0; unit < network.units(); unit++) {
            List<String> weights = Arrays.stream(weights(network, unit))
                    .mapToObj(Figures::figure)
                    .toList();
            List<String> row = new ArrayList<>(List.of("  " + (unit + 1), Names.list(weights)));
            for (int j = 0; j < shown; j++) {
                row.add(Figures.figure(network.centre(unit, j)) + " ± " + Figures.figure(network.width(unit, j)));
            }
            rows.add(row);
        }
        return rows;
    }

    private static double[] weights(Network network, int unit) {
        return IntStream.range(0, network.outputs())
                .mapToDouble(output -> network.weight(unit, output))
                .toArray();
    }

    private static void write(JsonGenerator json, Model model) throws IOException {
        Json.model(json, model);
        json.writeNumberField("rows", model.experience().rows());
        json.writeObjectFieldStart("importance");
        for (Map.Entry<String, Double> share : model.importance().entrySet()) {
            Json.number(json, share.getKey(), share.getValue());
        }
        json.writeEndObject();
        Json.texts(json, "features", model.recipe().featureNames());
        json.writeArrayFieldStart("hidden_units");
        for (int unit = 0; unit < model.network().units(); unit++) {
            writeUnit(json, model.network(), unit);
        }
        json.writeEndArray();
    }

    private static void writeUnit(JsonGenerator json, Network network, int unit) throws IOException {
        json.writeStartObject();
        Json.numbers(json, "weights", weights(network, unit));
        Json.numbers(
                json,
                "centre",
                IntStream.range(0, network.inputs())
                        .mapToDouble(j -> network.centre(unit, j))
                        .toArray());
        Json.numbers(
                json,
                "widths",
                IntStream.range(0, network.inputs())
                        .mapToDouble(j -> network.width(unit, j))
                        .toArray());
        json.writeEndObject();
    }
}
