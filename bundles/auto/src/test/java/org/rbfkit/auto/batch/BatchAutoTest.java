package org.rbfkit.auto.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Role;
import org.rbfkit.model.strategy.Settings;

class BatchAutoTest {
    private static final Context CONTEXT = Context.of(
            Kernels.portable(),
            1,
            ServiceLoader.load(Role.class).stream()
                    .map(ServiceLoader.Provider::get)
                    .toArray(Role[]::new));

    @Test
    void aLinearLawGetsNoUnits() {
        ToDoubleFunction<double[]> law = x -> 3 * x[0] - 2 * x[1];
        Network noisy = fit(rows(150, 4, 0.5, law));
        Network exact = fit(rows(40, 4, 0, law));

        assertThat(noisy.units()).isZero();
        assertThat(error(noisy, law)).isLessThan(0.15);
        assertThat(exact.units()).isZero();
        assertThat(error(exact, law)).isLessThan(1e-5);
    }

    @Test
    void pureNoiseGivesTheMean() {
        assertThat(error(fit(rows(150, 4, 1, x -> 7)), x -> 7)).isLessThan(0.25);
    }

    @Test
    void aSmoothLawGetsFewUnitsDespiteIrrelevantInputs() {
        Network network = fit(rows(150, 10, 0.1, BatchAutoTest::wave));

        assertThat(network.units()).isBetween(1, 16);
        assertThat(error(network, BatchAutoTest::wave)).isLessThan(0.07);
    }

    @Test
    void aCurveWithoutNoiseIsFittedClosely() {
        ToDoubleFunction<double[]> curve = x -> Math.sin(9 * x[0]);

        assertThat(error(fit(rows(60, 1, 0, curve)), curve)).isLessThan(2e-3);
    }

    @Test
    void aStepIsFitted() {
        ToDoubleFunction<double[]> step = x -> x[0] > 0.5 ? 1 : 0;

        assertThat(error(fit(rows(200, 2, 0.02, step)), step)).isLessThan(0.08);
    }

    @Test
    void aWildInputAndAWildTargetDoNoHarm() {
        Samples rows = rows(150, 2, 0.1, BatchAutoTest::wave);
        rows.input(3)[0] = 1e12;
        rows.target(0)[9] = -9999;

        assertThat(error(fit(rows), BatchAutoTest::wave)).isLessThan(0.05);
    }

    @Test
    void anInputThatNeverChangedIsIgnored() {
        Samples rows = rows(100, 3, 0.1, BatchAutoTest::wave);
        IntStream.range(0, rows.rows()).forEach(row -> rows.input(row)[2] = 0.01);

        assertThat(error(fit(rows), BatchAutoTest::wave)).isLessThan(0.07);
    }

    @Test
    void theLargestOutputNamesTheClass() {
        Network network = fit(rings(240, 1));
        Samples test = rings(500, 2);

        long right = IntStream.range(0, test.rows())
                .filter(row -> {
                    double[] outputs = network.values(test.input(row), CONTEXT.kernels());
                    int largest = IntStream.range(0, 3).reduce(0, (a, b) -> outputs[b] > outputs[a] ? b : a);
                    return test.target(largest)[row] == 1;
                })
                .count();
        assertThat(right).isGreaterThan(460);
    }

    @Test
    void itStopsWhenCancelled() {
        AtomicInteger checks = new AtomicInteger();
        Context context = CONTEXT.withCancellation(() -> checks.incrementAndGet() > 100);

        assertThatThrownBy(() -> fit(rows(100, 2, 0.1, BatchAutoTest::wave), Map.of(), context))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    @Tag("slow")
    void twentyEightUnitsPredictMackeyGlassFourTimesAsWellAsThePaper() throws IOException {
        Network network = fit(reference("mackey-glass-train.csv"), Map.of("max-units", "28"), CONTEXT);
        Samples test = reference("mackey-glass-test.csv");

        assertThat(network.units()).isLessThanOrEqualTo(28);
        assertThat(test.errors(network, CONTEXT.kernels()).get(0)
                        / test.targetStatistics().deviation(0))
                .isLessThan(0.014);
    }

    @Test
    @Tag("slow")
    void twoInputsAreFoundAmongTwoHundred() {
        Network network = fit(rows(400, 200, 0.1, BatchAutoTest::wave));

        assertThat(network.units()).isLessThanOrEqualTo(16);
        assertThat(error(network, BatchAutoTest::wave)).isLessThan(0.05);
    }

    @Test
    @Tag("slow")
    void aLinearLawSurvivesMoreInputsThanRows() {
        ToDoubleFunction<double[]> law = x -> 10 * x[0] + 5 * x[1] - 8 * x[7];

        assertThat(error(fit(rows(100, 200, 1, law)), law)).isLessThan(0.5);
    }

    private static double wave(double[] x) {
        return Math.sin(6 * x[0]) + x[1];
    }

    private static Samples rows(int count, int inputs, double noise, ToDoubleFunction<double[]> law) {
        SplittableRandom random = new SplittableRandom(count);
        double[][] x = new double[count][];
        Arrays.setAll(x, row -> random.doubles(inputs).toArray());
        return Samples.of(
                x,
                Arrays.stream(x)
                        .mapToDouble(row -> law.applyAsDouble(row) + noise * random.nextGaussian())
                        .toArray());
    }

    private static Samples rings(int count, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[][] x = new double[count][];
        double[][] indicators = new double[3][count];
        for (int row = 0; row < count; row++) {
            x[row] = random.doubles(2, -1, 1).toArray();
            indicators[Math.min(2, (int) (2.2 * Math.hypot(x[row][0], x[row][1])))][row] = 1;
        }
        return Samples.of(x, indicators).withClasses(true);
    }

    private static Samples reference(String name) throws IOException {
        double[][] table =
                Files.readAllLines(Path.of(System.getProperty("rbfkit.root"), "testdata", "reference", name)).stream()
                        .skip(1)
                        .map(line -> Arrays.stream(line.split(",", -1))
                                .mapToDouble(Double::parseDouble)
                                .toArray())
                        .toArray(double[][]::new);
        return Samples.of(
                Arrays.stream(table).map(row -> Arrays.copyOf(row, 4)).toArray(double[][]::new),
                Arrays.stream(table).mapToDouble(row -> row[4]).toArray());
    }

    private static Network fit(Samples rows) {
        return fit(rows, Map.of(), CONTEXT);
    }

    private static Network fit(Samples rows, Map<String, String> settings, Context context) {
        BatchAuto auto = new BatchAuto();
        return auto.fit(rows, Settings.of(auto, settings), context);
    }

    private static double error(Network network, ToDoubleFunction<double[]> law) {
        return rows(1000, network.inputs(), 0, law)
                .errors(network, CONTEXT.kernels())
                .get(0);
    }
}
