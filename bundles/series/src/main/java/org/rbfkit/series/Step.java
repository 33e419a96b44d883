package org.rbfkit.series;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Prediction;

/**
 * One step of a forecast or a simulation.
 *
 * @param time epoch milliseconds or the time column's own number; without such a column, the step's number from 1
 * @param timeText the time as the table spells it; null without a time column
 * @param predictions one for each target
 * @param measured each target as the table has it, or NaN
 */
public record Step(double time, @Nullable String timeText, List<Prediction> predictions, List<Double> measured) {
    public Step {
        predictions = List.copyOf(predictions);
        measured = List.copyOf(measured);
    }

    /** The first target's prediction. */
    public Prediction prediction() {
        return predictions.get(0);
    }

    static double[] values(List<Step> steps) {
        return steps.stream().mapToDouble(step -> step.prediction().value()).toArray();
    }
}
