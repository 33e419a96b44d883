package org.rbfkit.ga;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.role.SelectionRule;
import org.rbfkit.model.role.SubsetSelector;
import org.rbfkit.model.strategy.Context;

/**
 * The lower layer: each individual's mean squared error on held-out rows. All individuals share the distances, and
 * those with one rho share the kernel matrix. They take turns by lambda, as neighbours share their first choices too.
 */
final class HeldOutErrors {
    /** Each task holds a kernel matrix, so their number bounds the memory whatever the number of cores. */
    private static final int MOST_TASKS = 12;

    private record Trial(SubsetSelector.Pool pool, Samples validation) {}

    private final List<Trial> trials;
    private final SelectionRule rule;
    private final Context context;

    HeldOutErrors(List<Samples.Split> splits, SelectionRule rule, Context context) {
        SubsetSelector selector = context.role(SubsetSelector.class);
        this.trials = splits.stream()
                .map(split -> new Trial(selector.pool(split.training(), context), split.validation()))
                .toList();
        this.rule = rule;
        this.context = context;
    }

    /** The scale on which to look for rho. */
    double meanSquaredDistance() {
        return trials.get(trials.size() - 1).pool().meanSquaredDistance();
    }

    Map<Individual, Double> of(List<Individual> individuals, Gene rho, Gene lambda) {
        List<List<Individual>> families = List.copyOf(individuals.stream()
                .sorted(Comparator.comparingInt(Individual::lambda))
                .collect(Collectors.groupingBy(Individual::rho, TreeMap::new, Collectors.toList()))
                .values());
        int tasks = Math.min(MOST_TASKS, families.size());
        Map<Individual, Double> errors = new HashMap<>();
        context.inParallel(tasks, task -> {
                    Map<Individual, Double> part = new HashMap<>();
                    for (int family = task; family < families.size(); family += tasks) {
                        addErrors(families.get(family), rho, lambda, part);
                    }
                    return part;
                })
                .forEach(errors::putAll);
        errors.forEach((one, error) -> context.progress()
                .tried(Map.of("rho", rho.value(one.rho()), "lambda", lambda.value(one.lambda())), error));
        return errors;
    }

    private void addErrors(List<Individual> family, Gene rho, Gene lambda, Map<Individual, Double> errors) {
        for (Trial trial : trials) {
            SubsetSelector.Candidates candidates =
                    trial.pool().withRho(rho.value(family.get(0).rho()));
            for (Individual individual : family) {
                Network network = candidates
                        .select(rule.withLambda(lambda.value(individual.lambda())))
                        .network();
                for (double error : trial.validation().errors(network, context.kernels())) {
                    errors.merge(individual, error * error / trials.size(), Double::sum);
                }
            }
        }
    }
}
