package org.rbfkit.series;

import java.util.stream.DoubleStream;

/**
 * Root mean square errors of a model and of three baselines, on the same predictions. That of a run which diverged is
 * infinite.
 *
 * @param count how many predictions were scored
 * @param lastValue the error of repeating the last measured value
 * @param seasonalNaive the error of repeating the last measured season; NaN if there is no season
 * @param linear the error of the best least-squares linear model that was tried
 */
public record Errors(int count, double model, double lastValue, double seasonalNaive, double linear) {
    /** Of those that are not NaN; NaN if there are none. */
    static double rootMeanSquare(DoubleStream errors) {
        return Math.sqrt(errors.filter(error -> !Double.isNaN(error))
                .map(error -> error * error)
                .average()
                .orElse(Double.NaN));
    }
}
