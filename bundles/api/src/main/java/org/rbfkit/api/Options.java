package org.rbfkit.api;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import org.rbfkit.api.recipe.Columns;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Progress;

/**
 * How to learn. Immutable; every part has a default.
 *
 * <pre>{@code
 * Options options = Options.forTarget("quality").withStrategy("rols").with("max-units", 25);
 * }</pre>
 *
 * @param columns which columns to use, and how
 * @param strategy a strategy's id
 * @param settings that strategy's settings, as text
 * @param split which rows are held out to tune and to score
 * @param executor where parallel work runs; by default in the calling thread. It never changes the result
 * @param cancelled stops the work, with a {@link java.util.concurrent.CancellationException}, once it is true
 */
public record Options(
        Columns columns,
        String strategy,
        Map<String, String> settings,
        long seed,
        Split split,
        Executor executor,
        Progress progress,
        BooleanSupplier cancelled) {
    public static final Options DEFAULT = new Options(
            Columns.DEFAULT, "auto", Map.of(), 1, Split.AUTO, Context.SAME_THREAD, (stage, done) -> {}, () -> false);

    /** Which rows are held out. */
    public enum Split {
        /** {@link #TIME} if there is a time column or the rows are autocorrelated, else {@link #RANDOM}. */
        AUTO,
        /** Later blocks. */
        TIME,
        /** A seeded random draw. */
        RANDOM
    }

    public Options {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
    }

    /** The defaults, for these targets. */
    public static Options forTarget(String... names) {
        return DEFAULT.withColumns(Columns.DEFAULT.withTargets(names));
    }

    public Options withColumns(Columns choice) {
        return new Options(choice, strategy, settings, seed, split, executor, progress, cancelled);
    }

    public Options withStrategy(String id) {
        return new Options(columns, id, settings, seed, split, executor, progress, cancelled);
    }

    /** These settings in place of all earlier ones. */
    public Options withSettings(Map<String, String> all) {
        return new Options(columns, strategy, all, seed, split, executor, progress, cancelled);
    }

    /** One more setting. */
    public Options with(String setting, String value) {
        Map<String, String> more = new LinkedHashMap<>(settings);
        more.put(setting, value);
        return withSettings(more);
    }

    public Options with(String setting, Number value) {
        return with(setting, value.toString());
    }

    public Options withSeed(long newSeed) {
        return new Options(columns, strategy, settings, newSeed, split, executor, progress, cancelled);
    }

    public Options withSplit(Split newSplit) {
        return new Options(columns, strategy, settings, seed, newSplit, executor, progress, cancelled);
    }

    public Options withExecutor(Executor newExecutor) {
        return new Options(columns, strategy, settings, seed, split, newExecutor, progress, cancelled);
    }

    public Options withProgress(Progress listener) {
        return new Options(columns, strategy, settings, seed, split, executor, listener, cancelled);
    }

    public Options withCancellation(BooleanSupplier flag) {
        return new Options(columns, strategy, settings, seed, split, executor, progress, flag);
    }
}
