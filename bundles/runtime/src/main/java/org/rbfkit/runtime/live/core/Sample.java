package org.rbfkit.runtime.live.core;

import java.util.Arrays;
import java.util.List;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.model.Finite;
import org.rbfkit.model.RbfException;

/**
 * One raw row. NaN is a missing value.
 *
 * @param time NaN if it has none
 * @param recipe the model's recipe with the row's new labels, by which the arrays were made
 */
@SuppressWarnings("ArrayRecordComponent") // Made for each row, and never compared.
record Sample(double time, double[] inputs, double[] targets, Recipe recipe) {
    boolean hasTargets() {
        for (double target : targets) {
            if (Double.isNaN(target)) {
                return false;
            }
        }
        return true;
    }

    boolean hasInputs() {
        for (double input : inputs) {
            if (!Double.isNaN(input)) {
                return true;
            }
        }
        return false;
    }

    /** A caller's arrays, copied, with codes for "no data" made NaN. No targets stands for missing ones. */
    static Sample of(double time, double[] inputs, double[] targets, Recipe recipe) {
        double[] given = targets.length == 0 ? unknown(recipe.outputs()) : targets;
        return new Sample(
                time, checked(inputs, recipe.inputs(), "input"), checked(given, recipe.targets(), "target"), recipe);
    }

    static double[] unknown(int length) {
        double[] values = new double[length];
        Arrays.fill(values, Double.NaN);
        return values;
    }

    /** How many numbers these variables take in a row. */
    static int width(List<Variable> variables) {
        int width = 0;
        for (int i = 0; i < variables.size(); i++) {
            width += variables.get(i).width();
        }
        return width;
    }

    private static double[] checked(double[] values, List<Variable> variables, String kind) {
        if (values.length != width(variables)) {
            List<String> names = variables.stream()
                    .flatMap(variable -> variable.placeNames().stream())
                    .toList();
            throw new RbfException("The model takes " + names.size() + " " + kind + " values (" + Names.list(names)
                    + "), but the row has " + values.length + ".");
        }
        double[] copy = values.clone();
        for (int i = 0, at = 0; at < copy.length; i++) {
            Variable variable = variables.get(i);
            for (int end = at + variable.width(); at < end; at++) {
                if (variable.isMissing(copy[at])) {
                    copy[at] = Double.NaN;
                } else if (!Finite.isUsable(copy[at])) {
                    throw new Unusable("the " + kind + " " + Names.quote(variable.name()) + " is " + copy[at]);
                }
            }
        }
        return copy;
    }
}
