package org.rbfkit.krls;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rbfkit.krls.Design.Frame;
import org.rbfkit.model.Finite;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.UsageException;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.LearnerState;
import org.rbfkit.model.strategy.Settings;
import org.rbfkit.model.stream.Base;
import org.rbfkit.model.stream.History;
import org.rbfkit.model.stream.NetworkSum;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Schedule;
import org.rbfkit.model.stream.Unpacker;

/**
 * Runs a {@link KernelFilter} on what a frozen network leaves over. While a regime is young, and when the data outgrow
 * their scale, it tunes a new filter on the rows that it remembers.
 */
final class KrlsLearner implements Learner {
    private static final double[] BOTH_WHOLE = {1, 1};

    private final Settings settings;
    private final Context context;
    private final Base base;
    private final History history;
    private final Schedule schedule = new Schedule();
    private final NetworkSum sum;
    private final double[] error = new double[1];
    private @Nullable KernelFilter filter;

    private KrlsLearner(Base base, History history, Settings settings, Context context) {
        this.base = base;
        this.history = history;
        this.settings = settings;
        // Tuning is brief, and is part of learning a row, which must not stop halfway.
        this.context = context.withCancellation(() -> false);
        sum = new NetworkSum(base.network().inputs(), 1);
    }

    static KrlsLearner start(Inheritance inheritance, Settings settings, Context context) {
        if (inheritance.network().outputs() > 1) {
            throw new UsageException(KrlsT.ID + " learns one numeric target. For several, or for classes, use auto.");
        }
        return new KrlsLearner(Base.of(inheritance), new History(inheritance, context.kernels()), settings, context);
    }

    static KrlsLearner resume(LearnerState state, Settings settings, Context context) {
        History history = new History(state.array("history"), state.network().inputs(), 1, context.kernels());
        Unpacker saved = new Unpacker(state.array("learner"));
        KrlsLearner learner = new KrlsLearner(Base.restore(saved), history, settings, context);
        learner.schedule.restore(saved);
        if (history.count() > 0) {
            learner.filter = KernelFilter.fromArray(state.array("filter"), context.kernels());
        }
        // Other settings take effect with the next row.
        if (saved.whole() != settings.asText().hashCode()) {
            learner.schedule.hasten();
        }
        return learner;
    }

    @Override
    public LearnerState state() {
        Packer learner = new Packer();
        base.save(learner);
        schedule.save(learner);
        learner.whole(settings.asText().hashCode());
        return new LearnerState(
                KrlsT.ID,
                1,
                network(),
                Map.of(
                        "learner", learner.toArray(),
                        "history", history.toArray(),
                        "filter", filter == null ? new double[0] : filter.toArray()));
    }

    @Override
    public void learn(double[] x, double[] y) {
        Finite.requireRow(base.network(), x, y);
        if (!history.admits(x, y)) {
            return;
        }
        history.add(x, y);
        if (filter != null) {
            filter.learn(x, base.residuals(x, y, context.kernels()), error);
        }
        schedule.observe(error[0] * error[0], history, this::network);
        // An older regime has taught the filter more than the history holds.
        if (schedule.isDue(history) && (schedule.isUrgent(history) || schedule.age() <= history.capacity())) {
            retune();
        }
    }

    @Override
    public Network network() {
        return filter == null ? base.network() : sum.of(List.of(base.network(), filter.network()), BOTH_WHOLE);
    }

    @Override
    public boolean isWarmingUp() {
        return !base.inherited() && filter == null;
    }

    private void retune() {
        Samples rows = base.residuals(history.rescale(schedule.regimeStart()), context.kernels());
        boolean local = base.needsLocalCorrection(history);
        Design earlier =
                filter == null ? Tuning.first(rows.inputs(), local) : Design.fromArray(filter.design(), rows.inputs());
        Design start = earlier.with(
                settings.get(KrlsT.WIDTH).orElse(earlier.width()),
                settings.get(KrlsT.NOISE).orElse(earlier.noise()));
        int room = Math.max(0, settings.get(KrlsT.MAX_UNITS) - base.network().units());
        Frame frame = new Frame(room, settings.get(KrlsT.LINEAR), settings.get(KrlsT.KEEP));
        Tuning tuning = new Tuning(frame, local, rows, base.scaling(history.scaling(), rows), start, context);
        if (settings.get(KrlsT.NOISE).isEmpty()) {
            tuning.tuneNoise();
        }
        if (settings.get(KrlsT.WIDTH).isEmpty()) {
            tuning.tuneWidths();
        }
        filter = tuning.best();
        schedule.refitted(rows.rows());
    }
}
