package org.rbfkit.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.experience.Experience;
import org.rbfkit.api.recipe.Bounds;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.model.Finite;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;
import org.rbfkit.model.kernels.Kernels;

/**
 * A learned network with all that it needs to answer a user's rows.
 *
 * <pre>{@code
 * Model model = rbf.fit(x, y);
 * Prediction p = model.predict(new double[] {1.5, 20});
 * System.out.println(p.value() + " within " + p.lower() + " to " + p.upper());
 * }</pre>
 *
 * <p>An array holds one number for each of {@link Recipe#featureNames}, with NaN for a missing one. A model is
 * immutable, and safe from any thread.
 *
 * @param kernels the loops that it predicts with; they are not saved
 */
public record Model(Recipe recipe, Network network, Experience experience, Provenance provenance, Kernels kernels) {
    /** The share of targets that an interval holds, unless another is asked for. */
    public static final double DEFAULT_LEVEL = 0.9;

    private static final Bounds NOT_NEGATIVE = new Bounds(0, Double.POSITIVE_INFINITY);

    public Model {
        int leads = recipe.series() == null ? 1 : recipe.series().leads();
        if (network.inputs() != recipe.features()
                || network.outputs() != recipe.outputs() * leads
                || network.inputs() != experience.features()
                || recipe.outputs() != experience.outputs()) {
            throw new RbfException("The network does not have the inputs and outputs of the model's columns.");
        }
    }

    /** Refuses an interval level that is not strictly between 0 and 1. */
    public static void requireLevel(double level) {
        if (!(level > 0 && level < 1)) {
            throw new UsageException("The level must lie between 0 and 1, as 0.9 does, not " + level + ".");
        }
    }

    /** The first target's prediction, with a 90% interval. */
    public Prediction predict(double[] features) {
        return predictAll(features, DEFAULT_LEVEL).get(0);
    }

    /** The first target's prediction for each row of a table, whose columns are matched by name. */
    public List<Prediction> predict(Table table) {
        Predictor predictor = predictor(table.names(), table.source(), DEFAULT_LEVEL);
        List<Prediction> first = new ArrayList<>();
        predictor.predictAll(table.asRows(), (row, predictions) -> first.add(predictions.get(0)));
        return Collections.unmodifiableList(first);
    }

    /** A predictor for the rows of a source with these columns. */
    public Predictor predictor(List<String> columnNames, String source, double level) {
        return new Predictor(this, columnNames, source, level);
    }

    /** One prediction for each target, with intervals that hold the share {@code level} of targets. */
    public List<Prediction> predictAll(double[] features, double level) {
        requireLevel(level);
        requirePlainOutputs();
        double[] x = imputed(features);
        if (x != features && !recipe.hasAnyInput(features)) {
            return rejected("the row has no inputs");
        }
        for (int j = 0; j < x.length; j++) {
            if (!Finite.isUsable(x[j])) {
                return rejected("the input " + recipe.featureNames().get(j) + " is " + x[j]);
            }
        }
        if (experience.rows() == 0) {
            return Collections.nCopies(recipe.targets().size(), Prediction.none(Status.WARMING_UP));
        }
        Status status = x != features ? Status.IMPUTED : experience.ground().isOutside(x) ? Status.OUTSIDE : Status.OK;
        double[] outputs = network.values(x, kernels);
        return recipe.classifies() ? List.of(classified(outputs, status)) : withIntervals(outputs, x, level, status);
    }

    /** The first target's predicted number alone: the fastest way. NaN where {@link #predict} has no value. */
    public double value(double[] features) {
        if (recipe.classifies()) {
            throw new UsageException("The target holds classes, so call predict and read its label.");
        }
        requirePlainOutputs();
        double[] x = imputed(features);
        for (double feature : x) {
            if (!Finite.isUsable(feature)) {
                return Double.NaN;
            }
        }
        boolean answers = experience.rows() > 0 && (x == features || recipe.hasAnyInput(features));
        return answers ? bounds(0).clamp(network.value(x, kernels)) : Double.NaN;
    }

    /** The {@link #value} of each row. */
    public double[] values(double[][] rows) {
        double[] values = new double[rows.length];
        for (int row = 0; row < rows.length; row++) {
            values[row] = value(rows[row]);
        }
        return values;
    }

