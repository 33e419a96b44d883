package org.rbfkit.api.series;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.rbfkit.model.UsageException;

/**
 * How a model of time makes features from the past, and targets from its outputs. Plain data, saved with the model.
 *
 * @param lags what is read of each column, in the order of the features
 * @param calendar the calendar inputs, whose features come last
 * @param transform the scale on which the targets are seen, in lags and outputs alike
 * @param differences the spans over which the transformed targets are then differenced, such as 1 and 12
 * @param season the steps in a season; 0 if none is known
 * @param future the inputs that are declared to be known ahead
 * @param horizon the steps ahead that the model is made for; 0 if it is made to run freely from its inputs
 * @param direct whether the network has outputs of its own for each step of the horizon
 * @param growth for each target, the size of the error 1, 2, ... steps ahead over that of one step; none if unmeasured
 */
public record SeriesRecipe(
        List<Lags> lags,
        List<Cycle> calendar,
        Transform transform,
        List<Integer> differences,
        int season,
        TimeStep step,
        List<String> future,
        int horizon,
        boolean direct,
        List<List<Double>> growth) {
    /** The most steps ahead. */
    public static final int LONGEST_HORIZON = 10_000;

    private static final int MOST_DIFFERENCES = 3;

    public SeriesRecipe {
        lags = List.copyOf(lags);
        calendar = List.copyOf(calendar);
        differences = List.copyOf(differences);
        future = List.copyOf(future);
        growth = growth.stream().map(List::copyOf).toList();
        if (lags.isEmpty()) {
            throw new UsageException("A model of time needs at least one lag.");
        }
        if (differences.size() > MOST_DIFFERENCES || differences.stream().anyMatch(span -> span < 1) || season < 0) {
            throw new UsageException("A season and each of up to three differences span at least one step.");
        }
        differences.forEach(Lags::requireWithinLimit);
        Lags.requireWithinLimit(season);
        if (horizon != 0 || direct) {
            requireHorizon(horizon);
        }
    }

    /** Plain lags, for a free run. */
    public static SeriesRecipe of(List<Lags> lags, TimeStep step) {
        return new SeriesRecipe(lags, List.of(), Transform.NONE, List.of(), 0, step, List.of(), 0, false, List.of());
    }

    /** Refuses a number of steps that cannot be forecast. */
    public static void requireHorizon(int steps) {
        if (steps < 1 || steps > LONGEST_HORIZON) {
            throw new UsageException(String.format(
                    Locale.ROOT,
                    "The horizon must be from 1 to the limit of %,d steps, not %d.",
                    LONGEST_HORIZON,
                    steps));
        }
    }

    public SeriesRecipe withLags(List<Lags> others, List<Cycle> cycles) {
        return new SeriesRecipe(others, cycles, transform, differences, season, step, future, horizon, direct, growth);
    }

    public SeriesRecipe withScale(Transform other, List<Integer> spans) {
        return new SeriesRecipe(lags, calendar, other, spans, season, step, future, horizon, direct, growth);
    }

    public SeriesRecipe withFuture(List<String> inputs) {
        return new SeriesRecipe(lags, calendar, transform, differences, season, step, inputs, horizon, direct, growth);
    }

    public SeriesRecipe withSeason(int steps) {
        return new SeriesRecipe(lags, calendar, transform, differences, steps, step, future, horizon, direct, growth);
    }

    public SeriesRecipe withStep(TimeStep other) {
        return new SeriesRecipe(lags, calendar, transform, differences, season, other, future, horizon, direct, growth);
    }

    public SeriesRecipe withDirect(boolean other) {
        return new SeriesRecipe(lags, calendar, transform, differences, season, step, future, horizon, other, growth);
    }

    public SeriesRecipe withGrowth(List<List<Double>> other) {
        return new SeriesRecipe(lags, calendar, transform, differences, season, step, future, horizon, direct, other);
    }

    /** How many steps the network has outputs for. */
    public int leads() {
        return direct ? horizon : 1;
    }

    /** Whether the network's outputs are simply the next targets. */
    public boolean isPlain() {
        return transform == Transform.NONE && differences.isEmpty() && !direct;
    }

    /** In words, such as {@code y:1-3,12; log; differenced over 1 and 12}. */
    public String describe() {
        List<String> parts = new ArrayList<>(List.of(new LagSpec(lags).toString()));
        calendar.forEach(cycle -> parts.add(words(cycle)));
        if (transform != Transform.NONE) {
            parts.add(words(transform));
        }
        if (!differences.isEmpty()) {
            parts.add(differences.stream()
                    .map(String::valueOf)
                    .collect(Collectors.joining(" and ", "differenced over ", "")));
        }
        if (season > 0) {
            parts.add("season " + season);
        }
        if (horizon > 0) {
            parts.add((direct ? "direct" : "recursive") + ", horizon " + horizon);
        }
        return String.join("; ", parts);
    }

    private static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
