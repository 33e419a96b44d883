package org.rbfkit.model.strategy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.kernels.Kernels;

/**
 * All that a strategy may use besides its rows and settings. Immutable.
 *
 * @param kernels the leaf loops
 * @param seed the source of all randomness
 * @param executor where parallel and background work runs; by default in the calling thread
 * @param cancelled turns true when the host wants the work to stop
 * @param progress hears how far the work has come
 * @param roles the building blocks that other bundles offer
 */
public record Context(
        Kernels kernels, long seed, Executor executor, BooleanSupplier cancelled, Progress progress, List<Role> roles) {
    /** The executor that runs each task in the calling thread. */
    public static final Executor SAME_THREAD = Runnable::run;

    public Context {
        roles = List.copyOf(roles);
    }

    /** A context that uses the calling thread alone, is never cancelled and reports to nobody. */
    public static Context of(Kernels kernels, long seed, Role... roles) {
        return new Context(kernels, seed, SAME_THREAD, () -> false, (stage, done) -> {}, List.of(roles));
    }

    public Context withSeed(long newSeed) {
        return new Context(kernels, newSeed, executor, cancelled, progress, roles);
    }

    public Context withExecutor(Executor newExecutor) {
        return new Context(kernels, seed, newExecutor, cancelled, progress, roles);
    }

    public Context withCancellation(BooleanSupplier newCancelled) {
        return new Context(kernels, seed, executor, newCancelled, progress, roles);
    }

    public Context withProgress(Progress newProgress) {
        return new Context(kernels, seed, executor, cancelled, newProgress, roles);
    }

    /** The first role of this type. A strategy declares those that it asks for in {@link Strategy#roles}. */
    public <T extends Role> T role(Class<T> type) {
        for (Role role : roles) {
            if (type.isInstance(role)) {
                return type.cast(role);
            }
        }
        throw new RbfException("No " + type.getSimpleName() + " is installed.");
    }

    /** Throws {@link CancellationException} if the host wants the work to stop. */
    public void checkCancelled() {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException("The work was cancelled.");
        }
    }

    /**
     * The results of {@code count} independent tasks, in order. The calling thread works too, so calls may nest on any
     * executor. Returns, or throws the failure of the first task that failed, only when no task is running.
     */
    public <T> List<T> inParallel(int count, IntFunction<T> task) {
        return new ParallelRun<>(count, index -> {
                    checkCancelled();
                    return task.apply(index);
                })
                .runOn(executor);
    }
}
