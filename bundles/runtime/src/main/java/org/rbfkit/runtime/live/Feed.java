package org.rbfkit.runtime.live;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.LiveFeed;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.recipe.Recipe;

/** Takes a source's rows through a hosted model. Verdicts fall under the model's lock; the listener hears them after. */
final class Feed implements LiveFeed {
    private final HostedModel model;
    private final FirstRows rows;
    private final List<String> notes;

    Feed(HostedModel model, FirstRows rows, List<String> notes) {
        this.model = model;
        this.rows = rows;
        this.notes = notes;
    }

    @Override
    public LiveModel model() {
        return model;
    }

    @Override
    public void run(double level, Listener listener) {
        notes.forEach(listener::note);
        Recipe recipe = model.model().recipe();
        if (recipe.series() == null || recipe.time() == null || !rows.turnIfNewestFirst(recipe.time())) {
            takeAll(level, listener);
            return;
        }
        listener.note("The rows are in reverse time order, so they are learned from the last to the first.");
        Deque<Runnable> answers = new ArrayDeque<>();
        takeAll(level, (row, predictions) -> answers.push(() -> listener.answer(row, predictions)));
        answers.forEach(Runnable::run);
    }

    private void takeAll(double level, Listener listener) {
        Trails trails = model.beginFeed();
        try {
            Run run = model.read(core -> new Run(core.learnerOf(rows.names(), rows.source(), level), trails, listener));
            for (Row row = run.next(); row != null; row = run.next()) {
                run.take(row);
            }
            run.end();
        } finally {
            model.endFeed();
        }
    }

    private final class Run implements SeenRows.Verdicts {
        private final Function<Row, List<Prediction>> learner;
        private final Listener listener;
        private final SeenRows seenRows;
        private final List<Prediction> seen = model.version().none(Status.SEEN);
        private final Deque<Runnable> news = new ArrayDeque<>();
        /** How many of the rows without a verdict were answered all the same. */
        private int answeredEarly;

        private boolean differed;

        Run(Function<Row, List<Prediction>> learner, Trails trails, Listener listener) {
            this.learner = learner;
            this.listener = listener;
            seenRows = new SeenRows(trails, rows.fields().size(), this);
        }

        /** Before it waits, it answers rows that look seen so far. One that proves new after all is still learned. */
        @Nullable
        Row next() {
            if (!rows.ready()) {
                List<Row> undecided = seenRows.undecided();
                while (answeredEarly < undecided.size()) {
                    listener.answer(undecided.get(answeredEarly++), seen);
                }
                listener.waiting();
            }
            return rows.next();
        }

        void take(Row row) {
            decide(() -> seenRows.take(row));
        }

        void end() {
            decide(seenRows::end);
        }

        @Override
        public void seen(Row row) {
            answer(row, seen);
        }

        @Override
        public void unseen(Row row) {
            model.touch();
            answer(row, learner.apply(row));
        }

        @Override
        public void differs(Row row) {
            if (!differed) {
                differed = true;
                news.add(() -> listener.note(rows.source() + " begins like a source that was taken before, but differs "
                        + "at or after line " + row.line() + ". The parts that differ are learned as new."));
            }
        }

        private void answer(Row row, List<Prediction> predictions) {
            if (answeredEarly > 0) {
                answeredEarly--;
            } else {
                news.add(() -> listener.answer(row, predictions));
            }
        }

        private void decide(Runnable step) {
            try {
                model.work(core -> {
                    step.run();
                    return true;
                });
            } finally {
                while (!news.isEmpty()) {
                    news.remove().run();
                }
            }
        }
    }
}
