package org.rbfkit.model.growth;

import java.util.List;
import java.util.OptionalInt;
import org.rbfkit.model.UsageException;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;

/** The growth rule's settings. Distances and errors are in the learner's {@link Metric}. */
record GrowthSettings(
        double epsilonMax,
        double epsilonMin,
        double gamma,
        double errorMin,
        double kappa,
        boolean bias,
        boolean scaled,
        int maxUnits) {
    private static final Setting<Double> EPSILON_MAX = Setting.number(
            "epsilon-max", 0.5, 1e-12, 1e12, "How far from every centre the first rows must be to get a unit.");
    private static final Setting<Double> EPSILON_MIN =
            Setting.number("epsilon-min", 0.05, 1e-12, 1e12, "The least that this distance shrinks to.");
    private static final Setting<Double> GAMMA =
            Setting.number("gamma", 0.99, 0, 1, "The factor by which this distance shrinks with each row.");
    private static final Setting<Double> ERROR_MIN =
            Setting.number("error-min", 0.02, 0, 1e12, "The error that a row must exceed to get a unit.");
    private static final Setting<Double> KAPPA =
            Setting.number("kappa", 1.4, 0.001, 1000, "A new unit's width over its distance to the nearest centre.");
    private static final Setting<Boolean> BIAS = Setting.flag("bias", true, "Whether to learn a constant term.");
    private static final Setting<OptionalInt> MAX_UNITS = Setting.wholeOr(
            "max-units", "auto", 1, 10_000, "The most units. auto is 64, or fewer if they need over 16 MB.");
    private static final Setting<String> SCALING = Setting.choice(
            "scaling",
            List.of("standard", "none"),
            "Measure by the columns' ranges and pass over wild values, or take the numbers as they come.");

    static final List<Setting<?>> ALL =
            List.of(EPSILON_MAX, EPSILON_MIN, GAMMA, ERROR_MIN, KAPPA, BIAS, MAX_UNITS, SCALING);

    private static final int DEFAULT_UNITS = 64;
    private static final long MEGABYTE = 1 << 20;
    private static final long DEFAULT_BYTES = 16 * MEGABYTE;
    private static final long MOST_BYTES = 1024 * MEGABYTE;

    static GrowthSettings of(Settings settings, int inputs, Adaptation adaptation) {
        int maxUnits = settings.get(MAX_UNITS).orElse(unitsWithin(DEFAULT_BYTES, DEFAULT_UNITS, inputs, adaptation));
        requireRoom(maxUnits, inputs, adaptation);
        return new GrowthSettings(
                settings.get(EPSILON_MAX),
                settings.get(EPSILON_MIN),
                settings.get(GAMMA),
                settings.get(ERROR_MIN),
                settings.get(KAPPA),
                settings.get(BIAS),
                settings.get(SCALING).equals("standard"),
                maxUnits);
    }

    private static void requireRoom(int units, int inputs, Adaptation adaptation) {
        // Saving and loading each hold a copy beside the learner's own.
        long room = Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / 4);
        long needed = bytes(units, inputs, adaptation);
        if (needed > room) {
            throw new UsageException("With " + inputs + " inputs, max-units=" + units + " needs " + needed / MEGABYTE
                    + " MB, and there is room for " + room / MEGABYTE + " MB. Set max-units to "
                    + unitsWithin(room, units, inputs, adaptation) + " or less, or use fewer inputs.");
        }
    }

    private static int unitsWithin(long budget, int most, int inputs, Adaptation adaptation) {
        int units = most;
        while (units > 1 && bytes(units, inputs, adaptation) > budget) {
            units--;
        }
        return units;
    }

    private static long bytes(long units, int inputs, Adaptation adaptation) {
        return adaptation.bytes(1 + units * ParameterVector.perUnit(inputs, adaptation.movesWidths()));
    }
}
