package org.rbfkit.auto.online;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.rbfkit.auto.online.Feed.AUTO;
import static org.rbfkit.auto.online.Feed.CONTEXT;
import static org.rbfkit.auto.online.Feed.DEFAULTS;
import static org.rbfkit.auto.online.Feed.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.LearnerState;

class BackgroundWorkTest {
    private static final Samples ROWS = Feed.rows(160, 2, 1, Feed::wave, 1);
    /** The refit that begins at row 128 is pending from there until this row comes. */
    private static final int DUE = 144;

    private static final LearnerState UNDISTURBED = Feed.learnerOf(ROWS).state();

    @Test
    void everyExecutorGivesTheSameBits() {
        List<Runnable> neverRun = new ArrayList<>();
        Executor refusing = task -> {
            throw new RejectedExecutionException();
        };
        for (Executor executor : List.<Executor>of(task -> new Thread(task).start(), neverRun::add, refusing)) {
            Learner learner = Feed.fresh(ROWS, DEFAULTS, CONTEXT.withExecutor(executor));
            learn(learner, ROWS);
            assertUndisturbed(learner);
        }
        assertThat(neverRun).hasSize(2);
    }

    @Test
    void aStateSavedWhileARefitIsPendingStartsItAgain() {
        List<Runnable> tasks = new ArrayList<>();
        LearnerState saved = Feed.learnerOf(ROWS.slice(0, DUE - 5)).state();
        Learner resumed = AUTO.resume(saved, DEFAULTS, CONTEXT.withExecutor(tasks::add));
        assertThat(tasks).hasSize(1);
        tasks.get(0).run();
        learn(resumed, ROWS.slice(DUE - 5, ROWS.rows()));
        assertUndisturbed(resumed);
    }

    @Test
    void aCancelledRefitRefusesItsRowAndLosesNothing() {
        AtomicBoolean cancelled = new AtomicBoolean();
        Learner learner = Feed.fresh(ROWS, DEFAULTS, CONTEXT.withCancellation(cancelled::get));
        learn(learner, ROWS.slice(0, DUE));
        cancelled.set(true);
        assertThatThrownBy(() -> learner.learn(ROWS.input(DUE), ROWS.targets(DUE)))
                .isInstanceOf(CancellationException.class);
        Learner resumed = AUTO.resume(learner.state(), DEFAULTS, CONTEXT);
        learn(resumed, ROWS.slice(DUE, ROWS.rows()));
        assertUndisturbed(resumed);
    }

    private static void assertUndisturbed(Learner learner) {
        LearnerState state = learner.state();
        assertThat(state.network()).isEqualTo(UNDISTURBED.network());
        UNDISTURBED
                .arrays()
                .forEach((name, values) -> assertThat(state.array(name)).isEqualTo(values));
    }
}
