package org.rbfkit.ga;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.role.SelectionRule;
import org.rbfkit.model.role.SubsetSelector;
import org.rbfkit.model.strategy.BatchStrategy;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Role;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;
import org.rbfkit.model.strategy.Strategy;

/**
 * The two-layer learning of Chen, Wu and Alkadhimi (1995). The selector comes from the context; the reference only
 * withdraws this service while there is none.
 */
@Component(service = Strategy.class, reference = @Reference(name = "selector", service = SubsetSelector.class))
public final class GaRols implements BatchStrategy {
    private static final Setting<OptionalDouble> RHO =
            Setting.numberOr("rho", "auto", 1e-100, 1e100, "The squared width of every unit; auto searches for it.");
    private static final Setting<OptionalDouble> LAMBDA =
            Setting.numberOr("lambda", "auto", 0, 1e100, "The regularisation; auto searches for it, and 0 is OLS.");
    private static final Setting<Integer> POPULATION =
            Setting.whole("population", 100, 2, 10_000, "The individuals in each generation.");
    private static final Setting<Integer> GENERATIONS =
            Setting.whole("generations", 8, 1, 1000, "The generations, counting the random first one.");
    private static final Setting<OptionalDouble> HELD_OUT = Setting.numberOr(
            "held-out",
            "auto",
            0.001,
            0.999,
            "The share of the rows that judges fitness; auto is a quarter, or each quarter in turn if rows are few.");
    private static final Setting<Boolean> REFIT =
            Setting.flag("refit", true, "Whether the final network also learns from the held-out rows.");
    private static final Setting<Integer> SAMPLE = SelectionRule.sampleSetting(2000);

    private static final int QUARTERS = 4;
    private static final int FEWEST_ROWS_TO_SEARCH = 8;
    private static final int MOST_ROWS_FOR_FOLDS = 300;
    private static final int MOST_SEARCH_ROWS = 1000;
    private static final int MOST_HELD_OUT_ROWS = 2000;

    @Override
    public String id() {
        return "ga-rols";
    }

    @Override
    public String description() {
        return "Regularised orthogonal least squares, with rho and lambda from a genetic search (1995 paper).";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(
                RHO,
                LAMBDA,
                POPULATION,
                GENERATIONS,
                HELD_OUT,
                REFIT,
                SelectionRule.MAX_UNITS,
                SelectionRule.TOLERANCE,
                SelectionRule.BIAS,
                SelectionRule.SCALING,
                SAMPLE);
    }

    @Override
    public Set<Class<? extends Role>> roles() {
        return Set.of(SubsetSelector.class);
    }

    /** A rho, which is empty for the rows' own scale, and a rule with its lambda. */
    private record Choice(OptionalDouble rho, SelectionRule rule) {}

    @Override
    public Network fit(Samples samples, Settings settings, Context context) {
        Scaling scaling = SelectionRule.scaling(settings, samples);
        Samples scaled = scaling.apply(samples);
        SelectionRule rule = SelectionRule.of(settings, settings.get(LAMBDA));
        if (samples.rows() < FEWEST_ROWS_TO_SEARCH) {
            return scaling.toUser(select(scaled, new Choice(settings.get(RHO), rule), settings, context));
        }
        List<Samples.Split> splits = splits(scaled, settings, context.seed());
        Choice best = search(splits, rule, settings, context);
        Samples rows = settings.get(REFIT) ? scaled : splits.get(0).training();
        return scaling.toUser(select(rows, best, settings, context));
    }

    private static List<Samples.Split> splits(Samples rows, Settings settings, long seed) {
        OptionalDouble share = settings.get(HELD_OUT);
        return share.isEmpty() && settings.get(REFIT) && rows.rows() <= MOST_ROWS_FOR_FOLDS
                ? rows.folds(QUARTERS, seed)
                : List.of(rows.split(share.orElse(1.0 / QUARTERS), seed));
    }

    private static Choice search(List<Samples.Split> splits, SelectionRule rule, Settings settings, Context context) {
        int mostRows = Math.min(MOST_SEARCH_ROWS, settings.get(SAMPLE));
        List<Samples.Split> bounded = splits.stream()
                .map(split -> new Samples.Split(
                        split.training().sample(mostRows, context.seed()),
                        split.validation().sample(MOST_HELD_OUT_ROWS, context.seed())))
                .toList();
        HeldOutErrors errors = new HeldOutErrors(bounded, rule, context);
        double scale = errors.meanSquaredDistance();
        Gene rho = Gene.of(settings.get(RHO), scale / 2048, scale * 32, 65);
        Gene lambda = Gene.of(settings.get(LAMBDA), 1e-12, 10, 27);
        Individual best = new GeneticSearch(rho, lambda, unknown -> errors.of(unknown, rho, lambda), context)
                .fittest(settings.get(POPULATION), settings.get(GENERATIONS));
        return new Choice(OptionalDouble.of(rho.value(best.rho())), rule.withLambda(lambda.value(best.lambda())));
    }

    private static Network select(Samples rows, Choice choice, Settings settings, Context context) {
        SubsetSelector selector = context.role(SubsetSelector.class);
        Samples sample = rows.sample(settings.get(SAMPLE), context.seed());
        SubsetSelector.Pool pool = selector.pool(sample, context);
        Network network = pool.withRho(choice.rho().orElseGet(pool::meanSquaredDistance))
                .select(choice.rule())
                .network();
        return sample.rows() == rows.rows() ? network : selector.solve(network, rows, choice.rule(), context);
    }
}
