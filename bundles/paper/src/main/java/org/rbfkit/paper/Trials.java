package org.rbfkit.paper;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import org.rbfkit.model.UsageException;
import org.rbfkit.model.strategy.Context;

/**
 * How to run an experiment.
 *
 * @param strategy the one strategy to run in place of the paper's own
 * @param seeds how many seeds to run; each draws its own data
 * @param executor where the runs go; it never changes a result
 * @param cancelled stops the work once it is true
 */
public record Trials(
        Optional<String> strategy, long firstSeed, int seeds, Executor executor, BooleanSupplier cancelled) {
    private static final int MOST_SEEDS = 1000;

    /** The papers' own learners on five seeds, in the calling thread. */
    public static final Trials DEFAULT = new Trials(Optional.empty(), 1, 5, Context.SAME_THREAD, () -> false);

    public Trials {
        if (seeds < 1 || seeds > MOST_SEEDS) {
            throw new UsageException("The number of seeds must be from 1 to " + MOST_SEEDS + ", not " + seeds + ".");
        }
    }

    public Trials withStrategy(String id) {
        return new Trials(Optional.of(id), firstSeed, seeds, executor, cancelled);
    }

    public Trials withSeeds(int count) {
        return new Trials(strategy, firstSeed, count, executor, cancelled);
    }
}
