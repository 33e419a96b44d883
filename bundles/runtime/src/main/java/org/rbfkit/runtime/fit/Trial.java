package org.rbfkit.runtime.fit;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.rbfkit.api.Model;
import org.rbfkit.api.Score;
import org.rbfkit.api.experience.Experience;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Statistics;

/** What a model and its two baselines answered on rows that they had not seen: one array of outputs a row. */
record Trial(List<double[]> truth, List<double[]> model, List<double[]> mean, List<double[]> linear) {
    static Trial of(Model model, Network linear, Samples rows) {
        Statistics targets = model.experience().targets();
        double[] means =
                IntStream.range(0, rows.outputs()).mapToDouble(targets::mean).toArray();
        return new Trial(
                IntStream.range(0, rows.rows()).mapToObj(rows::targets).toList(),
                answers(rows, x -> bounded(model, model.network().values(x, model.kernels()))),
                answers(rows, x -> means),
                answers(rows, x -> bounded(model, linear.values(x, model.kernels()))));
    }

    static Trial joined(List<Trial> trials) {
        return new Trial(
                trials.stream().flatMap(trial -> trial.truth.stream()).toList(),
                trials.stream().flatMap(trial -> trial.model.stream()).toList(),
                trials.stream().flatMap(trial -> trial.mean.stream()).toList(),
                trials.stream().flatMap(trial -> trial.linear.stream()).toList());
    }

    List<Score> scores(Recipe recipe) {
        return IntStream.range(0, recipe.targets().size())
                .mapToObj(target -> new Score(
                        recipe.targets().get(target).name(),
                        truth.size(),
                        error(model, recipe, target),
                        error(mean, recipe, target),
                        error(linear, recipe, target),
                        points(recipe, target)))
                .toList();
    }

    private List<Score.Point> points(Recipe recipe, int target) {
        int count = Math.min(truth.size(), Score.MOST_POINTS);
        return IntStream.range(0, count)
                .map(i -> (int) ((long) i * truth.size() / count))
                .mapToObj(row -> recipe.classifies()
                        ? new Score.Point(label(truth.get(row)), Experience.largest(model.get(row)))
                        : new Score.Point(truth.get(row)[target], model.get(row)[target]))
                .toList();
    }

    private static int label(double[] indicators) {
        int label = Experience.largest(indicators);
        return indicators[label] > 0 ? label : -1;
    }

    private double error(List<double[]> answers, Recipe recipe, int target) {
        double sum = 0;
        for (int row = 0; row < truth.size(); row++) {
            double[] y = truth.get(row);
            double[] answer = answers.get(row);
            // A class that the model does not know has no indicator set, so it counts as wrong.
            double miss = recipe.classifies() ? 1 - y[Experience.largest(answer)] : y[target] - answer[target];
            sum += miss * miss;
        }
        return recipe.classifies() ? sum / truth.size() : Math.sqrt(sum / truth.size());
    }

    private static List<double[]> answers(Samples rows, UnaryOperator<double[]> predictor) {
        return IntStream.range(0, rows.rows())
                .mapToObj(row -> predictor.apply(rows.input(row)))
                .toList();
    }

    private static double[] bounded(Model model, double[] outputs) {
        for (int target = 0; !model.recipe().classifies() && target < outputs.length; target++) {
            outputs[target] = model.bounds(target).clamp(outputs[target]);
        }
        return outputs;
    }
}
