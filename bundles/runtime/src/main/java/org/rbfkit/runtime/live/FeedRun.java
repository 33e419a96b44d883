package org.rbfkit.runtime.live;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.rbfkit.api.LiveFeed.Listener;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.RowSource;

/** Takes a source's rows to a host, but for those it has seen. Verdicts fall under its lock; the listener hears after. */
final class FeedRun implements SeenRows.Verdicts {
    /**
     * Whoever learns the rows.
     *
     * @param batchRows how many rows it takes in one turn, if they are there without waiting
     * @param seen the answer to a row that it has seen
     * @param turn runs a step under its lock
     * @param learner takes a new row, whose answer must be there when the turn ends
     */
    record Host(
            int batchRows,
            List<Prediction> seen,
            Consumer<Runnable> turn,
            Function<Row, Supplier<List<Prediction>>> learner) {}

    private final RowSource rows;
    private final Host host;
    private final Listener listener;
    private final SeenRows seenRows;
    private final Deque<Runnable> news = new ArrayDeque<>();
    /** How many of the rows without a verdict were answered all the same. */
    private int answeredEarly;

    private boolean differed;

    /** Make it under the host's lock. */
    FeedRun(RowSource rows, Trails trails, Host host, Listener listener) {
        this.rows = rows;
        this.host = host;
        this.listener = listener;
        seenRows = new SeenRows(trails, rows.fields().size(), this);
    }

    void takeAll() {
        boolean more = true;
        while (more) {
            if (!rows.ready()) {
                beforeWaiting();
            }
            more = takeBatch();
        }
        decide(seenRows::end);
    }

    @Override
    public void seen(Row row) {
        answer(row, host::seen);
    }

    @Override
    public void unseen(Row row) {
        answer(row, host.learner().apply(row));
    }

    @Override
    public void differs(Row row) {
        if (!differed) {
            differed = true;
            news.add(() -> listener.note(rows.source() + " begins like a source that was taken before, but differs "
                    + "at or after line " + row.line() + ". The parts that differ are learned as new."));
        }
    }

    /** Answers rows that look seen so far. One that proves new after all is still learned. */
    private void beforeWaiting() {
        List<Row> undecided = seenRows.undecided();
        while (answeredEarly < undecided.size()) {
            listener.answer(undecided.get(answeredEarly++), host.seen());
        }
        listener.waiting();
    }

    /** Tells whether there may be more. The rows before a break in the source are still taken. */
    private boolean takeBatch() {
        List<Row> batch = new ArrayList<>();
        try {
            do {
                Row row = rows.next();
                if (row == null) {
                    return false;
                }
                batch.add(row);
            } while (batch.size() < host.batchRows() && rows.ready());
            return true;
        } finally {
            if (!batch.isEmpty()) {
                decide(() -> batch.forEach(seenRows::take));
            }
        }
    }

    private void answer(Row row, Supplier<List<Prediction>> predictions) {
        if (answeredEarly > 0) {
            answeredEarly--;
        } else {
            news.add(() -> listener.answer(row, predictions.get()));
        }
    }

    private void decide(Runnable step) {
        try {
            host.turn().accept(step);
        } finally {
            while (!news.isEmpty()) {
                news.remove().run();
            }
        }
    }
}
