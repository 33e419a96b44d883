package org.rbfkit.runtime.live;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Fleet;
import org.rbfkit.api.LiveFeed;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.Row;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.runtime.live.core.Core;

/** Keyed cores made safe for any thread. They are saved under the lock, as a copy of them all might not fit. */
final class HostedFleet implements Fleet {
    private static final int BATCH_ROWS = 2048;

    private final FleetOpening opened;
    private final KeyedCores cores;
    private final Trails trails;
    private final @Nullable Checkpoints checkpoints;
    private final LiveModels host;
    /** Fair, so that a busy feed cannot keep a stop waiting. */
    private final ReentrantLock lock = new ReentrantLock(true);

    private boolean running;
    private boolean closed;
    /** A turn failed in a way that may have left a key half taught, so the last checkpoint must stay. */
    private boolean broken;

    HostedFleet(
            FleetOpening opened, KeyedCores cores, Trails trails, @Nullable Checkpoints checkpoints, LiveModels host) {
        this.opened = opened;
        this.cores = cores;
        this.trails = trails;
        this.checkpoints = checkpoints;
        this.host = host;
    }

    @Override
    public LiveState start() {
        return cores.start();
    }

    @Override
    public List<String> notes() {
        return List.copyOf(opened.notes());
    }

    @Override
    public List<String> keys() {
        return read(cores::keys);
    }

    @Override
    public Optional<Model> model(String key) {
        return read(() -> cores.model(key));
    }

    @Override
    public void run(double level, LiveFeed.Listener listener) {
        Context context = host.catalog().context(Options.DEFAULT.withExecutor(opened.executor()));
        KeyedBatch batch = new KeyedBatch(cores, opened.rows(), level, context);
        List<Prediction> seen = start().model().recipe().targets().stream()
                .map(target -> Prediction.none(Status.SEEN))
                .toList();
        FeedRun.Host learners = new FeedRun.Host(BATCH_ROWS, seen, step -> turn(step, batch), row -> add(row, batch));
        FeedRun run = read(() -> {
            if (running) {
                throw new RbfException("A fleet runs through its source once.");
            }
            running = true;
            return new FeedRun(opened.rows(), trails, learners, listener);
        });
        run.takeAll();
    }

    @Override
    public void checkpoint() {
        withCheckpoints(file -> {
            if (file.isDirty() && file.isRested(System.currentTimeMillis())) {
                file.writeSoon(draft(file));
            }
        });
    }

    @Override
    public void close() {
        lock.lock();
        try {
            withCheckpoints(file -> {
                if (file.isDirty()) {
                    file.write(draft(file));
                }
            });
        } finally {
            closed = true;
            lock.unlock();
            if (checkpoints != null) {
                checkpoints.close();
            }
            host.forget(this);
        }
    }

    /** Lets go of what is no longer installed, and takes up what is. */
    void follow() {
        locked(() -> cores.all().forEach(Core::follow));
    }

    private Supplier<List<Prediction>> add(Row row, KeyedBatch batch) {
        Supplier<List<Prediction>> answer = batch.add(row);
        if (checkpoints != null) {
            checkpoints.touch();
        }
        return answer;
    }

    private void turn(Runnable step, KeyedBatch batch) {
        locked(() -> {
            if (closed) {
                throw new RbfException("The fleet is closed.");
            }
            broken = true;
            RbfException refusal = null;
            try {
                step.run();
            } catch (RbfException e) {
                refusal = e;
            }
            batch.learn();
            broken = false;
            if (refusal != null) {
                throw refusal;
            }
            if (checkpoints != null && checkpoints.isDue(System.currentTimeMillis())) {
                checkpoints.writeSoon(draft(checkpoints));
            }
        });
    }

    private Checkpoints.Draft draft(Checkpoints file) {
        return file.draft(to -> to.write(cores.state(trails)));
    }

    private void withCheckpoints(Consumer<Checkpoints> action) {
        locked(() -> {
            if (checkpoints != null && !closed && !broken) {
                action.accept(checkpoints);
            }
        });
    }

    private void locked(Runnable action) {
        read(() -> {
            action.run();
            return true;
        });
    }

    private <T> T read(Supplier<T> call) {
        lock.lock();
        try {
            return call.get();
        } finally {
            lock.unlock();
        }
    }
}
