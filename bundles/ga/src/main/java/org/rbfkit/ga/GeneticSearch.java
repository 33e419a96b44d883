package org.rbfkit.ga;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.rbfkit.model.strategy.Context;

/** A generational search with tournaments, blend crossover, mutation and one elite. Nobody is judged twice. */
final class GeneticSearch {
    private static final int TOURNAMENT = 3;

    /** Errors within about this share of each other tie, so that rounding decides nothing. */
    private static final double RESOLUTION = 1e-3;

    private final Gene rho;
    private final Gene lambda;
    private final Function<List<Individual>, Map<Individual, Double>> errors;
    private final Context context;
    private final SplittableRandom random;
    private final Map<Individual, Long> grades = new HashMap<>();
    // Of two that tie, the smoother is the fitter.
    private final Comparator<Individual> fittestFirst = Comparator.<Individual>comparingLong(
                    individual -> grades.getOrDefault(individual, Long.MAX_VALUE))
            .thenComparingInt(individual -> -individual.lambda())
            .thenComparingInt(individual -> -individual.rho());

    /** A search for the least of the errors, which are asked for one generation at a time. */
    GeneticSearch(Gene rho, Gene lambda, Function<List<Individual>, Map<Individual, Double>> errors, Context context) {
        this.rho = rho;
        this.lambda = lambda;
        this.errors = errors;
        this.context = context;
        this.random = new SplittableRandom(context.seed());
    }

    Individual fittest(int size, int generations) {
        List<Individual> population = Stream.generate(
                        () -> new Individual(random.nextInt(rho.levels()), random.nextInt(lambda.levels())))
                .limit(size)
                .toList();
        for (int generation = 1; ; generation++) {
            judge(population);
            context.progress().report("searching rho and lambda", (double) generation / generations);
            if (generation == generations) {
                return Collections.min(population, fittestFirst);
            }
            population = offspring(population);
        }
    }

    private void judge(List<Individual> population) {
        context.checkCancelled();
        List<Individual> unknown = population.stream()
                .distinct()
                .filter(individual -> !grades.containsKey(individual))
                .toList();
        errors.apply(unknown).forEach((individual, error) -> grades.put(individual, grade(error)));
    }

    private static long grade(double error) {
        return Double.isNaN(error) ? Long.MAX_VALUE : Math.round(StrictMath.log(error) / RESOLUTION);
    }

    private List<Individual> offspring(List<Individual> parents) {
        List<Individual> children = new ArrayList<>();
        children.add(Collections.min(parents, fittestFirst));
        while (children.size() < parents.size()) {
            Individual mother = winner(parents);
            Individual father = winner(parents);
            children.add(new Individual(
                    rho.breed(mother.rho(), father.rho(), random),
                    lambda.breed(mother.lambda(), father.lambda(), random)));
        }
        return children;
    }

    private Individual winner(List<Individual> population) {
        return Collections.min(
                random.ints(TOURNAMENT, 0, population.size())
                        .mapToObj(population::get)
                        .toList(),
                fittestFirst);
    }
}
