package org.rbfkit.report;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.report.page.Bars;
import org.rbfkit.report.page.Tone;
import org.rbfkit.report.page.Verdict;

/** One target's error beside those of the baselines, on the same rows. */
final class Comparison {
    static final String MODEL = "model";
    static final String LINEAR = "linear model";
    static final String LAST_VALUE = "last value";

    /** Errors within this share of each other are level. */
    private static final double LEVEL = 0.03;

    /** So are errors that differ by this share of the largest, as those of two exact fits do. */
    private static final double ROUNDING = 1e-6;

    private final Recipe recipe;
    private final String rows;
    private final double model;
    private final Map<String, Double> baselines = new LinkedHashMap<>();

    /** The rows are named as in "on 200 test rows". */
    Comparison(Recipe recipe, String rows, double model) {
        this.recipe = recipe;
        this.rows = rows;
        this.model = model;
    }

    /** What the baseline that ignores all inputs is called. */
    static String constant(Recipe recipe) {
        return recipe.classifies() ? "commonest class" : "mean";
    }

    /** Adds a baseline, unless its error is NaN. */
    Comparison beside(String baseline, double error) {
        if (!Double.isNaN(error)) {
            baselines.put(baseline, error);
        }
        return this;
    }

    /** The verdict on a target, with the bars of further comparisons below its own. */
    Verdict verdict(int target, List<Comparison> further) {
        String name = recipe.targets().size() > 1 ? recipe.targetNames().get(target) + ": " : "";
        if (Double.isNaN(model) || baselines.isEmpty()) {
            return new Verdict(
                    Tone.NEUTRAL, name + "Not scored", "No row had both a prediction and a target.", List.of());
        }
        List<Bars> bars = Stream.concat(Stream.of(this), further.stream())
                .map(Comparison::bars)
                .toList();
        if (Double.isInfinite(model)) {
            return new Verdict(Tone.BAD, name + "The model diverged", "It ran away " + rows + ".", bars);
        }
        Map.Entry<String, Double> best = Collections.min(baselines.entrySet(), Map.Entry.comparingByValue());
        double gap = model - best.getValue();
        double largest = baselines.values().stream().filter(Double::isFinite).reduce(0.0, Math::max);
        String detail = "The " + measure() + " " + rows + " is " + spell(model) + ". The best baseline, the "
                + best.getKey() + ", has " + spell(best.getValue()) + ".";
        if (Math.abs(gap) <= LEVEL * best.getValue() + ROUNDING * largest) {
            return new Verdict(Tone.NEUTRAL, name + "Level with the " + best.getKey(), detail, bars);
        }
        String margin = margin(model / best.getValue());
        return gap < 0
                ? new Verdict(Tone.GOOD, name + "Beats every baseline" + margin, detail, bars)
                : new Verdict(Tone.BAD, name + "Loses to the " + best.getKey() + margin, detail, bars);
    }

    private static String margin(double ratio) {
        if (ratio == 0 || Double.isInfinite(ratio)) {
            return "";
        }
        long percent = Math.round(100 * Math.abs(ratio - 1));
        if (percent < 100) {
            return ", with " + percent + "% " + (ratio < 1 ? "less" : "more") + " error";
        }
        return ratio < 1
                ? ", with over 99% less error"
                : ", with " + Figures.figure(Math.rint(10 * ratio) / 10) + " times its error";
    }

    private Bars bars() {
        Map<String, Double> errors = new LinkedHashMap<>(Map.of(MODEL, model));
        errors.putAll(baselines);
        return Bars.of((recipe.classifies() ? "Error rate " : "RMSE ") + rows, errors, this::spell, 1);
    }

    private String measure() {
        return recipe.classifies() ? "share of wrong labels" : "root mean square error";
    }

    private String spell(double error) {
        return Double.isInfinite(error)
                ? "diverged"
                : recipe.classifies() ? Figures.percent(error) : Figures.figure(error);
    }
}
