package org.rbfkit.runtime.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rbfkit.api.Fit;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.recipe.Columns;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.BatchStrategy;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;
import org.rbfkit.runtime.catalog.Catalog;

/** What the host does above any strategy. The strategy here is linear, so the right answers are known. */
class FitterTest {
    private static final int ROWS = 2000;

    private final Random random = new Random(1);
    private final List<Samples> given = new ArrayList<>();
    private final double[] a = numbers(row -> random.nextDouble());
    private final double[] b = numbers(row -> random.nextDouble());
    private final double[] y = numbers(row -> 5 + 3 * a[row] + 0.1 * random.nextGaussian());

    @Test
    void scoresOnHeldOutRowsAndKeepsAModelOfAll() {
        Fit fit = fit(inputs().numbers("y", y));
        assertThat(given).extracting(Samples::rows).containsExactlyInAnyOrder(2000, 1600);
        assertThat(fit.model().experience().rows()).isEqualTo(2000);
        assertThat(fit.timeOrdered()).isFalse();
        assertThat(fit.heldOut().get(0).rows()).isEqualTo(400);
        assertThat(fit.heldOut().get(0).model()).isCloseTo(0.1, within(0.01));
        assertThat(fit.heldOut().get(0).mean()).isCloseTo(Math.sqrt(0.75 + 0.01), within(0.05));
        assertThat(fit.model().importance().get("a")).isGreaterThan(0.99);
    }

    @Test
    void intervalsFitTheNoiseAndWidenAwayFromTheData() {
        Model model = fit(inputs().numbers("y", y)).model();
        Prediction near = model.predict(new double[] {0.5, 0.5});
        Prediction far = model.predict(new double[] {3, 0.5});
        assertThat(near.status()).isEqualTo(Status.OK);
        assertThat(near.value()).isCloseTo(6.5, within(0.01)).isEqualTo(model.value(new double[] {0.5, 0.5}));
        assertThat(near.upper() - near.value()).isCloseTo(0.1645, within(0.02));
        assertThat(far.status()).isEqualTo(Status.OUTSIDE);
        assertThat(far.upper() - far.value()).isGreaterThan(1);
    }

    @Test
    void aTimeColumnHoldsOutTheFutureEvenInReverseOrder() {
        Instant[] times = IntStream.range(0, ROWS)
                .mapToObj(row -> Instant.ofEpochSecond(-row))
                .toArray(Instant[]::new);
        Fit fit = fit(inputs().times("when", times).numbers("y", numbers(row -> -row)));
        assertThat(fit.timeOrdered()).isTrue();
        assertThat(fit.notes()).anyMatch(note -> note.contains("time order"));
        assertThat(given.get(1).targetStatistics().max(0)).isEqualTo(-400);
    }

    @Test
    void heldOutRowsDoNotLeakIntoImputation() {
        double[] gappy = numbers(row -> row == 0 ? Double.NaN : row < 1600 ? row % 2 : 1000);
        fit(
                Table.builder().numbers("a", gappy).numbers("b", b).numbers("y", y),
                Options.DEFAULT.withSplit(Options.Split.TIME));
        assertThat(given.get(1).input(0)[0]).isCloseTo(0.5, within(0.01));
    }

    @Test
    void countsWhatItSkipsAndImputes() {
        y[0] = y[1] = a[2] = a[3] = b[3] = Double.NaN;
        a[4] = -999;
        Fit fit = fit(
                inputs().numbers("y", y),
                Options.DEFAULT.withColumns(Columns.DEFAULT.withMissingCodes(List.of(-999.0))));
        assertThat(List.of(fit.rows(), fit.skipped(), fit.imputed())).containsExactly(1997, 3, 2);
        Prediction imputed = fit.model().predict(new double[] {-999, 0.5});
        assertThat(imputed.status()).isEqualTo(Status.IMPUTED);
        assertThat(imputed.value()).isCloseTo(6.5, within(0.1));
        assertThat(fit.model().predict(new double[] {Double.NaN, -999}).status())
                .isEqualTo(Status.REJECTED);
        assertThat(fit.model()
                        .predict(new double[] {Double.POSITIVE_INFINITY, 0})
                        .status())
                .isEqualTo(Status.REJECTED);
    }

