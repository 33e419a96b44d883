package org.rbfkit.cli.parts;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveTiming;
import org.rbfkit.api.Options;
import picocli.CommandLine.Option;

/** The options that only a live model has. They go with {@link ModelOptions}. */
public final class LiveModelOptions {
    @Option(names = "--state", paramLabel = "MODEL", description = "Resume from this file if it exists, and save to it.")
    public @Nullable Path state;

    @Option(names = "--checkpoint-rows", paramLabel = "N", description = "Save every N rows, rather than by the clock.")
    public int checkpointRows;

    @Option(names = "--lags", paramLabel = "SPEC", description = "Past values to predict from, as in 'y:1-3,24 u:0-4'.")
    public List<String> lags = new ArrayList<>();

    @Option(names = "--horizon", paramLabel = "H", description = "Answer each row with the forecast made H steps earlier.")
    public @Nullable Integer horizon;

    @Option(names = "--history", paramLabel = "N", description = "How many samples late a target may come.")
    public int history;

    /** All that the user said, with a strategy's heavy work on other cores. */
    public LiveOptions options(Session session, ModelOptions model, DataOptions data) {
        Options common = model.options(session, data);
        LiveOptions options = LiveOptions.DEFAULT
                .withColumns(common.columns())
                .withTiming(LiveTiming.DEFAULT.withHistory(history))
                .withStrategy(model.strategy)
                .withSettings(model.settings)
                .withStateFile(state)
                .withCheckpointRows(checkpointRows)
                .withExecutor(common.executor());
        options = model.seed == null ? options : options.withSeed(model.seed);
        options = lags.isEmpty() ? options : options.withLags(String.join(" ", lags));
        return horizon == null ? options : options.withHorizon(horizon);
    }
}
