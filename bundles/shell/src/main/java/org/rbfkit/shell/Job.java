package org.rbfkit.shell;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.LiveModel;
import org.rbfkit.cli.parts.Messages;
import org.rbfkit.cli.parts.Text;
import org.rbfkit.model.RbfException;

/**
 * Long work on a model, in a thread of its own. It is asked to stop and never interrupted, since an interrupt would
 * close the file of a checkpoint that is being written.
 */
final class Job {
    /** Work that waits for input, as on a named pipe, cannot notice a request to stop, and is left behind. */
    private static final int STOP_SECONDS = 5;

    private final LiveModel model;
    private final String kind;
    private final CountDownLatch cancelled = new CountDownLatch(1);
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile @Nullable String failure;

    Job(LiveModel model, String kind) {
        this.model = model;
        this.kind = kind;
    }

    LiveModel model() {
        return model;
    }

    String kind() {
        return kind;
    }

    /** Starts the work. A failure is said at once in the background, and is thrown by {@link #await} in any case. */
    void start(Consumer<Job> work, Messages messages, boolean background) {
        String title = "The " + kind + " of " + model.name();
        Thread thread = new Thread(() -> {
            try {
                work.accept(this);
            } catch (CancellationException e) {
                messages.say(title + " was cancelled.");
            } catch (RuntimeException | OutOfMemoryError | LinkageError e) {
                String sentence = title + " failed: " + Text.describe(e);
                failure = sentence;
                if (background) {
                    messages.warn(sentence);
                }
            } finally {
                ended.countDown();
            }
        });
        thread.setName("rbfkit-" + kind);
        thread.setDaemon(true);
        thread.start();
    }

    boolean isRunning() {
        return ended.getCount() > 0;
    }

    boolean isCancelled() {
        return cancelled.getCount() == 0;
    }

    /** For the work itself: waits this long, and throws if it should stop. */
    void rest(long nanos) {
        if (isCancelled() || (nanos > 0 && await(cancelled, nanos))) {
            throw new CancellationException();
        }
    }

    /** Waits for the end. Ctrl-C cancels the work. */
    void await() {
        try {
            ended.await();
        } catch (InterruptedException e) {
            cancel();
        }
        if (failure != null) {
            throw new RbfException(failure);
        }
    }

    void cancel() {
        cancelled.countDown();
        await(ended, TimeUnit.SECONDS.toNanos(STOP_SECONDS));
    }

    private static boolean await(CountDownLatch latch, long nanos) {
        try {
            return latch.await(nanos, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }
}
