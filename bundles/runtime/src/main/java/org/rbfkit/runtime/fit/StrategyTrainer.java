package org.rbfkit.runtime.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.rbfkit.api.Options;
import org.rbfkit.api.Provenance;
import org.rbfkit.api.Trainer;
import org.rbfkit.model.Network;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.BatchStrategy;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.OnlineStrategy;
import org.rbfkit.model.strategy.Progress;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;
import org.rbfkit.model.strategy.Strategy;
import org.rbfkit.runtime.catalog.Catalog;

/** Runs a batch or an online strategy on rows that are all there, and checks what it gives back. */
public final class StrategyTrainer implements Trainer {
    private static final Setting<Integer> EPOCHS =
            Setting.whole("epochs", 1, 1, 100_000, "How often an online strategy passes over the rows.");
    private static final int ROWS_BETWEEN_REPORTS = 256;

    private final Strategy strategy;
    private final Settings settings;
    private final Context context;

    private StrategyTrainer(Strategy strategy, Settings settings, Context context) {
        this.strategy = strategy;
        this.settings = settings;
        this.context = context;
    }

    /** A trainer whose work is cancelled if its strategy leaves the catalog. */
    public static StrategyTrainer of(Supplier<Catalog> catalogs, Options options) {
        Catalog catalog = catalogs.get();
        Strategy strategy = catalog.any(options.strategy());
        List<Setting<?>> declared = new ArrayList<>(strategy.settings());
        if (!(strategy instanceof BatchStrategy)) {
            declared.add(EPOCHS);
        }
        Context context = catalog.context(options)
                .withCancellation(() -> options.cancelled().getAsBoolean()
                        || !catalogs.get().strategies().contains(strategy));
        return new StrategyTrainer(strategy, Settings.of(strategy.id(), declared, options.settings()), context);
    }

    StrategyTrainer reportingTo(Progress progress) {
        return new StrategyTrainer(strategy, settings, context.withProgress(progress));
    }

    @Override
    public Network fit(Samples samples) {
        Network network = strategy instanceof BatchStrategy batch
                ? batch.fit(samples, settings, context)
                : passOver(samples, (OnlineStrategy) strategy);
        if (network.inputs() != samples.inputs() || network.outputs() != samples.outputs() || !network.isFinite()) {
            throw new RbfException("The strategy " + strategy.id() + " gave a network that is not finite or does not "
                    + "fit the columns. Try its default settings, or another strategy.");
        }
        return network;
    }

    private Network passOver(Samples samples, OnlineStrategy online) {
        Catalog.requireTargets(online, samples.outputs(), samples.isClasses());
        Learner learner = online.start(Inheritance.nothing(samples.inputs(), samples.outputs()), settings, context);
        // A learner would take a sorted table for a drifting one, and forget its beginning.
        boolean shuffle = !samples.isTimeOrdered() && RowOrder.isSorted(samples);
        int epochs = settings.get(EPOCHS);
        for (int epoch = 0; epoch < epochs; epoch++) {
            int[] order = shuffle
                    ? samples.shuffled(context.seed() + epoch)
                    : IntStream.range(0, samples.rows()).toArray();
            for (int i = 0; i < order.length; i++) {
                context.checkCancelled();
                if (i % ROWS_BETWEEN_REPORTS == 0) {
                    context.progress().report("learning", (epoch + (double) i / order.length) / epochs);
                }
                learner.learn(samples.input(order[i]), samples.targets(order[i]));
            }
        }
        return learner.network();
    }

    @Override
    public Network fitLinear(Samples samples) {
        return LinearBaseline.fit(samples, context.kernels());
    }

    @Override
    public Context context() {
        return context;
    }

    @Override
    public Provenance provenance() {
        return new Provenance(strategy.id(), !(strategy instanceof BatchStrategy), settings.asText(), context.seed());
    }
}