    /** The features with each missing one filled in from the rows learned; the same array if none is missing. */
    public double[] imputed(double[] features) {
        if (features.length != network.inputs()) {
            throw new RbfException("The model takes " + network.inputs() + " inputs ("
                    + String.join(", ", recipe.featureNames()) + "), but the row has " + features.length + ".");
        }
        double[] x = recipe.markMissing(features);
        if (x != features) {
            experience.ground().impute(x);
        }
        return x;
    }

    /** The range that holds a numeric target: the user's, else from zero up if the target rests there. */
    public Bounds bounds(int target) {
        Bounds stated = recipe.targets().get(target).bounds();
        boolean rawOutputs = recipe.series() == null || recipe.series().isPlain();
        return rawOutputs && experience.restsAtZero(target) && stated.equals(Bounds.NONE) ? NOT_NEGATIVE : stated;
    }

    /** Each input's share, from 0 to 1, in how much the predictions vary; in the recipe's order. */
    public Map<String, Double> importance() {
        return Importance.of(this);
    }

    /** The same network and experience under another recipe of the same shape. */
    public Model withRecipe(Recipe other) {
        return new Model(other, network, experience, provenance, kernels);
    }

    /** This model; or for a direct one, the recursive model of its first step, which a learner can take over. */
    public Model recursive() {
        SeriesRecipe series = recipe.series();
        if (series == null || !series.direct()) {
            return this;
        }
        NetworkDraft first = new NetworkDraft(network.inputs(), recipe.outputs());
        for (int unit = 0; unit < network.units(); unit++) {
            int k = unit;
            first.addUnit(
                    numbers(network.inputs(), j -> network.centre(k, j)),
                    numbers(network.inputs(), j -> network.width(k, j)),
                    numbers(first.outputs(), output -> network.weight(k, output)));
        }
        for (int output = 0; output < first.outputs(); output++) {
            first.setBias(output, network.bias(output));
            for (int j = 0; j < first.inputs(); j++) {
                first.setOrigin(j, network.origin(j));
                first.setSlope(output, j, network.slope(output, j));
            }
        }
        return new Model(
                recipe.withSeries(series.withDirect(false)), first.toNetwork(), experience, provenance, kernels);
    }

    private static double[] numbers(int count, IntToDoubleFunction number) {
        return IntStream.range(0, count).mapToDouble(number).toArray();
    }

    private void requirePlainOutputs() {
        if (recipe.series() != null && !recipe.series().isPlain()) {
            throw new UsageException("The model's outputs need the rows before them. Predict a table, or forecast.");
        }
    }

    /** One rejection for each target. */
    public List<Prediction> rejected(String reason) {
        return Collections.nCopies(recipe.targets().size(), Prediction.rejected(reason));
    }

    private List<Prediction> withIntervals(double[] outputs, double[] x, double level, Status status) {
        double remoteness = experience.ground().remoteness(x, kernels);
        List<Prediction> predictions = new ArrayList<>(outputs.length);
        for (int target = 0; target < outputs.length; target++) {
            Bounds bounds = bounds(target);
            double value = bounds.clamp(outputs[target]);
            double half = experience.halfWidth(target, level, remoteness);
            predictions.add(Prediction.of(status, value, bounds.clamp(value - half), bounds.clamp(value + half)));
        }
        return predictions;
    }

    private Prediction classified(double[] outputs, Status status) {
        List<String> labels = recipe.targets().get(0).levels();
        if (labels.isEmpty()) {
            return Prediction.none(Status.WARMING_UP);
        }
        double[] scores = Arrays.copyOf(outputs, labels.size());
        double[] shares = experience.probabilities(scores);
        Map<String, Double> probabilities = new LinkedHashMap<>();
        for (int i = 0; i < shares.length; i++) {
            probabilities.put(labels.get(i), shares[i]);
        }
        int best = Experience.largest(scores);
        return new Prediction(
                status,
                shares[best],
                Double.NaN,
                Double.NaN,
                labels.get(best),
                Collections.unmodifiableMap(probabilities),
                null);
    }
}
