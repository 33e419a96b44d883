package org.rbfkit.auto.online;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rbfkit.auto.online.Feed.AUTO;
import static org.rbfkit.auto.online.Feed.CONTEXT;
import static org.rbfkit.auto.online.Feed.DEFAULTS;
import static org.rbfkit.auto.online.Feed.KERNELS;
import static org.rbfkit.auto.online.Feed.NOISE;
import static org.rbfkit.auto.online.Feed.error;
import static org.rbfkit.auto.online.Feed.learn;
import static org.rbfkit.auto.online.Feed.learnerOf;
import static org.rbfkit.auto.online.Feed.rows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.Settings;

class OnlineAutoTest {
    private static final Samples WAVE = rows(300, 2, 1, Feed::wave, 1);

    @Test
    void halvesThe1992PapersUnitsAndErrorOnMackeyGlass() throws IOException {
        Samples training = reference("mackey-glass-train.csv");
        Samples test = reference("mackey-glass-test.csv");
        Learner learner = Feed.fresh(training, cappedAt(28), CONTEXT);
        learn(learner, training);
        assertThat(learner.network().units()).isLessThanOrEqualTo(28);
        assertThat(error(learner, test) / test.targetStatistics().deviation(0)).isLessThan(0.028);
    }

    @Test
    void isUsefulAfterAFewRows() {
        Learner learner = learnerOf(WAVE.slice(0, 1));
        assertThat(learner.isWarmingUp()).isFalse();
        learn(learner, WAVE.slice(1, 32));
        assertThat(learn(learner, WAVE.slice(32, 64))).isLessThan(3 * NOISE);
    }

    @Test
    void recoversFromAChangeOfRegime() {
        Learner learner = learnerOf(rows(600, 3, 1, Feed::wave, 1));
        Samples changed = rows(500, 3, 1, x -> 5 + Math.cos(3 * x[2]) * x[0], 2);
        learn(learner, changed.slice(0, 300));
        assertThat(learn(learner, changed.slice(300, 500))).isLessThan(1.5 * NOISE);
    }

    @Test
    void recoversFromABurstOfWildRows() {
        Learner learner = learnerOf(rows(600, 2, 1, Feed::wave, 2));
        for (int row = 0; row < 3; row++) {
            learner.learn(new double[] {9999, row}, new double[] {-9999});
        }
        learn(learner, WAVE);
        assertThat(error(learner, rows(200, 2, 1, Feed::wave, 3))).isLessThan(1.5 * NOISE);
    }

    @Test
    void keepsWhatItInheritedAboutPlacesThatItHasNotRevisited() {
        Learner heir = heirOf(WAVE);
        Samples corner = rows(1200, 2, -0.7, x -> Feed.wave(x) + 0.5, 2);
        learn(heir, corner);
        assertThat(error(heir, corner)).isLessThan(1.5 * NOISE);
        Samples elsewhere = WAVE.select(IntStream.range(0, WAVE.rows())
                .filter(row -> Math.max(WAVE.input(row)[0], WAVE.input(row)[1]) > 0.2)
                .toArray());
        assertThat(error(heir, elsewhere)).isLessThan(1.5 * NOISE);
    }

    @Test
    void letsGoOfInheritedUnitsThatNoLongerHelp() {
        Inheritance inheritance = Inheritance.of(learnerOf(WAVE).network(), WAVE, KERNELS);
        Learner heir = AUTO.start(inheritance, cappedAt(16), CONTEXT);
        Samples changed = rows(600, 2, 1, x -> x[0] * x[1], 2);
        learn(heir, changed);
        assertThat(heir.network().units()).isLessThanOrEqualTo(16);
        assertThat(error(heir, changed)).isLessThan(1.5 * NOISE);
    }

    @Test
    void aLowerMaxUnitsTakesEffectSoonAfterResuming() {
        Learner learner = AUTO.resume(learnerOf(WAVE).state(), cappedAt(8), CONTEXT);
        learn(learner, rows(20, 2, 1, Feed::wave, 2));
        assertThat(learner.network().units()).isLessThanOrEqualTo(8);
    }

    @Test
    void learnsClassesFromTheirIndicators() {
        double[][] x = IntStream.range(0, WAVE.rows()).mapToObj(WAVE::input).toArray(double[][]::new);
        double[][] indicators = new double[3][x.length];
        IntStream.range(0, x.length).forEach(row -> indicators[ring(x[row])][row] = 1);
        Learner learner = learnerOf(Samples.of(x, indicators));
        Samples test = rows(200, 2, 1, Feed::wave, 2);
        long right = IntStream.range(0, test.rows())
                .mapToObj(test::input)
                .filter(row -> largest(learner.network().values(row, KERNELS)) == ring(row))
                .count();
        assertThat(right).isGreaterThan(175);
    }

    @Test
    void aThousandModelsOfFourInputsFitInAGigabyte() {
        assertThat(stateBytes(learnerOf(rows(1200, 4, 1, x -> Feed.wave(x) * Math.cos(4 * x[2] * x[3]), 1))))
                .isLessThan(650_000);
    }

    @Test
    @Tag("slow")
    void findsTheFewInputsThatMatterAmongTwoHundred() {
        Samples wide = rows(3000, 200, 1, x -> Feed.wave(x) + x[100], 1);
        Learner learner = learnerOf(wide.slice(0, 2500));
        assertThat(learn(learner, wide.slice(2500, 3000)))
                .isLessThan(0.5 * wide.targetStatistics().deviation(0));
        assertThat(stateBytes(learner)).isLessThan(8_000_000);
    }

    @Test
    @Tag("slow")
    void staysNearTheMeanOfAMillionRowsOfNoise() {
        Samples noise = rows(1_000_000, 2, 1, x -> 7, 1);
        Learner learner = Feed.fresh(noise, DEFAULTS, CONTEXT);
        learn(learner, noise.slice(0, 1000));
        assertThat(learn(learner, noise.slice(1000, noise.rows()))).isLessThan(1.02 * NOISE);
        assertThat(learner.network().units()).isLessThanOrEqualTo(124);
    }

    private static Learner heirOf(Samples rows) {
        return AUTO.start(Inheritance.of(learnerOf(rows).network(), rows, KERNELS), DEFAULTS, CONTEXT);
    }

    private static Settings cappedAt(int units) {
        return Settings.of(AUTO, Map.of("max-units", Integer.toString(units)));
    }

    private static long stateBytes(Learner learner) {
        return learner.state().arrays().values().stream()
                .mapToLong(array -> 8L * array.length)
                .sum();
    }

    private static int ring(double[] x) {
        return Math.min(2, (int) (2.5 * (x[0] * x[0] + x[1] * x[1])));
    }

    private static int largest(double[] values) {
        return IntStream.range(0, values.length)
                .boxed()
                .max(Comparator.comparingDouble(i -> values[i]))
                .orElseThrow();
    }

    private static Samples reference(String name) throws IOException {
        double[][] rows =
                Files.readAllLines(Path.of(System.getProperty("rbfkit.root"), "testdata/reference", name)).stream()
                        .skip(1)
                        .map(line -> Arrays.stream(line.split(","))
                                .mapToDouble(Double::parseDouble)
                                .toArray())
                        .toArray(double[][]::new);
        return Samples.of(
                Arrays.stream(rows).map(row -> Arrays.copyOf(row, 4)).toArray(double[][]::new),
                Arrays.stream(rows).mapToDouble(row -> row[4]).toArray());
    }
}
