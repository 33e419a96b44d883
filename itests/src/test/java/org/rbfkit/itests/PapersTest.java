package org.rbfkit.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.rbfkit.api.Rbf;
import org.rbfkit.model.UsageException;
import org.rbfkit.paper.Chart;
import org.rbfkit.paper.Experiment;
import org.rbfkit.paper.Finding;
import org.rbfkit.paper.Finding.Verdict;
import org.rbfkit.paper.Result;
import org.rbfkit.paper.Trials;

class PapersTest {
    private static final Rbf RBF = Rbf.create();
    private static final Trials ONCE = Trials.DEFAULT.withSeeds(1);

    private static Finding finding(Result result, String learner, String quantity) {
        return result.findings().stream()
                .filter(found ->
                        found.learner().equals(learner) && found.quantity().equals(quantity))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void hermiteReachesThePublishedErrorButNotThePublishedSize() {
        Result result = Experiment.HERMITE.run(RBF, Trials.DEFAULT.withSeeds(25));
        assertThat(finding(result, "ran-lms", "units after 200 rows").verdict()).isEqualTo(Verdict.AGREES);
        assertThat(finding(result, "ran-ekf", "RMSE after 80 rows").median()).isBetween(0.05, 0.1);
        assertThat(finding(result, "ran-ekf", "units after 80 rows").verdict()).isEqualTo(Verdict.HIGHER);
    }

    @Test
    void theHermiteErrorGrowsWithTheNoiseAtBothThresholds() {
        Chart errors =
                Experiment.HERMITE_NOISE.run(RBF, Trials.DEFAULT).charts().get(1);
        assertThat(errors.curves())
                .hasSize(6)
                .allSatisfy(curve -> assertThat(curve.y().get(3))
                        .isGreaterThan(1.5 * curve.y().get(0)));
    }

    @Test
    void ranEkfReproducesMackeyGlass() {
        Result result = Experiment.MACKEY_GLASS.run(RBF, Trials.DEFAULT.withStrategy("ran-ekf"));
        assertThat(finding(result, "ran-ekf", "units").verdict()).isEqualTo(Verdict.AGREES);
        assertThat(finding(result, "ran-ekf", "normalised RMSE").verdict()).isEqualTo(Verdict.AGREES);
        assertThat(result.findings()).extracting(Finding::learner).containsOnly("ran-ekf");
    }

    @Tag("slow")
    @Test
    void theGeneticSearchFindsTheBestOfTheSinesSurface() {
        Result result = Experiment.SINE.run(RBF, ONCE);
        assertThat(finding(result, "ga-rols", "units").verdict()).isEqualTo(Verdict.AGREES);
        assertThat(finding(result, "ga-rols", "MSE").median())
                .isLessThan(1e-4)
                .isLessThan(
                        1.1 * finding(result, "rols, best of the grid", "MSE").median());
        assertThat(result.surfaces()).hasSize(1);
    }

    @Test
    void regularisationHelpsOnTheNoisySine() {
        assertThat(Experiment.SINE_NOISE.run(RBF, ONCE).claims())
                .singleElement()
                .matches(Result.Claim::holds);
    }

    @Test
    void theSunspotPredictionsEndIn1760AndBeatTheMean() {
        Result result = Experiment.SUNSPOTS.run(RBF, ONCE);
        assertThat(finding(result, "ga-rols", "units").median()).isEqualTo(25);
        assertThat(finding(result, "ga-rols", "11-step normalised RMSE").median())
                .isBetween(0.4, 0.9);
        // Eight lags, and then eleven steps.
        assertThat(result.charts().get(2).curves().get(1).x())
                .startsWith(1718.0)
                .endsWith(1760.0);
    }

    @Test
    void anotherStrategyRunsWithItsOwnSettings() {
        Result result = Experiment.NOISY_MACKEY_GLASS.run(RBF, ONCE.withStrategy("rols"));
        assertThat(finding(result, "rols", "1-step normalised RMSE").median()).isBetween(0.01, 0.1);
        assertThat(result.claims()).isEmpty();
    }

    @Test
    void threadsChangeNothing() {
        Trials parallel = new Trials(Optional.empty(), 1, 5, ForkJoinPool.commonPool(), () -> false);
        assertThat(Experiment.HERMITE.run(RBF, parallel)).isEqualTo(Experiment.HERMITE.run(RBF, Trials.DEFAULT));
    }

    @Test
    void wrongRequestsAreRefusedByName() {
        assertThatThrownBy(() -> Experiment.named("iris")).hasMessageContainingAll("iris", "sunspots");
        assertThatThrownBy(() -> ONCE.withSeeds(0)).hasMessageContaining("seeds");
        assertThatThrownBy(() -> Experiment.HERMITE.run(RBF, ONCE.withStrategy("rols")))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("rols");
    }
}
