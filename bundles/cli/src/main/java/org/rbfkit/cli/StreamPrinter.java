package org.rbfkit.cli;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.rbfkit.api.LiveFeed;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.cli.parts.PredictionWriter;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.cli.parts.StatusCounts;

/** Prints a feed's answers as CSV, and its notes and counts as messages. */
final class StreamPrinter implements LiveFeed.Listener {
    /** The command may be stuck on a full pipe, or waiting for input with nothing left to print. */
    private static final long BUSY_PATIENCE_MILLIS = 2000;

    private static final long IDLE_PATIENCE_MILLIS = 50;

    private final Session session;
    private final RowSource rows;
    private final int time;
    private final PredictionWriter writer;
    private final StatusCounts counts;
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile boolean idle;

    StreamPrinter(Session session, Recipe recipe, RowSource rows) {
        this.session = session;
        this.rows = rows;
        time = recipe.time() == null ? -1 : Names.find(rows.names(), recipe.time());
        writer = new PredictionWriter(session.out(), recipe, time < 0 ? List.of() : List.of("time"));
        counts = new StatusCounts(session.messages());
    }

    @Override
    public void answer(Row row, List<Prediction> predictions) {
        idle = false;
        counts.add(predictions.get(0));
        if (time < 0) {
            writer.write(predictions);
        } else {
            writer.write(predictions, row.problem() == null ? row.text(time) : null);
        }
    }

    @Override
    public void waiting() {
        session.out().flush();
        session.messages().sayNew(rows.notes());
        idle = true;
    }

    @Override
    public void note(String sentence) {
        session.messages().say(sentence);
    }

    void finish() {
        try {
            waiting();
            counts.report();
        } finally {
            finished.countDown();
        }
    }

    /** From another thread, gives the answers to the rows that were learned a moment to get out. */
    @SuppressWarnings("ReturnValueIgnored") // Either way the process ends.
    void awaitOutput() {
        try {
            finished.await(idle ? IDLE_PATIENCE_MILLIS : BUSY_PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
