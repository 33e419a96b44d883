package org.rbfkit.cli.parts;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveTiming;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.datasets.ReadOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that only a live model has. They go with {@link ModelOptions}. */
public final class LiveModelOptions {
    @Option(
            names = "--state",
            paramLabel = "MODEL",
            description = "Resume from this file if it exists, and save to it.")
    public @Nullable Path state;

    @Option(names = "--checkpoint-rows", paramLabel = "N", description = "Save every N rows, rather than by the clock.")
    public int checkpointRows;

    @Mixin
    public LagOptions lags = new LagOptions();

    @Option(names = "--history", paramLabel = "N", description = "How many samples late a target may come.")
    public int history;

    /** How to read a stream, perhaps one with a key column, or for a saved model. */
    public ReadOptions reading(ModelOptions model, DataOptions data, KeyOption key, @Nullable Model saved) {
        ReadOptions.Builder builder = key.asText(model.reading(data));
        if (saved != null) {
            builder.forModel(saved);
        }
        return builder.datesMatter(
                        saved == null ? lags.isGiven() : saved.recipe().series() != null)
                .build();
    }

    /** All that the user said, with a strategy's heavy work on other cores. */
    public LiveOptions options(Session session, ModelOptions model, DataOptions data) {
        Options common = model.options(session, data);
        LiveOptions options = LiveOptions.DEFAULT
                .withColumns(common.columns())
                .withTiming(LiveTiming.DEFAULT.withHistory(history).withSeries(lags.isGiven() ? lags.options() : null))
                .withStrategy(model.strategy)
                .withSettings(model.settings)
                .withStateFile(state)
                .withCheckpointRows(checkpointRows)
                .withExecutor(common.executor());
        return model.seed == null ? options : options.withSeed(model.seed);
    }
}
