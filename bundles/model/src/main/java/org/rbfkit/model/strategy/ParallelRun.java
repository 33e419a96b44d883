package org.rbfkit.model.strategy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Tasks that the caller and any free threads of an executor take in turn. */
final class ParallelRun<T> {
    private final IntFunction<T> task;
    private final List<CompletableFuture<T>> results;
    private final AtomicInteger next = new AtomicInteger();

    ParallelRun(int count, IntFunction<T> task) {
        this.task = task;
        this.results = Stream.generate(CompletableFuture<T>::new).limit(count).toList();
    }

    List<T> runOn(Executor executor) {
        int helpers = Math.min(results.size(), Runtime.getRuntime().availableProcessors()) - 1;
        try {
            for (int i = 0; i < helpers; i++) {
                executor.execute(this::work);
            }
        } catch (RejectedExecutionException busy) {
            // The caller does their share.
        }
        work();
        results.forEach(result -> result.handle((value, failure) -> true).join());
        try {
            return results.stream().map(CompletableFuture::join).toList();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }

    private void work() {
        for (int index = next.getAndIncrement(); index < results.size(); index = next.getAndIncrement()) {
            try {
                results.get(index).complete(task.apply(index));
            } catch (RuntimeException | Error failure) {
                // This task fails, and so does every one that has not begun.
                int unclaimed = Math.min(results.size(), next.getAndSet(results.size()));
                results.subList(unclaimed, results.size()).forEach(rest -> rest.completeExceptionally(failure));
                results.get(index).completeExceptionally(failure);
            }
        }
    }
}
