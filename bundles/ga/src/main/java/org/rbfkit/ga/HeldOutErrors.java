package org.rbfkit.ga;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.role.SelectionRule;
import org.rbfkit.model.role.SubsetSelector;
import org.rbfkit.model.strategy.Context;

/**
 * The lower layer: each individual's mean squared error on held-out rows. All individuals share the distances, and
 * those with one rho share the candidates, and with them their first choices. The candidates of the best values of rho
 * are kept from one generation to the next.
 */
final class HeldOutErrors {
    /** Each task holds a kernel matrix, so their number bounds the memory whatever the number of cores. */
    private static final int MOST_TASKS = 12;

    private static final long MOST_KEPT_BYTES = 32 << 20;

    /** One rho's candidates for each trial, and the least error that they have given. */
    private record Kept(List<SubsetSelector.Candidates> candidates, double leastError) {}

    private record Trial(SubsetSelector.Pool pool, Samples validation) {}

    private final List<Trial> trials;
    private final SelectionRule rule;
    private final Context context;
    private final long mostKept;
    // By the level of rho. Only a short cut: the errors are the same without it.
    private final Map<Integer, Kept> kept = new HashMap<>();

    HeldOutErrors(List<Samples.Split> splits, SelectionRule rule, Context context) {
        SubsetSelector selector = context.role(SubsetSelector.class);
        this.trials = splits.stream()
                .map(split -> new Trial(selector.pool(split.training(), context), split.validation()))
                .toList();
        long rows = splits.get(0).training().rows();
        // Several fits may run side by side in a small heap.
        long room = Math.min(MOST_KEPT_BYTES, Runtime.getRuntime().maxMemory() / 32);
        this.mostKept = room / (12 * rows * rows * splits.size());
        this.rule = rule;
        this.context = context;
    }

    /** The scale on which to look for rho. */
    double meanSquaredDistance() {
        return trials.get(trials.size() - 1).pool().meanSquaredDistance();
    }

    Map<Individual, Double> of(List<Individual> individuals, Gene rho, Gene lambda) {
        // The largest families go first, so that the threads finish together.
        Queue<List<Individual>> families = individuals.stream()
                .sorted(Comparator.comparingInt(Individual::lambda))
                .collect(Collectors.groupingBy(Individual::rho))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(family -> -family.size()))
                .collect(Collectors.toCollection(ConcurrentLinkedQueue::new));
        Map<Individual, Double> errors =
                new TreeMap<>(Comparator.comparingInt(Individual::rho).thenComparingInt(Individual::lambda));
        context.inParallel(Math.min(MOST_TASKS, families.size()), task -> {
                    Map<Individual, Double> part = new HashMap<>();
                    for (List<Individual> family = families.poll(); family != null; family = families.poll()) {
                        addErrors(family, rho, lambda, part);
                    }
                    return part;
                })
                .forEach(errors::putAll);
        errors.forEach((one, error) -> context.progress()
                .tried(Map.of("rho", rho.value(one.rho()), "lambda", lambda.value(one.lambda())), error));
        return errors;
    }

    private void addErrors(List<Individual> family, Gene rho, Gene lambda, Map<Individual, Double> errors) {
        int level = family.get(0).rho();
        Kept before = take(level)
                .orElseGet(() -> new Kept(
                        trials.stream()
                                .map(trial -> trial.pool().withRho(rho.value(level)))
                                .toList(),
                        Double.MAX_VALUE));
        double leastError = before.leastError();
        for (Individual individual : family) {
            double error = error(before.candidates(), lambda.value(individual.lambda()));
            errors.put(individual, error);
            leastError = Math.min(leastError, error);
        }
        keep(level, new Kept(before.candidates(), leastError));
    }

    private double error(List<SubsetSelector.Candidates> candidates, double lambda) {
        double sum = 0;
        for (int trial = 0; trial < trials.size(); trial++) {
            Network network =
                    candidates.get(trial).select(rule.withLambda(lambda)).network();
            for (double error : trials.get(trial).validation().errors(network, context.kernels())) {
                sum += error * error / trials.size();
            }
        }
        return sum;
    }

    private synchronized Optional<Kept> take(int level) {
        return Optional.ofNullable(kept.remove(level));
    }

    private synchronized void keep(int level, Kept family) {
        kept.put(level, family);
        if (kept.size() > mostKept) {
            kept.values().remove(Collections.max(kept.values(), Comparator.comparingDouble(Kept::leastError)));
        }
    }
}
