package org.rbfkit.krls;

import java.util.Arrays;
import java.util.Map;
import org.rbfkit.krls.KernelFilter.Design;
import org.rbfkit.model.Finite;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.history.History;
import org.rbfkit.model.history.Packer;
import org.rbfkit.model.history.Unpacker;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.LearnerState;
import org.rbfkit.model.strategy.Settings;

/**
 * Runs a {@link KernelFilter} on what a frozen network leaves over. Each time the first rows double, and again when
 * the data outgrow their scale, it rescales, tunes, and replays the rows that it remembers.
 */
final class KrlsLearner implements Learner {
    private static final int REMEMBERED_ROWS = 1024;
    private static final int FIRST_TUNED_ROWS = 16;
    private static final double FIRST_NOISE = 0.02;
    /** What an inherited network leaves over is at first taken to be mostly noise. */
    private static final double FIRST_RESIDUAL_NOISE = 10;

    private final Settings settings;
    private final Context context;
    private final History history;
    private final boolean inherited;
    private Network frozen;
    private KernelFilter filter;
    // The rows since the start, or since the scale was last outgrown; it stops counting at REMEMBERED_ROWS.
    private int age;

    KrlsLearner(Inheritance inheritance, Settings settings, Context context) {
        this.settings = settings;
        this.context = context;
        frozen = inheritance.network();
        inherited = inheritance.rows() > 0 || !frozen.equals(Network.empty(frozen.inputs(), 1));
        history = new History(inheritance, REMEMBERED_ROWS, context.kernels());
        Design design = designFrom(2 * Math.sqrt(frozen.inputs()), inherited ? FIRST_RESIDUAL_NOISE : FIRST_NOISE);
        filter = new KernelFilter(design, frozen.inputs(), history.scaling(), context.kernels());
    }

    KrlsLearner(LearnerState state, Settings settings, Context context) {
        this.settings = settings;
        this.context = context;
        int inputs = state.network().inputs();
        history = new History(state.array("history"), inputs, 1, context.kernels());
        Unpacker saved = new Unpacker(state.array("learner"));
        inherited = saved.flag();
        age = saved.count();
        frozen = saved.network();
        filter = KernelFilter.restore(
                state.array("filter"), inputs, settings.get(KrlsTracker.KEEP), history.scaling(), context.kernels());
        Design saw = filter.design();
        if (!saw.equals(designFrom(saw.width(), saw.noise())) && history.size() > 0) {
            rebuild();
        }
    }

    @Override
    public LearnerState state() {
        Packer learner = new Packer().flag(inherited).number(age).network(frozen);
        return new LearnerState(
                KrlsTracker.ID,
                1,
                network(),
                Map.of("learner", learner.toArray(), "history", history.toArray(), "filter", filter.toArray()));
    }

    @Override
    public void learn(double[] x, double[] y) {
        Finite.requireRow(frozen, x, y);
        if (!history.admits(x, y)) {
            return;
        }
        history.add(x, y);
        filter.learn(x, y[0] - frozen.value(x, context.kernels()));
        if (age >= FIRST_TUNED_ROWS && history.isOutgrown()) {
            age = 0;
        }
        if (age < REMEMBERED_ROWS && Integer.bitCount(++age) == 1) {
            rebuild();
        }
    }

    @Override
    public Network network() {
        if (history.count() == 0) {
            return frozen;
        }
        NetworkDraft sum = filter.network().toDraft();
        sum.add(1, frozen);
        return sum.toNetwork();
    }

    @Override
    public boolean isWarmingUp() {
        return !inherited && history.count() == 0;
    }

    Belief belief() {
        return filter.belief();
    }

    private void rebuild() {
        Samples rows = history.rescale();
        if (!inherited) {
            NetworkDraft mean = new NetworkDraft(rows.inputs(), 1);
            mean.setBias(0, history.scaling().targetOffset(0));
            frozen = mean.toNetwork();
        }
        double[] residuals = new double[rows.rows()];
        Arrays.setAll(residuals, row -> rows.target(0)[row] - frozen.value(rows.input(row), context.kernels()));
        Design start = designFrom(filter.design().width(), filter.design().noise());
        Tuning tuning = new Tuning(start, rows, residuals, history.scaling(), context);
        if (age >= FIRST_TUNED_ROWS && settings.get(KrlsTracker.NOISE).isEmpty()) {
            tuning.tuneNoise();
        }
        if (age >= FIRST_TUNED_ROWS && settings.get(KrlsTracker.WIDTH).isEmpty()) {
            tuning.tuneWidth();
        }
        filter = tuning.best();
    }

    /** The design that the settings give, with this width and noise where they leave those open. */
    private Design designFrom(double width, double noise) {
        return new Design(
                Math.max(0, settings.get(KrlsTracker.MAX_UNITS) - frozen.units()),
                settings.get(KrlsTracker.WIDTH).orElse(width),
                settings.get(KrlsTracker.NOISE).orElse(noise),
                settings.get(KrlsTracker.KEEP),
                settings.get(KrlsTracker.LINEAR));
    }
}
