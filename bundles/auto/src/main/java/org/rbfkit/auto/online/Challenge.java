package org.rbfkit.auto.online;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.stream.History;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/**
 * A {@link Refit} under way, and the rows that have come since it began. It ends after a fixed number of them, so its
 * effect does not depend on where or how fast it runs.
 */
final class Challenge {
    private final Refit refit;
    private final int length;
    private final boolean certain;
    private final Context context;
    private final List<double[]> inputs = new ArrayList<>();
    private final List<double[]> targets = new ArrayList<>();
    private final AtomicBoolean begun = new AtomicBoolean();
    private final CompletableFuture<Team> result = new CompletableFuture<>();

    /** A certain challenge wins whatever its score. */
    Challenge(Refit refit, int length, boolean certain, Context context) {
        this.refit = refit;
        this.length = length;
        this.certain = certain;
        // One of no length is brief, and is part of learning a row, which must not stop halfway.
        this.context = length > 0 ? context : context.withCancellation(() -> false);
        // In the caller's own thread it runs at the end, so that two teams are never held for long.
        if (length > 0 && !context.executor().equals(Context.SAME_THREAD)) {
            try {
                context.executor().execute(this::run);
            } catch (RejectedExecutionException busy) {
                // It runs at the end.
            }
        }
    }

    static Challenge restore(Unpacker saved, Context context) {
        Challenge challenge = new Challenge(Refit.restore(saved), saved.count(), saved.flag(), context);
        for (int rows = saved.count(); rows > 0; rows--) {
            challenge.add(saved.array(), saved.array());
        }
        return challenge;
    }

    void save(Packer out) {
        refit.save(out);
        out.number(length).flag(certain).number(inputs.size());
        for (int row = 0; row < inputs.size(); row++) {
            out.array(inputs.get(row)).array(targets.get(row));
        }
    }

    boolean isCertain() {
        return certain;
    }

    void add(double[] x, double[] y) {
        inputs.add(x.clone());
        targets.add(y.clone());
    }

    boolean isOver() {
        return inputs.size() >= length;
    }

    /** The new team, scored on the rows that came meanwhile. Waits for the refit, or runs it if nobody has begun. */
    Team challenger(History history) {
        run();
        Team team;
        try {
            team = result.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
        for (int row = 0; row < inputs.size(); row++) {
            team.learn(inputs.get(row), targets.get(row), history);
        }
        return team;
    }

    private void run() {
        if (!begun.getAndSet(true)) {
            try {
                result.complete(refit.run(context));
            } catch (RuntimeException | Error failure) {
                result.completeExceptionally(failure);
            }
        }
    }
}
