package org.rbfkit.auto.batch;

import java.util.List;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.role.Refiner;
import org.rbfkit.model.role.SubsetSelector;
import org.rbfkit.model.strategy.BatchStrategy;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Role;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;
import org.rbfkit.model.strategy.Strategy;

/**
 * Fits a network with nothing to set. A {@link Committee} of models, weighed on held-out rows, is more accurate than
 * any of them but large; {@link Distillation} then finds the smallest network that predicts as the committee does.
 */
@Component(service = Strategy.class)
public final class BatchAuto implements BatchStrategy {
    private static final Setting<Integer> MAX_UNITS =
            Setting.whole("max-units", 200, 0, 2000, "The most hidden units.");
    private static final Setting<Double> EFFORT =
            Setting.number("effort", 1, 0.01, 100, "How long to train, as a multiple of the usual work.");

    private static final int LEAST_ROWS_TO_VOTE = 5;

    @Override
    public String id() {
        return "auto";
    }

    @Override
    public String description() {
        return "Chooses its own size, regularisation and each input's relevance.";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(MAX_UNITS, EFFORT);
    }

    @Override
    public Set<Class<? extends Role>> roles() {
        return Set.of(SubsetSelector.class, Refiner.class);
    }

    @Override
    public Network fit(Samples samples, Settings settings, Context context) {
        double effort = settings.get(EFFORT);
        Samples sample = samples.sample(Budget.mostRows(samples, effort), context.seed());
        Standardised all = new Standardised(WildRows.without(sample));
        Standardised standardised = all.keeping(Screening.inputs(all.rows(), Budget.of(all.rows(), effort), context));
        return standardised.toUser(fitStandardised(standardised.rows(), settings.get(MAX_UNITS), effort, context));
    }

    private static Network fitStandardised(Samples rows, int maxUnits, double effort, Context context) {
        if (rows.rows() < LEAST_ROWS_TO_VOTE || rows.inputStatistics().deviation(0) == 0) {
            return new LinearModel(rows, context).ridge();
        }
        Budget budget = Budget.of(rows, effort);
        context.progress().report("comparing models", 0);
        Vote vote = Vote.on(rows, budget, context);
        if (vote.isLinear() || maxUnits == 0) {
            LinearModel linear = new LinearModel(rows, context);
            return vote.prefersSparse() ? linear.sparse() : linear.ridge();
        }
        context.progress().report("comparing models", 0.5);
        Committee committee = new Committee(vote, rows, budget, context);
        return new Distillation(committee, vote.error(), rows, budget, context).run(maxUnits);
    }
}
