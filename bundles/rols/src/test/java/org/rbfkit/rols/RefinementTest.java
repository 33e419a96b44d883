package org.rbfkit.rols;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.rbfkit.rols.Rows.CONTEXT;

import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.model.role.Penalty;
import org.rbfkit.model.role.Refiner;
import org.rbfkit.model.role.Training;

class RefinementTest {
    private static final Kernels KERNELS = CONTEXT.kernels();
    private static final double STEP = 1e-6;

    private final Refiner refiner = new LevenbergMarquardt();

    @Property(tries = 20, seed = "1")
    void gradientsAgreeWithFiniteDifferences(
            @ForAll @IntRange(min = 1, max = 4) int inputs, @ForAll @IntRange(min = 1, max = 3) int outputs) {
        Parameters parameters = random(inputs, outputs, 3);
        double[] x = new SplittableRandom(2).doubles(inputs).toArray();
        int output = outputs - 1;
        double[] gradient = new double[parameters.size()];
        double value = parameters.gradient(x, output, KERNELS, gradient);

        assertThat(value).isCloseTo(parameters.toNetwork().values(x, KERNELS)[output], within(1e-12));
        for (int i = 0; i < gradient.length; i++) {
            Parameters moved = parameters.copy();
            moved.set(i, moved.get(i) + STEP);
            assertThat(gradient[i]).isCloseTo((moved.value(x, output, KERNELS) - value) / STEP, within(1e-4));
        }
        x[0] += STEP;
        assertThat(parameters.inputDerivative(gradient, output, 0))
                .isCloseTo((parameters.value(x, output, KERNELS) - value) / STEP, within(1e-4));
    }

    @Test
    void theGradientOfStochasticTrainingIsTheSame() {
        Network network = random(3, 2, 5).toNetwork();
        Parameters parameters = Parameters.of(network);
        double[] x = {0.2, -0.4, 0.9};
        double[] expected = new double[parameters.size()];
        parameters.gradient(x, 1, KERNELS, expected);

        TrainedNetwork trained = new TrainedNetwork(network, KERNELS);
        trained.evaluate(x, new double[2]);
        trained.addErrors(new double[] {0, 1});
        trained.finishGradient();

        for (int unit = 0; unit < 5; unit++) {
            assertThat(trained.weights.gradient[trained.stride + unit])
                    .isCloseTo(expected[parameters.weightAt(unit, 1)], within(1e-12));
            for (int j = 0; j < 3; j++) {
                int at = j * trained.stride + unit;
                assertThat(trained.centres.gradient[at])
                        .isCloseTo(expected[parameters.centreAt(unit, j)], within(1e-12));
                assertThat(trained.logSharpness.gradient[at] / trained.sharpness[at])
                        .isCloseTo(expected[parameters.sharpnessAt(unit, j)], within(1e-12));
            }
        }
    }

    @Property(tries = 3, seed = "1")
    void rowsAndOwnResidualsTakeTheSameSteps(@ForAll @IntRange(min = 1, max = 3) int outputs) {
        Samples rows = Rows.of(301, 2, outputs, 0.1, 1);
        Parameters start = random(2, outputs, 4);
        Refiner.Descent fast = refiner.start(start, Penalty.forNoise(2, 0.01), rows, CONTEXT);
        Refiner.Descent plain = refiner.start(start, Penalty.forNoise(2, 0.01), residuals(rows), CONTEXT);
        fast.run(5);
        plain.run(5);

        assertThat(fast.parameters().toArray())
                .containsExactly(plain.parameters().toArray(), within(1e-7));
        assertThat(fast.parameters().toArray()).isNotEqualTo(start.toArray());
    }

    @Test
    void aDescentReachesTheNoise() {
        Refiner.Descent descent =
                refiner.start(random(2, 1, 6), Penalty.forNoise(2, 0.01), Rows.of(400, 2, 1, 0.05, 1), CONTEXT);
        descent.run(60);

        assertThat(errorWithoutNoise(descent.parameters().toNetwork())).isLessThan(0.02);
    }

    @Test
    void trainingIsNotMisledByOutliers() {
        Samples rows = Rows.of(400, 2, 1, 0.05, 1);
        for (int row = 0; row < rows.rows(); row += 50) {
            rows.target(0)[row] += 20;
        }
        Training plan = new Training(3000, 32, 0.05, 2, 0.1, 0.1);

        assertThat(errorWithoutNoise(refiner.train(random(2, 1, 6).toNetwork(), rows, plan, CONTEXT)))
                .isLessThan(0.06);
    }

    @Test
    void aDescentCanBeCancelled() {
        boolean[] cancelled = {false};
        Refiner.Descent descent = refiner.start(
                random(2, 1, 2),
                Penalty.forNoise(2, 1),
                Rows.of(50, 2, 1, 0, 1),
                CONTEXT.withCancellation(() -> cancelled[0]));
        cancelled[0] = true;

        assertThatThrownBy(descent::step).isInstanceOf(CancellationException.class);
    }

    private static double errorWithoutNoise(Network network) {
        return Rows.of(400, 2, 1, 0, 2).errors(network, KERNELS).get(0);
    }

    private static Parameters random(int inputs, int outputs, int units) {
        double[] values = new SplittableRandom(1)
                .doubles(Parameters.count(inputs, outputs, units), -1.5, 1.5)
                .toArray();
        return Parameters.fromArray(values, inputs, outputs);
    }

    private static Refiner.Residuals residuals(Samples rows) {
        return new Refiner.Residuals() {
            @Override
            public double squaredError(Parameters parameters) {
                double[] sum = {0};
                linearise(parameters, (error, gradient) -> sum[0] += error * error);
                return sum[0];
            }

            @Override
            public void linearise(Parameters parameters, Refiner.Sink sink) {
                double[] gradient = new double[parameters.size()];
                for (int row = 0; row < rows.rows(); row++) {
                    for (int output = 0; output < rows.outputs(); output++) {
                        double value = parameters.gradient(rows.input(row), output, KERNELS, gradient);
                        sink.add(rows.target(output)[row] - value, gradient);
                    }
                }
            }
        };
    }
}
