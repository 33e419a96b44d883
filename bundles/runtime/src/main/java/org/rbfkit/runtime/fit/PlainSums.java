package org.rbfkit.runtime.fit;

import java.util.ArrayList;
import java.util.List;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Statistics;
import org.rbfkit.model.kernels.Kernels;

/** Notices a target that some inputs simply add up to, which usually means that they give the answer away. */
final class PlainSums {
    /** As a share of the target's spread; it allows for the rounding of the file's digits. */
    private static final double TOLERANCE = 0.01;

    private static final int MOST_ROWS = 5_000;

    private PlainSums() {}

    /** Rounds the linear model's slopes to −1, 0 or 1, and says where that loses nothing. */
    static List<String> notes(Recipe recipe, Network linear, Samples all, Kernels kernels) {
        if (recipe.classifies()) {
            return List.of();
        }
        NetworkDraft sums = new NetworkDraft(linear.inputs(), linear.outputs());
        for (int target = 0; target < linear.outputs(); target++) {
            for (int j = 0; j < linear.inputs(); j++) {
                double slope = linear.slope(target, j);
                sums.setSlope(target, j, Math.abs(Math.abs(slope) - 1) < 0.4 ? Math.signum(slope) : 0);
            }
        }
        Samples rows = all.sample(MOST_ROWS, 0);
        List<Double> errors = rows.errors(sums, kernels);
        Statistics targets = rows.targetStatistics();
        List<String> notes = new ArrayList<>();
        for (int target = 0; target < linear.outputs(); target++) {
            if (errors.get(target) < TOLERANCE * targets.deviation(target)) {
                notes.add("The target " + Names.quote(recipe.targetNames().get(target)) + " is simply the sum "
                        + formula(recipe, sums, target)
                        + ". If that is not known when you predict, leave it out with --ignore.");
            }
        }
        return notes;
    }

    private static String formula(Recipe recipe, NetworkDraft sums, int target) {
        List<String> names = recipe.featureNames();
        StringBuilder text = new StringBuilder();
        for (int j = 0; j < names.size(); j++) {
            double sign = sums.slope(target, j);
            if (sign != 0) {
                text.append(sign < 0 ? " - " : text.isEmpty() ? "" : " + ").append(Names.quote(names.get(j)));
            }
        }
        return text.toString().strip();
    }
}
