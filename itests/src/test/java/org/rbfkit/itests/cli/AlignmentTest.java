package org.rbfkit.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.rbfkit.itests.cli.InProcess.csv;
import static org.rbfkit.itests.cli.InProcess.piping;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each value must meet the step that it belongs to, in a fresh model and in a reloaded one. */
class AlignmentTest {
    private static final double[] NOISE =
            new SplittableRandom(1).doubles(400, -1, 1).toArray();
    private static final String DELAY = csv("u,y", 200, k -> NOISE[k + 2] + "," + NOISE[k]);

    @TempDir
    Path folder;

    static double[] numbers(InProcess run, String column) {
        return run.ok().column(column).stream()
                .mapToDouble(cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell))
                .toArray();
    }

    private static double[] pulse(int length, int at) {
        return IntStream.range(0, length).mapToDouble(k -> k == at ? 1 : 0).toArray();
    }

    private static double[] from(int first, double[] values) {
        return Arrays.copyOfRange(values, first, values.length);
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "u:0-4", "y:1-2 u:0-4"})
    void anImpulseAnswersTwoStepsLater(String lags) {
        Path model = folder.resolve("m.json");
        piping(DELAY, "fit", "-", "--lags", lags, "-o", model).ok();
        String inputs = csv("u,y", 20, k -> (k == 10 ? 1 : 0) + "," + (k < 5 ? "0" : ""));
        String measured = csv("u,y", 20, k -> (k == 10 ? 1 : 0) + "," + (k == 12 ? 1 : 0));

        InProcess run = piping(inputs, "simulate", model, "-", "--warmup", 5);
        assertThat(from(5, numbers(run, "prediction"))).containsExactly(pulse(15, 7), within(1e-6));
        assertThat(run.column("status").subList(0, 5)).containsOnly("warming-up");
        assertThat(from(5, numbers(piping(measured, "predict", model, "-"), "prediction")))
                .containsExactly(pulse(15, 7), within(1e-6));
        assertThat(numbers(
                        piping(inputs, "forecast", "-", "--model", model, "--horizon", 15, "--future", "u"),
                        "prediction"))
                .containsExactly(pulse(15, 7), within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--lags=auto", "--method=direct", "--lags=u:1-3"})
    void anInputIsUsedUpToTheOriginUnlessItIsKnownAhead(String option) {
        String later = DELAY + "1,\n0,\n0,\n0,\n";
        double[] known = numbers(piping(later, "forecast", "-", "--horizon", 4, "--future", "u", option), "prediction");
        assertThat(known).containsExactly(new double[] {NOISE[200], NOISE[201], 1, 0}, within(1e-6));

        InProcess unknown = piping(later, "forecast", "-", "--horizon", 4, option);
        assertThat(unknown.out())
                .isEqualTo(
                        piping(DELAY, "forecast", "-", "--horizon", 4, option).out());
        assertThat(numbers(unknown, "prediction")[1]).isCloseTo(NOISE[201], within(0.05));
        assertThat(numbers(unknown, "upper")[3] - numbers(unknown, "lower")[3]).isGreaterThan(1);
    }

    @ParameterizedTest
    @CsvSource({
        "1, y:1, recursive",
        "2, y:1, direct",
        "3, auto, auto",
        "7, y:1, recursive",
        "7, y:1, direct",
        "7, auto, auto"
    })
    void halvesAreForecastExactly(int horizon, String lags, String method) {
        Path model = folder.resolve("m.json");
        String halves = csv("y", 24, k -> Double.toString(Math.scalb(1.0, 24 - k)));
        double[] expected = IntStream.range(0, horizon)
                .mapToDouble(k -> Math.scalb(1.0, -k))
                .toArray();
        InProcess fresh = piping(halves, "forecast", "-", "--horizon", horizon, "--lags", lags, "--method", method);
        assertThat(numbers(fresh, "prediction")).containsExactly(expected, within(1e-9));

        piping(halves, "fit", "-", "--horizon", horizon, "--lags", lags, "--method", method, "-o", model)
                .ok();
        assertThat(piping(halves, "forecast", "-", "--model", model, "--horizon", horizon)
                        .out())
                .isEqualTo(fresh.out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"--lags=auto", "--lags=y:1-3", "--strategy=rols"})
    void aStraightLineContinues(String option) {
        InProcess run = piping(csv("t,y", 100, k -> (k + 1) + "," + (k + 1)), "forecast", "-", "--horizon", 50, option);
        assertThat(numbers(run, "prediction"))
                .containsExactly(
                        IntStream.rangeClosed(101, 150).asDoubleStream().toArray(), within(1e-4));
        assertThat(run.column("time")).startsWith("101").endsWith("150");
    }

    @Test
    void aLateValueChangesNoEarlierPrediction() {
        Path model = folder.resolve("m.json");
        String series = csv("y", 120, k -> Double.toString(Math.sin(k / 2.0) + 0.1 * NOISE[k]));
        String changed = csv("y", 120, k -> k == 110 ? "9" : Double.toString(Math.sin(k / 2.0) + 0.1 * NOISE[k]));
        piping(series, "fit", "-", "--horizon", 3, "-o", model).ok();
        List<String> before = piping(series, "predict", model, "-").column("prediction");
        List<String> after = piping(changed, "predict", model, "-").column("prediction");
        assertThat(after.subList(0, 111)).isEqualTo(before.subList(0, 111));
        assertThat(after.get(111)).isNotEqualTo(before.get(111));
    }

    @Test
    void noLagPairsValuesAcrossAGap() {
        // Each stretch halves from a start of its own, so one pair across a gap would spoil the slope.
        String stretches =
                csv("time,y", 60, k -> (k + k / 6 * 3) + "," + Math.scalb(100.0 + Math.floor(k / 6.0), -(k % 6)));
        assertThat(piping(stretches, "fit", "-", "--lags", "y:1", "--json").ok().number("lost"))
                .isEqualTo(9);
        assertThat(numbers(piping(stretches, "forecast", "-", "--lags", "y:1", "--horizon", 1), "prediction"))
                .containsExactly(new double[] {109.0 / 64}, within(1e-7));
    }
}
