package org.rbfkit.cli;

import java.nio.file.Files;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.LiveFeed;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveStatus;
import org.rbfkit.api.Model;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.DataOptions;
import org.rbfkit.cli.parts.LevelOption;
import org.rbfkit.cli.parts.LiveModelOptions;
import org.rbfkit.cli.parts.Messages;
import org.rbfkit.cli.parts.ModelOptions;
import org.rbfkit.cli.parts.OutputFiles;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.datasets.ReadOptions;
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
        report.check(live.state, data);
        Model saved = live.state != null && Files.isRegularFile(live.state) ? session.model(live.state) : null;
        try (RowSource rows = session.rows(data, readOptions(saved))) {
            reading.requireNamedIn(rows.names(), rows.source());
            session.messages().sayNew(rows.notes());
            LiveFeed feed = session.rbf().feed("stream", options, rows);
            try (LiveModel model = feed.model()) {
                requireLearner(model);
                if (model.status().phase() == LiveStatus.Phase.PAUSED) {
                    session.messages().say("The model was paused, and now learns again.");
                    model.resume();
                }
                StreamPrinter printer = new StreamPrinter(session, model.model().recipe(), rows);
                StreamReport recorder = new StreamReport(model, rows, share, printer);
                if (saved != null) {
                    recorder.resumedFrom(saved.provenance());
                }
                stream(session, feed, printer, recorder, share);
            }
        }
    }

    private ReadOptions readOptions(@Nullable Model saved) {
        ReadOptions.Builder builder = modelOptions.reading(reading);
        boolean lagged = live.lags.isGiven();
        if (saved != null) {
            builder.forModel(saved);
            lagged = saved.recipe().series() != null;
        }
        return builder.datesMatter(lagged).build();
    }

    private void stream(Session session, LiveFeed feed, StreamPrinter printer, StreamReport recorder, double share) {
        LiveModel model = feed.model();
        Runnable writeReport = () -> report.write(session, recorder::report);
        session.onStop(() -> stop(model, printer, writeReport, session.messages()));
        ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
        try {
            if (live.state != null && live.checkpointRows == 0) {
                checkpointEverySecond(clock, model, session.messages());
            }
            feed.run(share, report.isWanted() ? recorder : printer);
            requireLearner(model);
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
                    writeReport.run();
                }
            }
        }
    }

    /** Rows must also be saved while the command waits for the next. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
    private static void checkpointEverySecond(ScheduledExecutorService clock, LiveModel model, Messages messages) {
        Runnable checkpoint = () -> {
            boolean warned = model.status().problem() != null;
            try {
                model.checkpoint();
            } catch (RbfException e) {
                if (!warned) {
                    messages.warn(e.getMessage() + " The last good checkpoint is kept.");
                }
            }
        };
        clock.scheduleWithFixedDelay(checkpoint, CHECKPOINT_MILLIS, CHECKPOINT_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void stop(LiveModel model, StreamPrinter printer, Runnable writeReport, Messages messages) {
        stopped = true;
        try {
            model.close();
            writeReport.run();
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
