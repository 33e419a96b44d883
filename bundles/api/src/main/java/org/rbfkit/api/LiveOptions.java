package org.rbfkit.api;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.recipe.Columns;
import org.rbfkit.model.UsageException;
import org.rbfkit.model.strategy.Context;

/**
 * How to open a live model. Immutable. What is not given stays as it is in the state that the model resumes from.
 *
 * <pre>{@code
 * LiveOptions options = LiveOptions.of(List.of("flow", "temp"), "quality").withStateFile(Path.of("plant.json"));
 * }</pre>
 *
 * @param columns its columns; any that are given must be those of a state that it resumes from
 * @param start what to start from, unless the state file exists
 * @param strategy an online strategy's id; by default the one that the state learned with, else {@code auto}
 * @param settings that strategy's settings, over those in a state of the same strategy
 * @param stateFile the file that it resumes from and writes checkpoints to; no one else can use it meanwhile
 * @param checkpointRows the rows between checkpoints; or 0 for 1,000 rows, but at most one checkpoint a second, and
 *     one at least with the first row after five minutes
 * @param queueRows how many rows may wait for an absent strategy
 * @param executor where checkpoints are written and a strategy does its heavy work; by default in the thread that
 *     learns. It never changes the result
 */
public record LiveOptions(
        Columns columns,
        LiveTiming timing,
        @Nullable LiveState start,
        @Nullable String strategy,
        Map<String, String> settings,
        @Nullable Long seed,
        @Nullable Path stateFile,
        int checkpointRows,
        int queueRows,
        Executor executor) {
    public static final int DEFAULT_QUEUE_ROWS = 10_000;

    public static final LiveOptions DEFAULT = new LiveOptions(
            Columns.DEFAULT,
            LiveTiming.DEFAULT,
            null,
            null,
            Map.of(),
            null,
            null,
            0,
            DEFAULT_QUEUE_ROWS,
            Context.SAME_THREAD);

    public LiveOptions {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
        if (checkpointRows < 0 || queueRows < 0) {
            throw new UsageException("The rows between checkpoints, and the rows in the queue, cannot be negative.");
        }
    }

    /** The defaults, for these numeric columns. */
    public static LiveOptions of(List<String> inputs, String... targets) {
        return DEFAULT.withColumns(
                Columns.DEFAULT.withInputs(inputs.toArray(String[]::new)).withTargets(targets));
    }

    public LiveOptions withColumns(Columns choice) {
        return new LiveOptions(
                choice, timing, start, strategy, settings, seed, stateFile, checkpointRows, queueRows, executor);
    }

    public LiveOptions withTiming(LiveTiming to) {
        return new LiveOptions(
                columns, to, start, strategy, settings, seed, stateFile, checkpointRows, queueRows, executor);
    }

    /** Lags such as {@code y:1-3,24 u:0-4}. An input that they do not name gives its latest value. */
    public LiveOptions withLags(String spec) {
        return withTiming(timing.withSeries(timing.seriesOrDefault().withLags(spec)));
    }

    /** Answers each sample with the forecast that was made for it so many steps earlier. */
    public LiveOptions withHorizon(int steps) {
        return withTiming(timing.withSeries(timing.seriesOrDefault().withHorizon(steps)));
    }

    public LiveOptions from(Model model) {
        return from(LiveState.of(model));
    }

    public LiveOptions from(LiveState from) {
        return new LiveOptions(
                columns, timing, from, strategy, settings, seed, stateFile, checkpointRows, queueRows, executor);
    }

    public LiveOptions withStrategy(@Nullable String id) {
        return new LiveOptions(
                columns, timing, start, id, settings, seed, stateFile, checkpointRows, queueRows, executor);
    }

    /** These settings in place of all that were given earlier. */
    public LiveOptions withSettings(Map<String, String> all) {
        return new LiveOptions(
                columns, timing, start, strategy, all, seed, stateFile, checkpointRows, queueRows, executor);
    }

    /** One more setting. */
    public LiveOptions with(String setting, String value) {
        Map<String, String> more = new LinkedHashMap<>(settings);
        more.put(setting, value);
        return withSettings(more);
    }

    public LiveOptions with(String setting, Number value) {
        return with(setting, value.toString());
    }

    public LiveOptions withSeed(long to) {
        return new LiveOptions(
                columns, timing, start, strategy, settings, to, stateFile, checkpointRows, queueRows, executor);
    }

    public LiveOptions withStateFile(@Nullable Path file) {
        return new LiveOptions(
                columns, timing, start, strategy, settings, seed, file, checkpointRows, queueRows, executor);
    }

    public LiveOptions withCheckpointRows(int rows) {
        return new LiveOptions(columns, timing, start, strategy, settings, seed, stateFile, rows, queueRows, executor);
    }

    public LiveOptions withQueueRows(int rows) {
        return new LiveOptions(
                columns, timing, start, strategy, settings, seed, stateFile, checkpointRows, rows, executor);
    }

    public LiveOptions withExecutor(Executor to) {
        return new LiveOptions(
                columns, timing, start, strategy, settings, seed, stateFile, checkpointRows, queueRows, to);
    }
}
