package org.rbfkit.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.rbfkit.api.Model;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.model.Statistics;
import org.rbfkit.report.page.Axis;
import org.rbfkit.report.page.Bars;
import org.rbfkit.report.page.Card;
import org.rbfkit.report.page.Card.Size;
import org.rbfkit.report.page.Page;
import org.rbfkit.report.page.Plot;
import org.rbfkit.report.page.Plot.Style;

/** What every page says of the model itself: its facts, what its inputs matter, and how it responds to each. */
final class ModelParts {
    private static final int MOST_TARGETS = 6;
    private static final int MOST_BARS = 15;
    private static final int MOST_RESPONSES = 9;
    private static final int MOST_CLASSES = 6;
    private static final int MOST_LABELS = 12;
    private static final int STEPS = 40;

    private final Model model;
    private final Recipe recipe;

    /** The mean answer of the typical rows when one input is set to a value: one for each target, or each class. */
    private record Response(double at, List<Double> answers) {}

    ModelParts(Model model) {
        this.model = model;
        recipe = model.recipe();
    }

    /** How many of the targets a page shows. */
    static int shownTargets(Recipe recipe) {
        return Math.min(MOST_TARGETS, recipe.targets().size());
    }

    /** A section's title, with the target's name if there are several. */
    static String titled(String title, Recipe recipe, int target) {
        return recipe.targets().size() > 1 ? title + ": " + recipe.targetNames().get(target) : title;
    }

    /** A page about the model on a source's rows. */
    Page page(String command, String source) {
        // Pages are passed around, so they do not give away the folder.
        String file = source.substring(Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1);
        return new Page(command, Names.list(recipe.targetNames()) + " in " + file)
                .fact("Strategy", model.provenance().strategy())
                .fact(
                        "Network",
                        Figures.count(model.network().units(), "unit") + ", "
                                + Figures.count(model.network().parameters(), "parameter"))
                .fact("Inputs", Names.list(recipe.inputNames()))
                .fact("Lags", recipe.series() == null ? "" : recipe.series().describe())
                .notes(
                        recipe.targets().size() > MOST_TARGETS
                                ? List.of("Only the first " + MOST_TARGETS + " targets are shown.")
                                : List.of());
    }

    /** Adds the inputs' importance and, for a model without lags, the responses to the most important. */
    void addInputs(Page page) {
        if (model.experience().ground().typicalRows().isEmpty()) {
            return;
        }
        Map<String, Double> shares = new LinkedHashMap<>();
        model.importance().entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .limit(MOST_BARS)
                .forEachOrdered(input -> shares.put(input.getKey(), input.getValue()));
        if (shares.size() > 1) {
            String caption = (recipe.series() == null
                            ? "The share of each in how much the predictions vary."
                            : "The share of each, with all its lags, in how much the prediction of one step varies.")
                    + (shares.size() == MOST_BARS ? " These are the " + MOST_BARS + " largest." : "");
            Bars bars = Bars.of("", shares, Figures::percent, MOST_BARS);
            page.section("Inputs", List.of(Card.of(Size.FULL, "Importance", caption, bars)));
        }
        if (recipe.series() == null) {
            Map<Variable, List<Response>> responses = new LinkedHashMap<>();
            shares.keySet().stream()
                    .limit(MOST_RESPONSES)
                    .map(name -> recipe.inputs().get(recipe.inputNames().indexOf(name)))
                    .forEachOrdered(input -> responses.put(input, responses(input)));
            for (int target = 0; target < shownTargets(recipe); target++) {
                page.section(titled("Response to each input", recipe, target), cards(responses, target));
            }
            page.notes(List.of("A response is the mean prediction for a sample of the learned rows, with one input "
                    + "set to each value in turn. Where inputs move together, parts of it rest on no data."));
        }
    }

    /** The charts share their scale, so a flat one is an input that does little. */
    private List<Card> cards(Map<Variable, List<Response>> responses, int target) {
        Variable variable = recipe.targets().get(target);
        DoubleSummaryStatistics reach = responses.values().stream()
                .flatMap(List::stream)
                .mapToDouble(response -> response.answers.get(target))
                .summaryStatistics();
        Axis y = recipe.classifies()
                ? Axis.of("probability", Axis.Scale.PERCENT).covering(0.0, 1.0)
                : Axis.of(variable.name()).covering(reach.getMin(), reach.getMax());
        List<Card> cards = new ArrayList<>();
        responses.forEach((input, points) -> {
            Axis x = input.isCategory() ? Axis.named("", input.levels().subList(0, points.size())) : Axis.of("");
            Style style = input.isCategory() ? Style.DOTS : Style.LINE;
            Plot<Response> plot = Plot.of(points, Response::at, x, y);
            if (recipe.classifies()) {
                List<Integer> labels = commonestClasses();
                for (int label : labels) {
                    plot.add(
                            variable.levels().get(label),
                            style,
                            labels.indexOf(label),
                            response -> response.answers.get(label));
                }
            } else {
                plot.add(variable.name(), style, Plot.ACCENT, response -> response.answers.get(target));
            }
            cards.add(Card.of(responses.size() == 1 ? Size.FULL : Size.SMALL, input.name(), "", plot));
        });
        return cards;
    }

    /** The classes that have the most rows. */
    private List<Integer> commonestClasses() {
        Statistics shares = model.experience().targets();
        return IntStream.range(0, recipe.targets().get(0).levels().size())
                .boxed()
                .sorted(Comparator.comparingDouble(label -> -shares.mean(label)))
                .limit(MOST_CLASSES)
                .toList();
    }

    private List<Response> responses(Variable input) {
        int first = recipe.inputs().subList(0, recipe.inputs().indexOf(input)).stream()
                .mapToInt(Variable::width)
                .sum();
        Statistics seen = model.experience().ground().statistics();
        int count = input.isCategory() ? Math.min(MOST_LABELS, input.levels().size()) : STEPS + 1;
        List<Response> responses = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double at = input.isCategory() ? i : seen.min(first) + (seen.max(first) - seen.min(first)) * i / STEPS;
            List<double[]> rows = model.experience().ground().typicalRows();
            for (double[] row : rows) {
                Arrays.fill(row, first, first + input.width(), 0);
                row[first + (input.isCategory() ? i : 0)] = input.isCategory() ? 1 : at;
            }
            responses.add(new Response(at, meanAnswers(rows)));
        }
        return responses;
    }

    private List<Double> meanAnswers(List<double[]> rows) {
        double[] means = new double[recipe.outputs()];
        for (double[] row : rows) {
            List<Prediction> predictions = model.predictAll(row, Model.DEFAULT_LEVEL);
            int i = 0;
            for (double answer : recipe.classifies()
                    ? predictions.get(0).probabilities().values()
                    : predictions.stream().map(Prediction::value).toList()) {
                means[i++] += answer / rows.size();
            }
        }
        return Arrays.stream(means).boxed().toList();
    }
}
