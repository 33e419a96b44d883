package org.rbfkit.api;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A model's answer for one target of one row. Numbers that it does not have are NaN.
 *
 * @param value the predicted number; for classes, the probability of the label
 * @param lower the lower end of the number's interval
 * @param upper its upper end
 * @param label the likeliest class, if the target holds classes
 * @param probabilities each class's probability, in the recipe's order; empty for a number
 * @param reason why the row was rejected, if it was
 */
public record Prediction(
        Status status,
        double value,
        double lower,
        double upper,
        @Nullable String label,
        Map<String, Double> probabilities,
        @Nullable String reason) {
    /** A number with its interval. */
    public static Prediction of(Status status, double value, double lower, double upper) {
        return new Prediction(status, value, lower, upper, null, Map.of(), null);
    }

    /** No answer. */
    public static Prediction none(Status status) {
        return of(status, Double.NaN, Double.NaN, Double.NaN);
    }

    /** No answer, because the row cannot be used. */
    public static Prediction rejected(String reason) {
        return new Prediction(Status.REJECTED, Double.NaN, Double.NaN, Double.NaN, null, Map.of(), reason);
    }

    public Prediction withStatus(Status other) {
        return new Prediction(other, value, lower, upper, label, probabilities, reason);
    }

    public boolean hasValue() {
        return !Double.isNaN(value);
    }
}
