package org.rbfkit.series.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.api.series.TimeStep;
import org.rbfkit.api.series.Transform;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.role.Parameters;

class BlendTest {
    private final SplittableRandom random = new SplittableRandom(2);
    private final Track track = new Track(
            new double[][] {
                random.doubles(200).toArray(), random.doubles(200, 5, 9).toArray()
            },
            1,
            new double[200]);
    private final Folds folds = new Folds(track, 1, 1, Kernels.portable());

    private Candidate candidate(String lags, int units, Integer... differences) {
        Recipe recipe = Recipe.of(List.of("u"), List.of("y"))
                .withSeries(
                        SeriesOptions.forHorizon(1).withLags(lags).recipe(List.of("u"), List.of("y"), TimeStep.ROWS));
        Frame frame = new Frame(new Signals(track, Transform.NONE, List.of(differences)), recipe);
        double[] values = random.doubles(Parameters.count(frame.features, 1, units), -0.5, 0.5)
                .toArray();
        var network = Parameters.fromArray(values, frame.features, 1).toNetwork();
        return new Candidate(
                frame,
                network,
                IntStream.range(0, folds.count())
                        .mapToObj(fold -> folds.errors(frame, network, fold))
                        .toList());
    }

    @Test
    void oneStepOfABlendIsTheMeanOfItsMembersWhateverTheirLagsAndDifferences() {
        List<Candidate> members =
                List.of(candidate("y:1,3 u:2", 3), candidate("y:2 u:1", 0, 1), candidate("y:1-2 u:1-2", 0, 1, 7));
        Candidate blend = Blend.ifSound(members, new double[] {0.5, 0.3, 0.2}, folds);

        double[] expected = new double[members.get(0).errors().get(0).length];
        Arrays.setAll(
                expected,
                i -> 0.5 * members.get(0).errors().get(0)[i]
                        + 0.3 * members.get(1).errors().get(0)[i]
                        + 0.2 * members.get(2).errors().get(0)[i]);
        assertThat(folds.errors(blend.frame(), blend.network(), 0)).containsExactly(expected, within(1e-9));
    }
}
