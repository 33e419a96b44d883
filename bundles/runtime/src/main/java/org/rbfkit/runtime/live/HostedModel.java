package org.rbfkit.runtime.live;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Fit;
import org.rbfkit.api.LiveFeed;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.LiveStatus;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.api.series.TimeStep;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;
import org.rbfkit.runtime.live.core.Core;
import org.rbfkit.runtime.live.core.Snapshot;
import org.rbfkit.runtime.live.core.Version;

/** A core made safe for any thread: changes take turns under a lock, and each publishes a snapshot for the readers. */
final class HostedModel implements LiveModel {
    private final String name;
    private final Core core;
    private final Trails trails;
    private final LiveModels host;
    private final @Nullable Checkpoints checkpoints;
    /** Fair, so that a busy writer cannot keep a departing bundle waiting. */
    private final ReentrantLock lock = new ReentrantLock(true);

    private final AtomicBoolean feeding = new AtomicBoolean();
    private volatile Published published;
    private volatile boolean closed;
    private @Nullable Refit refit;

    /** A snapshot, and when a row was last learned; 0 for never. */
    private record Published(Snapshot snapshot, long learnedMillis) {}

    HostedModel(String name, Core core, Trails trails, @Nullable Checkpoints checkpoints, LiveModels host) {
        this.name = name;
        this.core = core;
        this.trails = trails;
        this.checkpoints = checkpoints;
        this.host = host;
        published = new Published(core.snapshot(), 0);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<Prediction> predictAll(double[] inputs, double level) {
        return version().predict(inputs, level);
    }

    @Override
    public List<Prediction> forecast(int steps) {
        Version version = version();
        return version.forecast(version.unknownInputs(steps), Model.DEFAULT_LEVEL).stream()
                .map(targets -> targets.get(0))
                .toList();
    }

    @Override
    public List<List<Prediction>> forecast(double[][] inputs, double level) {
        return version().forecast(inputs, level);
    }

    @Override
    public Prediction learn(double[] inputs, double... targets) {
        return change(core -> core.learn(inputs, targets, Model.DEFAULT_LEVEL)).get(0);
    }

    @Override
    public Prediction learn(Instant time, double[] inputs, double... targets) {
        double millis = millis(time);
        return change(core -> core.learn(millis, inputs, targets, Model.DEFAULT_LEVEL))
                .get(0);
    }

    @Override
    public Prediction measure(Instant sampleTime, double... targets) {
        double millis = millis(sampleTime);
        return change(core -> core.measure(millis, targets, Model.DEFAULT_LEVEL))
                .get(0);
    }

    @Override
    public LiveFeed feed(RowSource rows) {
        return new Feed(this, new FirstRows(rows), List.of());
    }

    @Override
    public void use(String strategy, Map<String, String> settings) {
        alter(core -> core.use(strategy, settings));
    }

    @Override
    public CompletableFuture<Fit> refit(Table rows, Options options, Executor executor) {
        Refit next = new Refit(this, host::catalog, rows, options);
        alter(core -> {
            if (refit != null) {
                throw new RbfException("The model " + Names.quote(name) + " is being refitted. Wait, or cancel that.");
            }
            refit = next;
            core.record(true);
        });
        try {
            executor.execute(next::run);
        } catch (RejectedExecutionException e) {
            endRefit(next);
            throw e;
        }
        return next;
    }

    @Override
    public void replace(Model model) {
        alter(core -> core.replace(model));
    }

    @Override
    public void pause() {
        alter(core -> core.setPaused(true));
    }

    @Override
    public void resume() {
        alter(core -> core.setPaused(false));
    }

    @Override
    public LiveStatus status() {
        Published now = published;
        Snapshot snapshot = now.snapshot();
        Model model = snapshot.version().model();
        return new LiveStatus(
                name,
                closed ? LiveStatus.Phase.CLOSED : snapshot.phase(),
                snapshot.strategy(),
                snapshot.rows(),
                snapshot.queued(),
                snapshot.rejected(),
                snapshot.stale(),
                model.network().units(),
                model.experience().recentError(0),
                now.learnedMillis() == 0 ? null : Instant.ofEpochMilli(now.learnedMillis()),
                snapshot.problem() != null || checkpoints == null ? snapshot.problem() : checkpoints.problem());
    }

    @Override
    public Model model() {
        return version().model();
    }

    @Override
    public LiveState state() {
        return read(core -> trails.addTo(core.state()));
    }

    @Override
    public void checkpoint() {
        if (checkpoints != null) {
            read(core -> checkpoints.isDirty() ? draft() : Optional.<Checkpoints.Draft>empty())
                    .ifPresent(checkpoints::write);
        }
    }

    @Override
    public void save(Path file) {
        if (keepsStateIn(file)) {
            checkpoint();
        } else {
            host.files().save(state(), file, true);
        }
    }

    @Override
    public void close() {
        Optional<Refit> running = read(core -> {
            closed = true;
            core.stop();
            return Optional.ofNullable(refit);
        });
        running.ifPresent(future -> future.cancel(false));
        try {
            checkpoint();
        } finally {
            if (checkpoints != null) {
                checkpoints.close();
            }
            host.forget(this);
        }
    }

    /** Whether its state file is this one; for null, whether it has none. */
    boolean keepsStateIn(@Nullable Path file) {
        return checkpoints == null ? file == null : file != null && checkpoints.isAt(file);
    }

    Version version() {
        return published.snapshot().version();
    }

    /** Lets go of what is no longer installed, and takes up what is. Rows that queued are left to {@link #catchUp}. */
    void follow() {
        read(core -> {
            if (!closed) {
                core.follow();
                publish();
            }
            return true;
        });
    }

    /** Learns the queued rows, and lets others have the lock in between. */
    void catchUp() {
        boolean behind = true;
        while (behind) {
            behind = read(core -> {
                if (core.isBehind()) {
                    core.catchUp();
                    touch();
                    publish();
                }
                return core.isBehind();
            });
        }
    }

    Trails beginFeed() {
        if (!feeding.compareAndSet(false, true)) {
            throw new RbfException("The model " + Names.quote(name) + " is being fed. Wait, or stop that feed.");
        }
        return trails;
    }

    void endFeed() {
        feeding.set(false);
    }

    void finishRefit(Refit which, Model result) {
        replace(result);
        endRefit(which);
    }

    void endRefit(Refit which) {
        read(core -> {
            if (which.equals(refit)) {
                refit = null;
                core.record(false);
            }
            return true;
        });
    }

    /** Notes, under the lock, that the state file is out of date. */
    void touch() {
        if (checkpoints != null) {
            checkpoints.touch();
        }
    }

    /** A call under the lock. */
    <T> T read(Function<Core, T> call) {
        lock.lock();
        try {
            return call.apply(core);
        } finally {
            lock.unlock();
        }
    }

    /** A call that may change the core. Afterwards, and outside the lock, comes any checkpoint or catching up. */
    <T> T work(Function<Core, T> call) {
        T result;
        boolean behind;
        Optional<Checkpoints.Draft> due;
        lock.lock();
        try {
            if (closed) {
                throw new RbfException("The live model " + Names.quote(name) + " is closed.");
            }
            result = call.apply(core);
            long now = publish();
            behind = core.isBehind();
            due = checkpoints != null && checkpoints.isDue(now) ? draft() : Optional.empty();
        } finally {
            lock.unlock();
        }
        if (checkpoints != null && due.isPresent()) {
            checkpoints.writeSoon(due.get());
        }
        if (behind) {
            catchUp();
        }
        return result;
    }

    /** Such a call that does change it, and has no result. */
    void alter(Consumer<Core> call) {
        change(core -> {
            call.accept(core);
            return true;
        });
    }

    private <T> T change(Function<Core, T> call) {
        return work(core -> {
            T result = call.apply(core);
            touch();
            return result;
        });
    }

    /** Gives the time in milliseconds. */
    private long publish() {
        Snapshot snapshot = core.snapshot();
        Published before = published;
        long now = System.currentTimeMillis();
        published = new Published(snapshot, snapshot.rows() > before.snapshot().rows() ? now : before.learnedMillis());
        return now;
    }

    private Optional<Checkpoints.Draft> draft() {
        if (checkpoints == null || core.isBlank()) {
            return Optional.empty();
        }
        LiveState state = trails.addTo(core.state());
        return Optional.of(checkpoints.draft(file -> file.write(state)));
    }

    private double millis(Instant time) {
        SeriesRecipe series = model().recipe().series();
        if (series != null && series.step().unit() == TimeStep.Unit.NUMBER) {
            throw new UsageException("The model's times are plain numbers, not dates. Feed it rows, or give no time.");
        }
        return (double) time.toEpochMilli();
    }
}
