package org.rbfkit.cli.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.series.LagSpec;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.api.series.SeriesOptions.Method;
import org.rbfkit.api.series.Transform;
import picocli.CommandLine.Option;

/** The options that make a model one of time. */
public final class LagOptions {
    @Option(
            names = "--lags",
            paramLabel = "SPEC",
            description = "Past values to predict from: auto, or as in 'y:1-3,24 u:0-4'.")
    public List<String> lags = new ArrayList<>();

    @Option(names = "--horizon", paramLabel = "H", description = "How many steps to forecast.")
    public @Nullable Integer horizon;

    @Option(names = "--future", paramLabel = "COL", split = ",", description = "Inputs that are known ahead.")
    public List<String> future = new ArrayList<>();

    @Option(names = "--method", paramLabel = "HOW", description = "How to forecast: auto, recursive or direct.")
    public @Nullable Method method;

    @Option(names = "--transform", paramLabel = "SCALE", description = "Model the target's log or root, or none.")
    public @Nullable Transform transform;

    @Option(
            names = "--difference",
            paramLabel = "N",
            split = ",",
            description = "Model changes over N steps, as in 1,12; 0 for none.")
    public @Nullable List<Integer> differences;

    @Option(names = "--season", paramLabel = "N", description = "The steps in a season.")
    public @Nullable Integer season;

    /** Whether any of these options was given. */
    public boolean isGiven() {
        return horizon != null || !future.isEmpty() || shapesModel();
    }

    /** Whether one was given that only a new model can follow. */
    public boolean shapesModel() {
        return !lags.isEmpty()
                || Stream.of(method, transform, differences, season).anyMatch(value -> value != null);
    }

    public SeriesOptions options() {
        SeriesOptions options = new SeriesOptions(
                lags.isEmpty() ? LagSpec.AUTO : LagSpec.parse(String.join(";", lags)),
                0,
                future,
                method == null ? Method.AUTO : method,
                transform,
                List.of(0).equals(differences) ? List.of() : differences,
                season == null ? 0 : season);
        return horizon == null ? options : options.withHorizon(horizon);
    }
}
