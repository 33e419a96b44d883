package org.rbfkit.itests.live;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.LearnerState;
import org.rbfkit.model.strategy.OnlineStrategy;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;

/** A strategy whose bias is a checksum of the targets in their order, and which fails when it is told to. */
final class Ledger implements OnlineStrategy {
    private static final double MODULUS = 1_000_003;

    volatile boolean failsToStart;
    volatile boolean failsToExport;
    /** Runs before each row is learned, with its target. */
    volatile Consumer<Double> beforeLearning = y -> {};

    static double checksum(IntStream targets) {
        return targets.asDoubleStream().reduce(0, Ledger::plus);
    }

    private static double plus(double sum, double target) {
        return (31 * sum + target) % MODULUS;
    }

    @Override
    public String id() {
        return "ledger";
    }

    @Override
    public String description() {
        return "Keeps a checksum.";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(Setting.whole("colour", 1, 1, 9, "Changes nothing."));
    }

    @Override
    public Learner start(Inheritance inheritance, Settings settings, Context context) {
        return learner(inheritance.network());
    }

    @Override
    public Learner resume(LearnerState state, Settings settings, Context context) {
        return learner(state.network());
    }

    private Learner learner(Network from) {
        if (failsToStart) {
            throw new NoClassDefFoundError("gone");
        }
        NetworkDraft draft = from.toDraft();
        return new Learner() {
            @Override
            public void learn(double[] x, double[] y) {
                // Before the failure, so that a host which kept this learner would count the row twice.
                draft.setBias(0, plus(draft.bias(0), y[0]));
                beforeLearning.accept(y[0]);
            }

            @Override
            public Network network() {
                return draft.toNetwork();
            }

            @Override
            public boolean isWarmingUp() {
                return false;
            }

            @Override
            public LearnerState state() {
                if (failsToExport) {
                    throw new IllegalStateException("no state");
                }
                return new LearnerState(id(), 1, network(), Map.of());
            }
        };
    }
}
