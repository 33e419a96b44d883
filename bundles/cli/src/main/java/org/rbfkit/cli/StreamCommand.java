package org.rbfkit.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Fleet;
import org.rbfkit.api.LiveFeed;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveStatus;
import org.rbfkit.api.Model;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.DataOptions;
import org.rbfkit.cli.parts.KeyOption;
import org.rbfkit.cli.parts.LevelOption;
import org.rbfkit.cli.parts.LiveModelOptions;
import org.rbfkit.cli.parts.Messages;
import org.rbfkit.cli.parts.ModelOptions;
import org.rbfkit.cli.parts.OutputFiles;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.model.RbfException;
import org.rbfkit.report.StreamReport;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code rbfkit stream DATA} */
final class StreamCommand implements Action {
    private static final long CHECKPOINT_MILLIS = 1000;

    @Parameters(index = "0", paramLabel = "DATA", description = DataOptions.DATA)
    private String data = "";

    @Mixin
    private ModelOptions modelOptions = new ModelOptions();

    @Mixin
    private LiveModelOptions live = new LiveModelOptions();

    @Mixin
    private KeyOption key = new KeyOption();

    @Mixin
    private LevelOption level = new LevelOption();

    @Mixin
    private ReportOption report = new ReportOption();

    @Mixin
    private DataOptions reading = new DataOptions();

    private volatile boolean stopped;

    @Override
    public void run(Session session) {
        double share = level.get();
        // No strategy will turn up later, so no row is to wait for one.
        LiveOptions options = live.options(session, modelOptions, reading).withQueueRows(0);
        OutputFiles.check("--state", live.state, data);
        report.check(session, live.state, data);
        report.refuseWith(key);
        Model saved = live.state != null && Files.isRegularFile(live.state) ? saved(session, live.state) : null;
        try (RowSource rows = session.rows(data, live.reading(modelOptions, reading, key, saved))) {
            reading.requireNamedIn(rows.names(), rows.source());
            session.messages().sayNew(rows.notes());
            if (key.column == null) {
                streamOne(session, session.rbf().feed("stream", options, rows), rows, saved, share);
            } else {
                streamMany(session, session.rbf().fleet(key.column, options, rows), rows, share);
            }
        }
    }

    private Model saved(Session session, Path state) {
        if (key.column == null) {
            return session.model(state);
        }
        OutputFiles.checkStandardOutput(state);
        return session.rbf().readFleet(state, fleet -> fleet.start().model());
    }

    private void streamOne(Session session, LiveFeed feed, RowSource rows, @Nullable Model saved, double share) {
        try (LiveModel model = feed.model()) {
            requireLearner(model);
            if (model.status().phase() == LiveStatus.Phase.PAUSED) {
                session.messages().say("The model was paused, and now learns again.");
                model.resume();
            }
            StreamPrinter printer = new StreamPrinter(session, model.model().recipe(), rows, null);
            StreamReport recorder = new StreamReport(model, rows, share, printer);
            if (saved != null) {
                recorder.resumedFrom(saved.provenance());
            }
            Runnable learn = () -> {
                feed.run(share, report.isWanted() ? recorder : printer);
                requireLearner(model);
            };
            Runnable writeReport = () -> report.write(session, recorder::report);
            stream(
                    session,
                    printer,
                    new Work(learn, () -> checkpoint(model, session.messages()), model::close, writeReport));
        }
    }

    private void streamMany(Session session, Fleet fleet, RowSource rows, double share) {
        try (fleet) {
            fleet.notes().forEach(session.messages()::say);
            StreamPrinter printer =
                    new StreamPrinter(session, fleet.start().model().recipe(), rows, key.column);
            stream(
                    session,
                    printer,
                    new Work(() -> fleet.run(share, printer), fleet::checkpoint, fleet::close, () -> {}));
        }
    }

    /** What one model or many do: during the stream, every second, at a stop, and at any end. */
    private record Work(Runnable learn, Runnable checkpoint, Runnable close, Runnable writeReport) {}

    @SuppressWarnings("FutureReturnValueIgnored") // A checkpoint reports its own failures.
    private void stream(Session session, StreamPrinter printer, Work work) {
        session.onStop(() -> stop(work, printer, session.messages()));
        ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
        try {
            if (live.state != null && live.checkpointRows == 0) {
                // Rows must also be saved while the command waits for the next.
                clock.scheduleWithFixedDelay(
                        work.checkpoint(), CHECKPOINT_MILLIS, CHECKPOINT_MILLIS, TimeUnit.MILLISECONDS);
            }
            work.learn().run();
        } catch (RbfException e) {
            if (!stopped) {
                throw e;
            }
        } finally {
            clock.shutdown();
            try {
                printer.finish();
            } finally {
                // Also after a closed pipe, or a file that broke off. A stop writes its own.
                if (!stopped) {
                    work.writeReport().run();
                }
            }
        }
    }

    private static void checkpoint(LiveModel model, Messages messages) {
        boolean warned = model.status().problem() != null;
        try {
            model.checkpoint();
        } catch (RbfException e) {
            if (!warned) {
                messages.warn(e.getMessage() + " The last good checkpoint is kept.");
            }
        }
    }

    private void stop(Work work, StreamPrinter printer, Messages messages) {
        stopped = true;
        try {
            work.close().run();
            work.writeReport().run();
        } catch (RbfException e) {
            messages.warn(String.valueOf(e.getMessage()));
        }
        printer.awaitOutput();
    }

    private static void requireLearner(LiveModel model) {
        LiveStatus status = model.status();
        if (status.phase() == LiveStatus.Phase.WAITING) {
            throw new RbfException(String.valueOf(status.problem()));
        }
    }
}
