package org.rbfkit.api.experience;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;

class ExperienceTest {
    private static final Kernels KERNELS = Kernels.portable();
    private static final double[] ZERO = {0};

    private final Random random = new Random(1);

    @Test
    void heldOutErrorsGiveTheNormalQuantiles() {
        List<double[]> truth = Stream.generate(() -> gaussians(1)).limit(20_000).toList();
        Experience experience = Experience.none(1, 1).withErrors(Collections.nCopies(20_000, ZERO), truth, false);
        assertThat(experience.halfWidth(0, 0.5, 0)).isCloseTo(0.674, within(0.03));
        assertThat(experience.halfWidth(0, 0.9, 0)).isCloseTo(1.645, within(0.05));
        assertThat(experience.halfWidth(0, 0.9999, 0)).isGreaterThan(3.8);
    }

    @Test
    void aWindowKeptInOrderGivesTheQuantilesOfOneSortedAfresh() {
        RecentErrors errors = RecentErrors.NONE;
        for (int row = 0; row < 1000; row++) {
            errors = errors.plus(random.nextBoolean() ? random.nextInt(4) : random.nextGaussian());
            RecentErrors afresh = RecentErrors.fromArray(errors.toArray());
            for (double level : new double[] {0.001, 0.3, 0.5, 0.9, 0.999}) {
                assertThat(errors.quantile(level)).isEqualTo(afresh.quantile(level));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 8, 30, 500})
    void intervalsCoverHoweverFewTheErrors(int known) {
        int covered = 0;
        for (int trial = 0; trial < 1000; trial++) {
            Experience experience = Experience.none(1, 1);
            for (int row = 0; row < known; row++) {
                experience = experience.plusError(ZERO, gaussians(1), 0);
            }
            covered += Math.abs(random.nextGaussian()) <= experience.halfWidth(0, 0.9, 0) ? 1 : 0;
        }
        assertThat(covered).isBetween(870, 960);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 30})
    void freshRowsAreFamiliarAndAGapIsNot(int inputs) {
        double[][] x = Stream.generate(() -> clustered(inputs)).limit(2000).toArray(double[][]::new);
        Experience streamed = Experience.none(inputs, 1);
        for (double[] row : x) {
            streamed = streamed.plusRow(row, ZERO, KERNELS);
        }
        for (Experience experience : List.of(streamed, Experience.of(Samples.of(x, new double[2000]), KERNELS))) {
            Ground ground = experience.ground();
            assertThat(Stream.generate(() -> clustered(inputs))
                            .limit(500)
                            .filter(row -> ground.remoteness(row, KERNELS) > 0.05))
                    .hasSizeLessThan(15);
            double[] gap = new double[inputs];
            // Every input is at a value that it often has, but in more than one dimension never together.
            for (int j = 0; j < inputs && inputs > 1; j++) {
                gap[j] = j % 2 == 0 ? 10 : -10;
            }
            assertThat(ground.isOutside(gap)).isFalse();
            assertThat(ground.remoteness(gap, KERNELS)).isGreaterThan(0.05);
        }
    }

    @Test
    void probabilitiesMatchHowOftenTheLabelIsRight() {
        double[] scores = {1, 0};
        List<double[]> truth = Stream.generate(() -> random.nextDouble() < 0.8 ? scores : new double[] {0, 1})
                .limit(3000)
                .toList();
        Experience experience = Experience.none(1, 2).withErrors(Collections.nCopies(3000, scores), truth, true);
        assertThat(experience.probabilities(scores)[0]).isCloseTo(0.8, within(0.04));
    }

    @Test
    void savingOnTheWayChangesNothing() {
        Experience straight = Experience.none(3, 1);
        Experience saved = straight;
        for (int row = 0; row < 700; row++) {
            double[] x = gaussians(3);
            double[] y = gaussians(1);
            straight = straight.plusError(ZERO, y, 0).plusRow(x, y, KERNELS);
            saved = Experience.fromArrays(saved.toArrays())
                    .plusError(ZERO, y, 0)
                    .plusRow(x, y, KERNELS);
        }
        assertThat(saved.toArrays()).usingRecursiveComparison().isEqualTo(straight.toArrays());
    }

    private double[] clustered(int inputs) {
        double centre = random.nextBoolean() ? 10 : -10;
        return random.doubles(inputs, centre - 1, centre + 1).toArray();
    }

    private double[] gaussians(int count) {
        return Stream.generate(random::nextGaussian)
                .limit(count)
                .mapToDouble(v -> v)
                .toArray();
    }
}
