package org.rbfkit.api;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.series.Layout;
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
        for (Map.Entry<String, Integer> input : widths(model.recipe()).entrySet()) {
            double effect = squaredEffect(model, rows, at, input.getValue());
            shares.put(input.getKey(), effect);
            total += effect;
            at += input.getValue();
        }
        double sum = total;
        shares.replaceAll((name, effect) -> sum > 0 ? effect / sum : 0);
        return Collections.unmodifiableMap(shares);
    }

    /** How many features each input has. All lags of a column count as one input, as does the calendar. */
    private static Map<String, Integer> widths(Recipe recipe) {
        Map<String, Integer> widths = new LinkedHashMap<>();
        if (recipe.series() == null) {
            recipe.inputs().forEach(input -> widths.put(input.name(), input.width()));
            return widths;
        }
        Layout layout = recipe.layout();
        for (int j = 0; j < layout.features(); j++) {
            widths.merge(j < layout.lags() ? layout.column(layout.place(j)) : "(calendar)", 1, Integer::sum);
        }
        return widths;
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
                for (int output = 0; output < targets.columns(); output++) {
                    double change = (after[output] - before[output]) / Scaling.scale(targets, output);
                    sum += change * change;
                }
            }
        }
        return sum;
    }
}
