package org.rbfkit.series.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.api.series.TimeStep;
import org.rbfkit.api.series.Transform;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.series.design.Run.Span;

class RunErrorsTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theGradientOfAFreeRunAgreesWithFiniteDifferences(boolean differenced) {
        SplittableRandom random = new SplittableRandom(1);
        double[][] columns = IntStream.range(0, 3)
                .mapToObj(i -> random.doubles(60).toArray())
                .toArray(double[][]::new);
        columns[1][25] = Double.NaN;
        Track track = new Track(columns, 1, new double[60]);
        Recipe plain = Recipe.of(List.of("u"), List.of("y", "z"));
        Recipe recipe = plain.withSeries(SeriesOptions.DEFAULT
                .withLags("y:1,3 z:2 u:0-1")
                .recipe(List.of("u"), List.of("y", "z"), TimeStep.ROWS));
        Frame frame = new Frame(new Signals(track, Transform.NONE, differenced ? List.of(1, 4) : List.of()), recipe);
        RunErrors runs = new RunErrors(frame, List.of(new Span(10, 30), new Span(45, 9)), Kernels.portable());
        Parameters parameters = Parameters.fromArray(
                random.doubles(Parameters.count(5, 2, 3), -0.3, 0.3).toArray(), 5, 2);

        double[] gradient = new double[parameters.size()];
        runs.linearise(
                parameters, (error, row) -> Kernels.portable().addScaled(-2 * error, row, gradient, gradient.length));

        for (int i = 0; i < gradient.length; i++) {
            Parameters moved = parameters.copy();
            moved.set(i, parameters.get(i) + 1e-6);
            double above = runs.squaredError(moved);
            moved.set(i, parameters.get(i) - 1e-6);
            assertThat(gradient[i])
                    .isCloseTo((above - runs.squaredError(moved)) / 2e-6, within(1e-4 * (1 + Math.abs(gradient[i]))));
        }
    }
}
