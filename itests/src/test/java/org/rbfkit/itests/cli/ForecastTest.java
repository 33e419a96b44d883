package org.rbfkit.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.rbfkit.itests.cli.AlignmentTest.numbers;
import static org.rbfkit.itests.cli.InProcess.csv;
import static org.rbfkit.itests.cli.InProcess.piping;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ForecastTest {
    private static final double[] NOISE =
            new SplittableRandom(1).doubles(1000, -1, 1).toArray();

    @TempDir
    Path folder;

    private static String hour(int k) {
        return LocalDateTime.of(2024, 1, 1, 0, 0).plusHours(k).toString();
    }

    private static double load(int k) {
        return 20 + 5 * Math.sin(2 * Math.PI * k / 24) + 0.2 * NOISE[k];
    }

    @Test
    void theExampleKeepsItsTrendAndSeasonWithGrowingIntervals() {
        InProcess run = InProcess.run("forecast", "example:co2", "--horizon", 12);
        assertThat(run.ok().column("time")).hasSize(12).startsWith("2002-01").endsWith("2002-12");
        assertThat(run.column("status")).containsOnly("ok");
        // The record has 373.1 as the mean of 2002.
        double[] values = numbers(run, "prediction");
        assertThat(IntStream.range(0, 12).mapToDouble(k -> values[k]).average().orElseThrow())
                .isCloseTo(373.1, within(1.0));
        assertThat(values[4] - values[9]).isGreaterThan(4);
        assertThat(IntStream.range(0, 12)
                        .mapToDouble(k -> numbers(run, "upper")[k] - numbers(run, "lower")[k])
                        .toArray())
                .isSorted();
        assertThat(run.err()).contains("last value", "seasonal naive", "linear", "steps 1 to 12");
    }

    @Test
    void newestFirstRowsGiveTheSameAnswers() {
        Path model = folder.resolve("m.json");
        String forwards = csv("time,load", 200, k -> hour(k) + "," + load(k));
        String backwards = csv("time,load", 200, k -> hour(199 - k) + "," + load(199 - k));
        piping(backwards, "fit", "-", "--horizon", 6, "-o", model).ok();
        assertThat(piping(backwards, "forecast", "-", "--model", model).ok().out())
                .isEqualTo(piping(forwards, "forecast", "-", "--horizon", 6).out());
        assertThat(piping(forwards, "forecast", "-", "--model", model, "--inputs", "time")
                        .err())
                .contains("cannot change its inputs");
        List<String> turned =
                new ArrayList<>(piping(backwards, "predict", model, "-").ok().column("prediction"));
        Collections.reverse(turned);
        assertThat(turned).isEqualTo(piping(forwards, "predict", model, "-").column("prediction"));
    }

    @Test
    void duplicateAndDisorderedTimesAreNamedAndChangeNothing() {
        String clean = csv("time,load", 100, k -> hour(k) + "," + load(k));
        String messy = csv(
                        "time,load",
                        100,
                        k -> k == 40
                                ? hour(41) + "," + load(41)
                                : k == 41 ? hour(40) + "," + load(40) : hour(k) + "," + load(k))
                + hour(99) + ",77\n";
        InProcess run = piping(messy, "forecast", "-", "--horizon", 2).ok();
        assertThat(run.err()).contains("out of order", "line 43", "line 102", "duplicate", hour(99));
        assertThat(run.out())
                .isEqualTo(piping(clean, "forecast", "-", "--horizon", 2).out());
        piping(csv("time,load", 100, k -> hour(k / 2) + "," + load(k)), "forecast", "-", "--horizon", 2)
                .fails(1, "duplicate", "line 3");
    }

    @ParameterizedTest
    @CsvSource({"2021-03-24, uuuu-MM-dd HH:mm", "2021-10-27, uuuu-MM-dd HH:mm", "2021-10-27, uuuu-MM-dd'T'HH:mmXXX"})
    void daysOf23And25HoursLoseNoRow(String day, String pattern) {
        ZonedDateTime start = LocalDateTime.parse(day + "T00:00").atZone(ZoneId.of("Europe/Berlin"));
        DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern);
        String ramp = csv("time,y", 200, k -> format.format(start.plusHours(k)) + "," + k);
        InProcess fit = piping(ramp, "fit", "-", "--lags", "y:1", "--json").ok();
        assertThat(List.of(fit.number("rows"), fit.number("lost"))).containsExactly(200.0, 0.0);
        assertThat(piping(ramp, "forecast", "-", "--horizon", 1).ok().column("time"))
                .containsExactly(format.format(start.plusHours(200)));
    }

    @Test
    void aMissingLagIsFilledAndMarked() {
        String holed = csv("time,load", 300, k -> hour(k) + "," + (k == 280 ? "" : load(k)));
        InProcess run = piping(holed, "forecast", "-", "--horizon", 6, "--lags", "load:1,24")
                .ok();
        assertThat(run.column("status")).containsExactly("ok", "ok", "ok", "ok", "imputed", "ok");
        assertThat(numbers(run, "prediction")[4]).isCloseTo(load(304), within(0.6));
    }

    @Test
    void theCalendarIsLearnedFromSparseRows() {
        String sparse = csv(
                "time,load",
                1000,
                k -> hour(k) + "," + (k < 995 && NOISE[999 - k] < 0 ? "" : load(k) + (k / 24 % 7 >= 5 ? -8 : 0)));
        InProcess run = piping(sparse, "forecast", "-", "--horizon", 24).ok();
        assertThat(run.err()).contains("time of day", "day of week");
        assertThat(numbers(run, "prediction")[14]).isCloseTo(load(14 + 16), within(1.0));
    }

    @Test
    void missingFutureInputsAreNamed() {
        String rows = csv(
                "time,temp,wind,load",
                103,
                k -> hour(k) + "," + NOISE[k] + "," + (k > 101 ? "" : NOISE[k + 200]) + ","
                        + (k < 100 ? NOISE[k] + NOISE[k + 200] : ""));
        piping(rows, "forecast", "-", "--horizon", 3, "--future", "temp,wind").fails(1, "'wind' at step 3", hour(102));
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "y:1-12", "y:30"})
    void aShortSeriesIsToldHowManyRowsItNeeds(String lags) {
        InProcess refused = piping(csv("y", 12, k -> "" + NOISE[k]), "forecast", "-", "--horizon", 10, "--lags", lags);
        refused.fails(1, "12 usable rows");
        Matcher needed = Pattern.compile("at least (\\d+) rows").matcher(refused.err());
        assertThat(needed.find()).isTrue();
        int rows = Integer.parseInt(needed.group(1));
        assertThat(piping(csv("y", rows, k -> "" + NOISE[k]), "forecast", "-", "--horizon", 10, "--lags", lags)
                        .ok()
                        .column("status"))
                .hasSize(10);
        piping(csv("y", rows - 1, k -> "" + NOISE[k]), "forecast", "-", "--horizon", 10, "--lags", lags)
                .fails(1, rows + " rows");
    }

    @Test
    void aDivergingRunIsReportedAndNotPrinted() {
        Path model = folder.resolve("m.json");
        double[] y = new double[41];
        IntStream.range(1, y.length).forEach(k -> y[k] = 1.1 * y[k - 1] + NOISE[k]);
        piping(csv("u,y", y.length, k -> NOISE[k] + "," + y[k]), "fit", "-", "--lags", "y:1 u:0", "-o", model)
                .ok();
        piping(csv("u,y", 500, k -> "1," + (k < 2 ? "1" : "")), "simulate", model, "-")
                .fails(1, "diverges");
    }

    @Test
    void aSoftSensorIsFittedFromItsFewLabValues() {
        Path model = folder.resolve("m.json");
        String rows = csv(
                "time,flow,lab", 900, k -> hour(k) + "," + NOISE[k + 3] + "," + (k % 8 == 0 ? 5 + 2 * NOISE[k] : ""));
        piping(rows, "fit", "-", "--lags", "auto", "-o", model).ok();
        assertThat(numbers(piping(rows, "predict", model, "-"), "prediction")[501])
                .isCloseTo(5 + 2 * NOISE[501], within(1e-6));
    }

    @Test
    void solarPowerIsNotForecastBelowZero() {
        String solar = csv(
                "time,power", 400, k -> hour(k) + "," + Math.max(0, Math.sin(2 * Math.PI * k / 24)) * (3 + NOISE[k]));
        InProcess run = piping(solar, "forecast", "-", "--horizon", 24, "--difference", 24);
        assertThat(numbers(run, "lower")).contains(0.0);
        assertThat(IntStream.range(0, 24)
                        .mapToDouble(k -> numbers(run, "lower")[k])
                        .min()
                        .orElseThrow())
                .isZero();
    }

    @Test
    void severalTargetsAndCategoriesWork() {
        String rows = csv(
                "mode,a,b",
                203,
                k -> (NOISE[k] > 0 ? "on" : "off")
                        + (k < 200 ? "," + (NOISE[k] > 0 ? 3 : 1) + "," + (k > 0 && NOISE[k - 1] > 0 ? 6 : 2) : ",,"));
        InProcess run = piping(rows, "forecast", "-", "--horizon", 3, "--target", "a,b", "--future", "mode");
        assertThat(numbers(run, "b_prediction")[2]).isCloseTo(NOISE[201] > 0 ? 6 : 2, within(1e-6));
    }
}
