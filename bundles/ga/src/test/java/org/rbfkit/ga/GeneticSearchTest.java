package org.rbfkit.ga;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Context;

class GeneticSearchTest {
    /** A bowl around (41, 9) with a dent at every fifth level, and a region where fits fail. */
    private static double error(Individual individual) {
        int rho = individual.rho() - 41;
        int lambda = individual.lambda() - 9;
        return rho < -30 ? Double.NaN : 1 + Math.hypot(rho, lambda) + (rho % 5 == 0 ? 0 : 3);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void findsTheGlobalOptimumAndJudgesNobodyTwice(long seed) {
        List<Individual> judged = new ArrayList<>();
        GeneticSearch search = new GeneticSearch(
                new Gene(1, 10, 65),
                new Gene(1, 10, 27),
                generation -> {
                    judged.addAll(generation);
                    return generation.stream().collect(Collectors.toMap(one -> one, GeneticSearchTest::error));
                },
                Context.of(Kernels.portable(), seed));
        assertThat(search.fittest(100, 8)).isEqualTo(new Individual(41, 9));
        assertThat(judged).doesNotHaveDuplicates().hasSizeLessThan(65 * 27 / 3);
    }
}
