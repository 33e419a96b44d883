package org.rbfkit.model.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;
import org.rbfkit.model.kernels.Kernels;

class ContextTest {
    private final Context context = Context.of(Kernels.portable(), 1);

    @Test
    void parallelWorkNestsOnASingleThread() {
        ExecutorService one = Executors.newSingleThreadExecutor();
        try {
            Context shared = context.withExecutor(one);
            assertThat(shared.inParallel(3, i -> shared.inParallel(2, j -> 10 * i + j)))
                    .containsExactly(List.of(0, 1), List.of(10, 11), List.of(20, 21));
        } finally {
            one.shutdownNow();
        }
    }

    @Test
    void theCallerWorksWhenTheExecutorRefuses() {
        Context refusing = context.withExecutor(task -> {
            throw new RejectedExecutionException();
        });
        assertThat(refusing.inParallel(3, i -> i)).containsExactly(0, 1, 2);
    }

    @Test
    void aFailureReachesTheCallerAsItIs() {
        RuntimeException failure = new IllegalStateException();
        assertThatThrownBy(() -> context.inParallel(4, i -> {
                    throw failure;
                }))
                .isSameAs(failure);
        assertThatThrownBy(() -> context.withCancellation(() -> true).inParallel(4, i -> i))
                .isInstanceOf(CancellationException.class);
    }
}
