package org.rbfkit.runtime.live;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.rbfkit.api.LiveFeed;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.recipe.Recipe;

/** Takes a source's rows through a hosted model. */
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
        try {
            takeAll(level, (row, predictions) -> answers.push(() -> listener.answer(row, predictions)));
        } finally {
            // Rows that were learned before a stop will be seen next time, so this is their only answer.
            answers.forEach(Runnable::run);
        }
    }

    private void takeAll(double level, Listener listener) {
        Trails trails = model.beginFeed();
        try {
            model.read(core -> new FeedRun(
                            rows, trails, host(core.learnerOf(rows.names(), rows.source(), level)), listener))
                    .takeAll();
        } finally {
            model.endFeed();
        }
    }

    private FeedRun.Host host(Function<Row, List<Prediction>> learner) {
        Consumer<Runnable> turn = step -> model.work(core -> {
            step.run();
            return true;
        });
        return new FeedRun.Host(1, model.version().none(Status.SEEN), turn, row -> {
            model.touch();
            List<Prediction> predictions = learner.apply(row);
            return () -> predictions;
        });
    }
}
