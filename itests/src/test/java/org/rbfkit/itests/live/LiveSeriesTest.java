package org.rbfkit.itests.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.api.LiveFeed;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveTiming;
import org.rbfkit.api.Options;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.Status;
import org.rbfkit.api.series.SeriesOptions;

class LiveSeriesTest {
    private static final double[] NONE = {};
    private static final Instant START = Instant.parse("2024-05-01T00:00:00Z");

    private final Rbf rbf = Rbf.create();

    @TempDir
    Path folder;

    private static Instant at(int minute) {
        return START.plusSeconds(60L * minute);
    }

    private static double u(int step) {
        return Rows.x(step)[0];
    }

    /** Closes the model, and opens it again from its file. */
    private LiveModel reloaded(LiveModel model) {
        Path file = folder.resolve("state");
        model.save(file);
        model.close();
        return rbf.live(model.name(), LiveOptions.DEFAULT.from(rbf.loadState(file)));
    }

    @Test
    void anImpulseAnswersTwoStepsLater() {
        LiveModel model = rbf.live("m", LiveOptions.of(List.of("u"), "y").withLags("u:0-3"));
        for (int k = 0; k < 400; k++) {
            model.learn(at(k), new double[] {k < 390 ? u(k) : 0}, k < 392 ? u(k - 2) : 0);
        }
        double[][] impulse = {{1}, {0}, {0}, {0}, {0}};
        List<List<Prediction>> response = model.forecast(impulse, 0.9);
        assertThat(response.stream().mapToDouble(step -> step.get(0).value()).toArray())
                .containsExactly(new double[] {0, 0, 1, 0, 0}, within(0.01));
        assertThat(model.forecast(impulse, 0.9)).isEqualTo(response);
        assertThat(reloaded(model).forecast(impulse, 0.9)).isEqualTo(response);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7})
    void halvesAreForecastAtEachHorizon(int horizon) {
        for (SeriesOptions.Method method : List.of(SeriesOptions.Method.DIRECT, SeriesOptions.Method.RECURSIVE)) {
            LiveTiming timing = LiveTiming.DEFAULT.withSeries(
                    SeriesOptions.forHorizon(horizon).withLags("y:1").withMethod(method));
            LiveModel model =
                    rbf.live(method.name(), LiveOptions.of(List.of(), "y").withTiming(timing));
            // Decays from many heights, with a gap between each and the next.
            for (int run = 0; run < 30; run++) {
                for (int k = 0; k < 10; k++) {
                    double y = (run == 29 ? 64 : 100 * u(run)) * Math.pow(0.5, k);
                    Prediction answer = model.learn(at(20 * run + k), NONE, y);
                    if (run == 29 && k >= horizon) {
                        assertThat(answer.value()).isCloseTo(y, within(0.01));
                    }
                }
                model = run == 28 ? reloaded(model) : model;
            }
            assertThat(model.status().rows())
                    .isEqualTo(30L * (method == SeriesOptions.Method.DIRECT ? 10 - horizon : 9));
            assertThat(model.forecast(2).stream().mapToDouble(Prediction::value).toArray())
                    .containsExactly(new double[] {1 / 16.0, 1 / 32.0}, within(0.005));
        }
    }

    @Test
    void aRecursionThatRunsAwayGivesTheLastValue() {
        SeriesOptions series = SeriesOptions.forHorizon(40).withLags("y:1").withMethod(SeriesOptions.Method.RECURSIVE);
        LiveModel model =
                rbf.live("m", LiveOptions.of(List.of(), "y").withTiming(LiveTiming.DEFAULT.withSeries(series)));
        IntStream.range(0, 70).forEach(k -> model.learn(NONE, Math.pow(1.2, Math.min(k, 30))));
        Prediction answer = model.learn(NONE);
        assertThat(answer.value()).isEqualTo(Math.pow(1.2, 30));
        assertThat(answer.status()).isEqualTo(Status.OUTSIDE);
    }

    @Test
    void aValueChangesNoAnswerWithinTheHorizonAndSavingChangesNone() {
        List<Prediction> plain = answers(-1, false);
        List<Prediction> changed = answers(100, false);
        assertThat(changed.subList(0, 105))
                .extracting(Prediction::value)
                .isEqualTo(plain.subList(0, 105).stream().map(Prediction::value).toList());
        assertThat(changed.get(105).value()).isNotEqualTo(plain.get(105).value());
        assertThat(answers(-1, true)).isEqualTo(plain);
    }

    private List<Prediction> answers(int changedStep, boolean reload) {
        LiveModel model = rbf.live(
                "m",
                LiveOptions.of(List.of("u"), "y")
                        .withLags("y:1-2 u:1")
                        .withHorizon(5)
                        .withStrategy("ran-ekf"));
        List<Prediction> answers = new ArrayList<>();
        for (int k = 0; k < 150; k++) {
            double y = k % 23 == 22 ? Double.NaN : Math.sin(0.3 * k) + (k == changedStep ? 0.3 : 0);
            answers.add(model.learn(at(k < 130 ? k : k + 3), new double[] {u(k)}, y));
            model = reload && k % 11 == 0 ? reloaded(model) : model;
        }
        model.close();
        return answers;
    }

    @Test
    void afterARestartOldRowsAreSeenAndAnOutageIsAGap() {
        LiveModel first =
                rbf.live("m", LiveOptions.of(List.of(), "y").withLags("y:1-2").withStrategy("ran-ekf"));
        IntStream.range(0, 50).forEach(k -> first.learn(at(k), NONE, u(k)));
        LiveModel model = reloaded(first);
        assertThat(IntStream.range(40, 50)
                        .mapToObj(k -> model.learn(at(k), NONE, u(k)).status()))
                .containsOnly(Status.SEEN);
        assertThat(model.learn(at(60), NONE, 1).status()).isEqualTo(Status.IMPUTED);
        model.learn(at(61), NONE, 2);
        assertThat(model.status().rows()).isEqualTo(48);
        model.learn(at(62), NONE, 3);
        assertThat(model.status().rows()).isEqualTo(49);
    }

    @Test
    void oneWildTimeDoesNotBlockTheRest() {
        LiveModel model =
                rbf.live("m", LiveOptions.of(List.of(), "y").withLags("y:1").withStrategy("ran-ekf"));
        IntStream.range(0, 100).forEach(k -> model.learn(at(k == 50 ? 40_000_000 : k), NONE, u(k)));
        assertThat(model.status().rows()).isEqualTo(97);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLateLabValueIsJoinedToItsSampleAndScoredAgainstThatPrediction(boolean lags) {
        LiveOptions options = LiveOptions.of(List.of("u"), "y").withTiming(LiveTiming.DEFAULT.withHistory(300));
        LiveModel model = rbf.live("m", lags ? options.withLags("u:0-1") : options);
        List<Prediction> made = new ArrayList<>();
        for (int k = 0; k < 2000; k++) {
            made.add(model.learn(at(k), new double[] {u(k)}));
            if (k > 180 && k % 20 == 0) {
                Prediction then = model.measure(at(k - 180).plusSeconds(7), 3 * u(k - 180));
                assertThat(Double.valueOf(then.value()))
                        .isEqualTo(Double.valueOf(made.get(k - 180).value()));
            }
            model = k == 1000 ? reloaded(model) : model;
        }
        assertThat(model.status().rows()).isEqualTo(90);
        assertThat(model.predict(new double[] {1}).value()).isCloseTo(3, within(0.05));
        assertThat(model.measure(at(1800), 1).status()).isEqualTo(Status.SEEN);
        assertThat(model.measure(at(1500), 1).reason()).contains("latest 300");
        assertThat(model.measure(at(2100), 1).status()).isEqualTo(Status.REJECTED);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void labRowsInAFileAreLateTargets(boolean lags) {
        StringBuilder csv = new StringBuilder("time,u,y\n");
        for (int k = 0; k < 1000; k++) {
            csv.append(at(k) + "," + u(k) + ",\n");
            csv.append(k > 100 && k % 10 == 0 ? at(k - 100) + ",," + 3 * u(k - 100) + "\n" : "");
        }
        LiveFeed feed = rbf.feed(
                "m", lags ? LiveOptions.DEFAULT.withLags("u:0") : LiveOptions.DEFAULT, Rows.source(csv.toString()));
        List<Prediction> answers = Rows.run(feed);
        assertThat(Rows.count(answers, Status.REJECTED)).isZero();
        assertThat(feed.model().status().rows()).isEqualTo(89);
        assertThat(answers.get(answers.size() - 1).value()).isCloseTo(3 * u(999), within(0.05));
    }

    @Test
    void disorderedTimesAreNamedAndABadRowIsAGap() {
        LiveOptions options = LiveOptions.DEFAULT.withLags("y:1").withStrategy("ran-ekf");
        String csv = IntStream.of(0, 1, 2, 3, 3, 1, 4)
                .mapToObj(k -> at(k) + "," + u(k) + "\n")
                .collect(Collectors.joining("", "time,y\n", ""));
        List<Prediction> answers = Rows.run(rbf.feed("timed", options, Rows.source(csv)));
        assertThat(answers.get(4).reason()).contains("line 6", "repeats or precedes");
        assertThat(answers.get(5).reason()).contains("line 7");

        String values = IntStream.range(0, 40)
                .mapToObj(k -> k == 30 ? "oops\n" : u(k) + "\n")
                .collect(Collectors.joining("", "y\n", ""));
        LiveFeed untimed = rbf.feed("untimed", options, Rows.source(values));
        Rows.run(untimed);
        assertThat(untimed.model().status().rows()).isEqualTo(37);
    }

    @Test
    void newestFirstRowsAreLearnedOldestFirstAndKeepTheirPlaces() {
        LiveOptions options = LiveOptions.DEFAULT.withLags("y:1").withStrategy("ran-ekf");
        List<String> lines =
                IntStream.range(0, 40).mapToObj(k -> at(k) + "," + u(k) + "\n").collect(Collectors.toList());
        List<Prediction> expected =
                Rows.run(rbf.feed("forwards", options, Rows.source("time,y\n" + String.join("", lines))));
        Collections.reverse(lines);
        Collections.reverse(expected);
        assertThat(Rows.run(rbf.feed("backwards", options, Rows.source("time,y\n" + String.join("", lines)))))
                .isEqualTo(expected);
    }

    @Test
    void onlyInputsThatAreKnownAheadReachAForecast() {
        SeriesOptions series = SeriesOptions.forHorizon(3).withLags("u:0");
        LiveOptions options = LiveOptions.of(List.of("u"), "y");
        LiveModel told = rbf.live("told", options.withTiming(LiveTiming.DEFAULT.withSeries(series.withFuture("u"))));
        LiveModel blind = rbf.live("blind", options.withTiming(LiveTiming.DEFAULT.withSeries(series)));
        for (int k = 0; k < 100; k++) {
            told.learn(new double[] {u(k)}, 2 * u(k));
            blind.learn(new double[] {u(k)}, 2 * u(k));
        }
        assertThat(told.learn(new double[] {1.5}).value()).isCloseTo(3, within(0.01));
        LiveModel twin = rbf.live("twin", LiveOptions.DEFAULT.from(blind.state()));
        assertThat(blind.learn(new double[] {1.5})).isEqualTo(twin.learn(new double[] {-1.5}));
    }

    @Test
    void aModelWithLagsIsRefittedFromRawRows() {
        LiveModel model =
                rbf.live("m", LiveOptions.of(List.of("u"), "y").withLags("u:2").withStrategy("ran-ekf"));
        String csv = IntStream.range(0, 200)
                .mapToObj(k -> u(k) + "," + u(k - 2) + "\n")
                .collect(Collectors.joining("", "u,y\n", ""));
        assertThat(model.refit(Rows.table(csv), Options.DEFAULT.withStrategy("rols"), Runnable::run)
                        .join()
                        .rows())
                .isEqualTo(198);
        model.learn(new double[] {1.5});
        model.learn(new double[] {0});
        assertThat(model.predict(new double[] {0}).value()).isCloseTo(1.5, within(0.01));
    }
}
