package org.rbfkit.api.recipe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.series.Cycle;
import org.rbfkit.api.series.Lags;
import org.rbfkit.api.series.Layout;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;

/**
 * Which columns a model reads and predicts, and how they become the network's features and outputs. It is saved with
 * the model, so that every route to a prediction treats a row alike.
 *
 * @param time the column that orders the rows, if there is one
 * @param series the lags, for a model of time; its features are then made of several rows
 */
public record Recipe(
        List<Variable> inputs,
        List<Variable> targets,
        @Nullable String time,
        @Nullable SeriesRecipe series) {
    /** The most features, or outputs, that a model may have. */
    public static final int MOST_FEATURES = 2_000;

    public Recipe {
        inputs = List.copyOf(inputs);
        targets = List.copyOf(targets);
        if (targets.isEmpty()) {
            throw new UsageException("A model needs a target.");
        }
        for (Variable target : targets) {
            if (target.isCategory() && targets.size() > 1) {
                throw new UsageException("The target " + Names.quote(target.name())
                        + " holds classes, so it cannot share a model with other targets. Fit it on its own.");
            }
            if (target.isCategory() && series != null) {
                throw new UsageException(
                        "The target " + Names.quote(target.name()) + " holds classes, but lags need a numeric target.");
            }
        }
        long widest = Math.max(features(inputs, series), width(targets));
        if (widest > MOST_FEATURES) {
            throw new RbfException("The columns and their categories make " + widest + " features, past the limit of "
                    + MOST_FEATURES + ". Choose fewer with --inputs or --ignore.");
        }
        if (series != null && width(targets) * series.leads() > MOST_FEATURES) {
            throw new UsageException("A direct forecast of " + series.horizon() + " steps is past the limit of "
                    + MOST_FEATURES + " outputs. Forecast recursively.");
        }
    }

    /** A recipe without lags. */
    public Recipe(List<Variable> inputs, List<Variable> targets, @Nullable String time) {
        this(inputs, targets, time, null);
    }

    /** A recipe of plain numbers. */
    public static Recipe of(List<String> inputs, List<String> targets) {
        return new Recipe(
                inputs.stream().map(Variable::number).toList(),
                targets.stream().map(Variable::number).toList(),
                null);
    }

    public Recipe withSeries(SeriesRecipe lags) {
        return new Recipe(inputs, targets, time, lags);
    }

    /** The lags, or a refusal if there are none. */
    public SeriesRecipe requireSeries() {
        if (series == null) {
            throw new UsageException("The model has no lags, so it knows nothing of time. Fit one with --lags.");
        }
        return series;
    }

    /** Where the features of a model with lags come from. It takes some work, so keep it. */
    public Layout layout() {
        List<String> places = inputs.stream()
                .flatMap(input -> Collections.nCopies(input.width(), input.name()).stream())
                .toList();
        return new Layout(requireSeries(), places, targetNames());
    }

    public List<String> inputNames() {
        return inputs.stream().map(Variable::name).toList();
    }

    public List<String> targetNames() {
        return targets.stream().map(Variable::name).toList();
    }

    /** A name for each of the network's inputs. */
    public List<String> featureNames() {
        if (series == null) {
            return inputs.stream().flatMap(input -> input.placeNames().stream()).toList();
        }
        List<String> names = new ArrayList<>();
        for (Lags lags : series.lags()) {
            Stream.concat(inputs.stream(), targets.stream())
                    .filter(variable -> variable.name().equals(lags.column()))
                    .flatMap(variable -> variable.placeNames().stream())
                    .forEach(place -> lags.steps().forEach(lag -> names.add(place + ":" + lag)));
        }
        series.calendar().forEach(cycle -> names.addAll(cycle.featureNames()));
        return names;
    }

    /** How many inputs the network has. */
    public int features() {
        return (int) features(inputs, series);
    }

    /** How many outputs the network has; in a direct forecast, for each step. */
    public int outputs() {
        return (int) width(targets);
    }

    /** Whether the one target holds classes. */
    public boolean classifies() {
        return targets.get(0).isCategory();
    }

    /**
     * The features with NaN wherever one must be imputed: a missing number, a code for "no data", or a category with
     * no indicator set. Gives back the same array if there is no such place.
     */
    public double[] markMissing(double[] features) {
        if (series != null) {
            return Arrays.stream(features).anyMatch(Double::isNaN) ? features.clone() : features;
        }
        return markMissingInputs(features);
    }

    /** As {@link #markMissing}, for the places of one row's inputs. Without lags those are the features. */
    public double[] markMissingInputs(double[] features) {
        double[] marked = features;
        for (int i = 0, at = 0; i < inputs.size(); i++) {
            Variable input = inputs.get(i);
            int end = at + input.width();
            if (input.isCategory() ? !(sum(features, at, end) > 0) : input.isMissing(features[at])) {
                marked = marked == features ? features.clone() : marked;
                Arrays.fill(marked, at, end, Double.NaN);
            }
            at = end;
        }
        return marked;
    }

    /** Whether any input has a value, even a label that is not known. */
    public boolean hasAnyInput(double[] features) {
        if (series != null) {
            return !Arrays.stream(features).allMatch(Double::isNaN);
        }
        for (int i = 0, at = 0; i < inputs.size(); at += inputs.get(i++).width()) {
            if (!inputs.get(i).isMissing(features[at])) {
                return true;
            }
        }
        return false;
    }

    private static double sum(double[] values, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += values[i];
        }
        return sum;
    }

    private static long features(List<Variable> inputs, @Nullable SeriesRecipe series) {
        if (series == null) {
            return width(inputs);
        }
        long features = 0;
        for (Lags lags : series.lags()) {
            long places = 1;
            for (Variable input : inputs) {
                places = input.name().equals(lags.column()) ? input.width() : places;
            }
            features += places * lags.steps().size();
        }
        for (Cycle cycle : series.calendar()) {
            features += cycle.featureNames().size();
        }
        return features;
    }

    private static long width(List<Variable> variables) {
        long width = 0;
        for (Variable variable : variables) {
            width += variable.width();
        }
        return width;
    }
}
