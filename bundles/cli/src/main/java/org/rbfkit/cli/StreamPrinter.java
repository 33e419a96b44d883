package org.rbfkit.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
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
    /** The columns that are copied to the output. */
    private final int[] copied;

    private final PredictionWriter writer;
    private final StatusCounts counts;
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile boolean idle;

    StreamPrinter(Session session, Recipe recipe, RowSource rows, @Nullable String key) {
        this.session = session;
        this.rows = rows;
        Map<String, Integer> further = new LinkedHashMap<>();
        if (recipe.time() != null && Names.find(rows.names(), recipe.time()) >= 0) {
            further.put("time", rows.indexOf(recipe.time()));
        }
        if (key != null) {
            further.put("key", rows.indexOf(key));
        }
        copied = further.values().stream().mapToInt(column -> column).toArray();
        writer = new PredictionWriter(session.out(), recipe, List.copyOf(further.keySet()));
        counts = new StatusCounts(session.messages());
    }

    @Override
    public void answer(Row row, List<Prediction> predictions) {
        idle = false;
        counts.add(predictions.get(0));
        String[] cells = new String[copied.length];
        for (int at = 0; at < cells.length; at++) {
            cells[at] = row.problem() == null ? Objects.requireNonNullElse(row.text(copied[at]), "") : "";
        }
        writer.write(predictions, cells);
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
