package org.rbfkit.api;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.Statistics;

/** Measures how much the outputs move when typical rows swap one input with each other. */
final class Importance {
    private static final int SWAPS_A_ROW = 8;

    private Importance() {}

    static Map<String, Double> of(Model model) {
        List<double[]> rows = model.experience().ground().typicalRows();
        Map<String, Double> shares = new LinkedHashMap<>();
        int at = 0;
        double total = 0;
        for (Variable input : model.recipe().inputs()) {
            double effect = squaredEffect(model, rows, at, input.width());
            shares.put(input.name(), effect);
            total += effect;
            at += input.width();
        }
        double sum = total;
        shares.replaceAll((name, effect) -> sum > 0 ? effect / sum : 0);
        return Collections.unmodifiableMap(shares);
    }

    private static double squaredEffect(Model model, List<double[]> rows, int from, int width) {
        Statistics targets = model.experience().targets();
        double sum = 0;
        for (int row = 0; row < rows.size(); row++) {
            double[] x = rows.get(row).clone();
            double[] before = model.network().values(x, model.kernels());
            for (int swap = 1; swap <= SWAPS_A_ROW; swap++) {
                int other = (row + 1 + swap * (rows.size() - 2) / SWAPS_A_ROW + rows.size()) % rows.size();
                System.arraycopy(rows.get(other), from, x, from, width);
                double[] after = model.network().values(x, model.kernels());
                for (int output = 0; output < after.length; output++) {
                    double change = (after[output] - before[output]) / Scaling.scale(targets, output);
                    sum += change * change;
                }
            }
        }
        return sum;
    }
}
