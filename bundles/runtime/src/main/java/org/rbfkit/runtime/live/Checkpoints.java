package org.rbfkit.runtime.live;

import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.model.RbfException;
import org.rbfkit.runtime.files.StateFile;
import org.rbfkit.runtime.live.core.Log;

/**
 * Decides when a model's state is written, and writes it outside the model's lock. The clock decides only that, so it
 * changes no result.
 */
final class Checkpoints {
    private static final int USUAL_ROWS = 1000;
    private static final long LEAST_PAUSE_MILLIS = 1000;
    private static final long MOST_PAUSE_MILLIS = 5 * 60_000;
    /** By default, writing takes no more than one part in so many of the time. */
    private static final int PAUSE_FACTOR = 10;

    private final StateFile file;
    private final Executor executor;
    private final int everyRows;

    // Guarded by the model's lock.
    private long changes;
    private long changesAtLast;

    // Guarded by this.
    private boolean closed;

    private volatile long changesWritten;
    private volatile long lastMillis = System.currentTimeMillis();
    private volatile long pauseMillis;
    private volatile boolean underWay;
    private volatile @Nullable String problem;

    /** A state on its way to the file, and how many changes it holds. */
    record Draft(Consumer<StateFile> writing, long changes) {}

    Checkpoints(StateFile file, LiveOptions options) {
        this.file = file;
        executor = options.executor();
        everyRows = options.checkpointRows();
    }

    boolean isAt(Path path) {
        return file.isAt(path);
    }

    /** Why the last checkpoint failed; null if it did not. */
    @Nullable
    String problem() {
        return problem;
    }

    /** Counts a row, or any other change. */
    void touch() {
        changes++;
    }

    /** Notes a change that brings the next checkpoint no nearer. */
    void outdate() {
        changes++;
        changesAtLast++;
    }

    boolean isDirty() {
        return changes > changesWritten;
    }

    boolean isDue(long nowMillis) {
        long rows = changes - changesAtLast;
        long waited = Math.abs(nowMillis - lastMillis);
        if (rows == 0 || underWay) {
            return false;
        }
        return everyRows > 0 ? rows >= everyRows : waited >= (rows >= USUAL_ROWS ? pauseMillis : MOST_PAUSE_MILLIS);
    }

    /** Whether the pause after the last checkpoint is over. */
    boolean isRested(long nowMillis) {
        return Math.abs(nowMillis - lastMillis) >= pauseMillis;
    }

    /** Marks a state as the next checkpoint. It must then be written. */
    Draft draft(Consumer<StateFile> writing) {
        changesAtLast = changes;
        underWay = true;
        return new Draft(writing, changes);
    }

    /** Writes on the executor. A failure shows in {@link #problem}, and learning goes on. */
    void writeSoon(Draft draft) {
        Runnable task = () -> {
            boolean known = problem != null;
            try {
                write(draft);
            } catch (RbfException e) {
                if (!known) {
                    Log.warn(e.getMessage() + " The last good checkpoint is kept.");
                }
            }
        };
        try {
            executor.execute(task);
        } catch (RejectedExecutionException busy) {
            task.run();
        }
    }

    /** Writes now, unless a later state was written meanwhile. */
    synchronized void write(Draft draft) {
        long start = System.currentTimeMillis();
        try {
            if (!closed && draft.changes() > changesWritten) {
                draft.writing().accept(file);
                changesWritten = draft.changes();
                problem = null;
            }
        } catch (RbfException e) {
            problem = e.getMessage();
            throw e;
        } finally {
            lastMillis = System.currentTimeMillis();
            pauseMillis =
                    Math.min(MOST_PAUSE_MILLIS, Math.max(LEAST_PAUSE_MILLIS, PAUSE_FACTOR * (lastMillis - start)));
            underWay = false;
        }
    }

    /** Gives up the file. */
    synchronized void close() {
        if (!closed) {
            closed = true;
            file.close();
        }
    }
}
