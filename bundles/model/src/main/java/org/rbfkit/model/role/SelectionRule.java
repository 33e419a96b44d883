package org.rbfkit.model.role;

import java.util.List;
import java.util.OptionalDouble;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;

/**
 * How a {@link SubsetSelector} chooses and when it stops, with the settings that all selecting strategies share.
 *
 * @param lambda the penalty on the orthogonal weights; empty to find it by the evidence iteration
 * @param maxUnits the most units to choose
 * @param tolerance the least share of the targets' sum of squares that a unit must explain
 * @param bias whether to fit an unpenalised constant first
 */
public record SelectionRule(OptionalDouble lambda, int maxUnits, double tolerance, boolean bias) {
    public static final Setting<Integer> MAX_UNITS = Setting.whole("max-units", 50, 1, 2000, "The most hidden units.");
    public static final Setting<Double> TOLERANCE = Setting.number(
            "tolerance", 1e-6, 0, 1, "Stop when no unit explains this share of the target's sum of squares.");
    public static final Setting<Boolean> BIAS = Setting.flag("bias", true, "Fit a constant term.");
    public static final Setting<String> SCALING = Setting.choice(
            "scaling", List.of("standard", "none"), "Standardise each column, or take the numbers as they come.");

    /** The rule that these settings give. */
    public static SelectionRule of(Settings settings, OptionalDouble lambda) {
        return new SelectionRule(lambda, settings.get(MAX_UNITS), settings.get(TOLERANCE), settings.get(BIAS));
    }

    /** The scaling that these settings ask for. */
    public static Scaling scaling(Settings settings, Samples samples) {
        return settings.get(SCALING).equals("none")
                ? Scaling.none(samples.inputs(), samples.outputs())
                : Scaling.standard(samples);
    }

    /** Declares how many rows to select on. Time and memory grow with its square. */
    public static Setting<Integer> sampleSetting(int standard) {
        return Setting.whole(
                "sample", standard, 2, 10_000, "The most rows to select on; the weights are solved on all rows.");
    }

    public SelectionRule withLambda(double value) {
        return new SelectionRule(OptionalDouble.of(value), maxUnits, tolerance, bias);
    }
}
