package org.rbfkit.api.recipe;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Names;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;

/**
 * Which columns a model reads and predicts, and how they become the network's features and outputs. It is saved with
 * the model, so that every route to a prediction treats a row alike.
 *
 * @param time the column that orders the rows, if there is one
 */
public record Recipe(
        List<Variable> inputs,
        List<Variable> targets,
        @Nullable String time) {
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
        }
        long widest = Math.max(width(inputs), width(targets));
        if (widest > MOST_FEATURES) {
            throw new RbfException("The columns and their categories make " + widest + " features, past the limit of "
                    + MOST_FEATURES + ". Choose fewer with --inputs or --ignore.");
        }
    }

    /** A recipe of plain numbers. */
    public static Recipe of(List<String> inputs, List<String> targets) {
        return new Recipe(
                inputs.stream().map(Variable::number).toList(),
                targets.stream().map(Variable::number).toList(),
                null);
    }

    public List<String> inputNames() {
        return inputs.stream().map(Variable::name).toList();
    }

    public List<String> targetNames() {
        return targets.stream().map(Variable::name).toList();
    }

    /** A name for each of the network's inputs. */
    public List<String> featureNames() {
        return inputs.stream().flatMap(input -> input.placeNames().stream()).toList();
    }

    /** How many inputs the network has. */
    public int features() {
        return (int) width(inputs);
    }

    /** How many outputs the network has. */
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

    private static long width(List<Variable> variables) {
        long width = 0;
        for (Variable variable : variables) {
            width += variable.width();
        }
        return width;
    }
}
