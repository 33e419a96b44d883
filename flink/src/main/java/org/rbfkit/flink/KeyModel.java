package org.rbfkit.flink;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.LiveCore;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.data.Row;

/** One key's running model, as it lies in keyed state. */
final class KeyModel {
    private final LiveCore core;
    private @Nullable Function<Row, List<Prediction>> learner;

    KeyModel(LiveState state) {
        core = Services.resume(state);
    }

    List<Prediction> learn(ReadingRow row, double level) {
        if (learner == null) {
            learner = core.learnerOf(row.columns(), row.source(), level);
        }
        return learner.apply(row);
    }

    void follow(Swap swap) {
        core.use(swap.strategy(), swap.settings());
    }

    /** A snapshot's thread may write a model out while the task's thread copies it in order to go on. */
    synchronized LiveState state() {
        return core.state();
    }
}
