package org.rbfkit.runtime.live.core;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Model;
import org.rbfkit.api.Provenance;
import org.rbfkit.model.Network;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.LearnerState;
import org.rbfkit.model.strategy.OnlineStrategy;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;
import org.rbfkit.runtime.catalog.Catalog;

/**
 * The one place that holds objects of a strategy's bundle, or calls them. Whatever they throw leaves it as text. While
 * there is no learner, it holds the last one's state as plain data.
 */
final class LearnerSlot {
    private final Executor executor;
    private @Nullable Running running;
    private @Nullable LearnerState parked;

    private record Running(
            String id, OnlineStrategy strategy, Learner learner, Context context, AtomicBoolean dropped) {}

    /** What a learner knows after a row. */
    record Outcome(Network network, boolean warmingUp) {}

    LearnerSlot(@Nullable LearnerState parked, Executor executor) {
        this.parked = parked;
        this.executor = executor;
    }

    boolean isRunning() {
        return running != null;
    }

    /** Whether the learner is built from exactly what the catalog would give it now. */
    boolean isBuiltFrom(Catalog catalog) {
        return running != null
                && catalog.find(running.id(), OnlineStrategy.class).equals(Optional.of(running.strategy()))
                && running.context().roles().equals(catalog.roles())
                && running.context().kernels().equals(catalog.kernels());
    }

    /**
     * Makes a learner that carries on from the model, and only then drops the old one.
     *
     * @param from a private state to resume from, if the strategy understands it
     * @return how the model is made from now on
     */
    Provenance start(Catalog catalog, Choice choice, Model model, @Nullable LearnerState from) {
        OnlineStrategy strategy = catalog.online(choice.strategy());
        long seed = model.provenance().seed();
        AtomicBoolean dropped = new AtomicBoolean();
        Context context =
                new Context(catalog.kernels(), seed, executor, dropped::get, (stage, done) -> {}, catalog.roles());
        return guarded(choice.strategy(), "start", () -> {
            Catalog.requireTargets(
                    strategy, model.recipe().outputs(), model.recipe().classifies());
            Settings settings = Settings.of(strategy, choice.settings());
            Learner learner = resumed(strategy, from, settings, context)
                    .orElseGet(
                            () -> strategy.start(model.experience().inheritance(model.network()), settings, context));
            drop();
            running = new Running(choice.strategy(), strategy, learner, context, dropped);
            return new Provenance(choice.strategy(), true, settings.asText(), seed);
        });
    }

    /** The settings that a strategy still declares: a new version may have given one up. */
    static Choice stillDeclared(Catalog catalog, Provenance before) {
        OnlineStrategy strategy = catalog.online(before.strategy());
        Map<String, String> settings = new HashMap<>(before.settings());
        settings.keySet()
                .retainAll(guarded(before.strategy(), "start", strategy::settings).stream()
                        .map(Setting::name)
                        .toList());
        return new Choice(before.strategy(), settings);
    }

    /** Teaches a row. After a failure the learner cannot be trusted: {@link #drop} it. */
    Outcome learn(double[] x, double[] y) {
        Running now = Objects.requireNonNull(running);
        return guarded(now.id(), "learn", () -> {
            now.learner().learn(x, y);
            Network network = now.learner().network();
            if (network.inputs() != x.length || network.outputs() != y.length || !network.isFinite()) {
                throw new RbfException("its network is not finite, or does not fit the columns");
            }
            return new Outcome(network, now.learner().isWarmingUp());
        });
    }

    /** The private state; null if there is none, or the learner cannot give it, so that only the network carries on. */
    @Nullable
    LearnerState state() {
        Running now = running;
        if (now == null) {
            return parked;
        }
        try {
            return guarded(now.id(), "export its state", () -> {
                LearnerState state = now.learner().state();
                if (!state.network().isFinite() || state.arrays().containsValue(null)) {
                    throw new RbfException("the state is incomplete, or its network is not finite");
                }
                return state;
            });
        } catch (RbfException e) {
            Log.warn(e.getMessage() + " Only its network is kept.");
            return null;
        }
    }

    /** Takes the learner's state, and lets go of everything from its bundle. */
    void park() {
        LearnerState state = state();
        drop();
        parked = state;
    }

    /** Lets go of the learner and its state. */
    void drop() {
        if (running != null) {
            running.dropped().set(true);
        }
        running = null;
        parked = null;
    }

    private static Optional<Learner> resumed(
            OnlineStrategy strategy, @Nullable LearnerState state, Settings settings, Context context) {
        if (state == null || !state.strategy().equals(strategy.id()) || state.version() != strategy.stateVersion()) {
            return Optional.empty();
        }
        return Optional.of(strategy.resume(state, settings, context));
    }

    private static <T> T guarded(String id, String action, Supplier<T> call) {
        try {
            return call.get();
        } catch (UsageException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        } catch (Throwable failure) {
            // Not chained: an exception's stack trace holds the classes that it passed through.
            String reason = failure instanceof RbfException ? String.valueOf(failure.getMessage()) : failure.toString();
            throw new RbfException(
                    "The strategy " + id + " failed to " + action + ": " + reason + (reason.endsWith(".") ? "" : "."));
        }
    }
}
