package org.rbfkit.cli.parts;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Options;
import org.rbfkit.api.recipe.Bounds;
import org.rbfkit.api.recipe.Columns;
import org.rbfkit.datasets.ReadOptions;
import picocli.CommandLine.Option;

/** The options that say what to learn, and how. Every command that learns mixes them in. */
public final class ModelOptions {
    @Option(names = "--target", paramLabel = "COL", split = ",", description = "What to predict (the last column).")
    public List<String> targets = new ArrayList<>();

    @Option(names = "--inputs", paramLabel = "COL", split = ",", description = "From what (the other usable columns).")
    public List<String> inputs = new ArrayList<>();

    @Option(names = "--ignore", paramLabel = "COL", split = ",", description = "Columns to leave out.")
    public List<String> ignored = new ArrayList<>();

    @Option(names = "--time", paramLabel = "COL", description = "The column that orders the rows.")
    public @Nullable String time;

    @Option(names = "--classify", description = "Take the values of a numeric target as classes.")
    public boolean classify;

    @Option(names = "--bounds", paramLabel = "MIN:MAX", description = "Hold predictions in a range, as in 0:100 or 0:")
    public @Nullable String bounds;

    @Option(names = "--strategy", paramLabel = "ID", description = "How to learn (auto); see rbfkit strategies.")
    public @Nullable String strategy;

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "A setting of the strategy. Repeatable.")
    public Map<String, String> settings = new LinkedHashMap<>();

    @Option(names = "--seed", paramLabel = "N", description = "The seed of all random choices (1).")
    public @Nullable Long seed;

    /** The options, with work on all cores and its progress on the terminal. */
    public Options options(Session session, DataOptions data) {
        Bounds range = bounds == null ? Bounds.NONE : Bounds.parse(bounds);
        return Options.DEFAULT
                .withColumns(new Columns(targets, inputs, ignored, time, classify, range, data.missingCodes()))
                .withStrategy(strategy == null ? Options.DEFAULT.strategy() : strategy)
                .withSettings(settings)
                .withSeed(seed == null ? Options.DEFAULT.seed() : seed)
                .withExecutor(ForkJoinPool.commonPool())
                .withProgress(session.messages());
    }

    /** How to read the data, given the columns that these options name. */
    public ReadOptions.Builder reading(DataOptions data) {
        return data.reading()
                .expected(targets)
                .expected(inputs)
                .expected(time == null ? List.of() : List.of(time))
                .ignored(ignored);
    }
}