    @Test
    void anUnknownLabelIsImputed() {
        String[] grade = IntStream.range(0, ROWS)
                .mapToObj(row -> row % 4 == 0 ? "high" : "low")
                .toArray(String[]::new);
        Model model = fit(Table.builder().labels("grade", grade).numbers("y", numbers(row -> row % 4 == 0 ? 9 : 1)))
                .model();
        List<Prediction> answers =
                model.predict(Table.builder().labels("GRADE", "HIGH", "new").build());
        assertThat(answers).extracting(Prediction::status).containsExactly(Status.OK, Status.IMPUTED);
        assertThat(answers.get(0).value()).isCloseTo(9, within(1e-6));
        assertThat(answers.get(1).value()).isCloseTo(3, within(1e-6));
    }

    @Test
    void aTargetThatRestsAtZeroIsNotPredictedBelowIt() {
        Model model = fit(inputs().numbers("y", numbers(row -> Math.max(0, a[row] - 0.5))))
                .model();
        Prediction night = model.predict(new double[] {0.01, 0.5});
        assertThat(List.of(night.value(), night.lower())).containsOnly(0.0);
        assertThat(night.upper()).isPositive();
    }

    @Test
    void boundsHoldPredictionsAndIntervals() {
        Options bounded = Options.DEFAULT.withColumns(Columns.DEFAULT.withBounds(5.5, 7));
        Prediction top = fit(inputs().numbers("y", y), bounded).model().predict(new double[] {0.99, 0.5});
        assertThat(List.of(top.value(), top.upper())).containsOnly(7.0);
    }

    @Test
    void classesGetLabelsAndProbabilities() {
        String[] side = Arrays.stream(a)
                .mapToObj(value -> value < 0.5 ? "left" : "right")
                .toArray(String[]::new);
        Fit fit = fit(inputs().labels("side", side));
        Prediction prediction = fit.model().predict(new double[] {0.9, 0.5});
        assertThat(prediction.label()).isEqualTo("right");
        assertThat(prediction.probabilities().get("right")).isGreaterThan(0.99);
        assertThat(fit.heldOut().get(0).model()).isLessThan(0.03);
        assertThat(fit.heldOut().get(0).mean()).isBetween(0.4, 0.6);
    }

    @Test
    void severalTargetsShareANetwork() {
        Fit fit = fit(inputs().numbers("y", y).numbers("z", numbers(row -> 2 * b[row])), Options.forTarget("y", "z"));
        assertThat(fit.model().predictAll(new double[] {0.5, 0.25}, 0.9).get(1).value())
                .isCloseTo(0.5, within(1e-6));
        assertThat(fit.notes()).noneMatch(note -> note.contains("simply the sum"));
    }

    @Test
    void saysWhenInputsAddUpToTheTarget() {
        Fit fit = fit(inputs().numbers("other", y).numbers("total", numbers(row -> a[row] + b[row])));
        assertThat(fit.notes()).anyMatch(note -> note.contains("'total' is simply the sum 'a' + 'b'."));
    }

    @Test
    void fitsAnyNumberOfRowsFromThree() {
        Table table = inputs().numbers("y", y).build();
        for (Options.Split split : Options.Split.values()) {
            for (int rows = 3; rows < 14; rows++) {
                Fit fit = fitter(Options.DEFAULT.withSplit(split)).fit(table.slice(0, rows), null);
                assertThat(fit.model().predict(new double[] {0.5, 0.5}).upper()).isFinite();
            }
        }
        assertThatThrownBy(() -> fitter(Options.DEFAULT).fit(table.slice(0, 1), null))
                .hasMessageContaining("only one usable row");
    }

    private Table.Builder inputs() {
        return Table.builder().numbers("a", a).numbers("b", b);
    }

    private Fit fit(Table.Builder table) {
        return fit(table, Options.DEFAULT);
    }

    private Fit fit(Table.Builder table, Options options) {
        return fitter(options).fit(table.build(), null);
    }

    private Fitter fitter(Options options) {
        Catalog catalog = new Catalog(List.of(new RecordingLinear()), List.of(), Kernels.portable());
        return new Fitter(StrategyTrainer.of(() -> catalog, options), options);
    }

    private static double[] numbers(IntToDoubleFunction cell) {
        return IntStream.range(0, ROWS).mapToDouble(cell).toArray();
    }

    private final class RecordingLinear implements BatchStrategy {
        @Override
        public String id() {
            return "auto";
        }

        @Override
        public String description() {
            return "";
        }

        @Override
        public List<Setting<?>> settings() {
            return List.of();
        }

        @Override
        public Network fit(Samples samples, Settings settings, Context context) {
            given.add(samples);
            return LinearBaseline.fit(samples, context.kernels());
        }
    }
}
