package org.rbfkit.api.series;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LagWindowTest {
    private static final TimeStep UNIT = new TimeStep(TimeStep.Unit.NUMBER, 1, null);

    private static Layout layout(SeriesOptions options) {
        return new Layout(options.recipe(List.of("u"), List.of("y"), UNIT), List.of("u"), List.of("y"));
    }

    /** The input is ten times the time, the target its square, and the model always says -1. */
    private static void take(LagWindow window, double time) {
        window.advance(time, new double[] {10 * time}, any -> new double[] {-1});
        window.measure(0, new double[] {time * time});
    }

    @Test
    void noLagPairsValuesAcrossAGap() {
        LagWindow window = new LagWindow(layout(SeriesOptions.DEFAULT.withLags("y:1,3 u:0-1")), 0);
        List<Integer> taught = new ArrayList<>();
        for (int t : new int[] {1, 2, 3, 4, 6, 7, 8, 9, 5000, 5001, 5002, 5003}) {
            take(window, t);
            LagWindow.Example example = window.example(0);
            if (example != null) {
                taught.add(t);
                assertThat(example.features())
                        .containsExactly((t - 1) * (t - 1), (t - 3) * (t - 3), 10 * t, 10 * (t - 1));
            }
        }
        assertThat(taught).containsExactly(4, 7, 9, 5003);
    }

    @Test
    void aGapIsFilledByTheModelAndByTheLastInput() {
        LagWindow window = new LagWindow(layout(SeriesOptions.DEFAULT.withLags("y:1-2 u:1")), 0);
        take(window, 2);
        take(window, 4);
        assertThat(window.features(0)).containsExactly(-1, 4, 20);
        assertThat(window.isImputed(0)).isTrue();
    }

    @Test
    void differencesApplyToLagsAndOutputsAlike() {
        LagWindow window =
                new LagWindow(layout(SeriesOptions.DEFAULT.withLags("y:1").withDifferences(1, 4)), 0);
        IntStream.rangeClosed(1, 7).forEach(t -> take(window, t));
        assertThat(window.example(0).features()).containsExactly(8, 70);
        assertThat(window.example(0).outputs()[0] + window.base(0)).isEqualTo(49);
    }

    @Test
    void aLateTargetMeetsTheInputsOfItsOwnStepAfterTheStateWasSaved() {
        Layout layout = layout(SeriesOptions.DEFAULT.withLags("u:0-1"));
        LagWindow before = new LagWindow(layout, 5);
        IntStream.rangeClosed(1, 20).forEach(t -> before.advance(t, new double[] {t}, any -> new double[] {NaN}));
        LagWindow window = LagWindow.fromArray(layout, 5, before.toArray());
        int back = (int) -window.stepsTo(16);
        window.measure(back, new double[] {7});
        assertThat(window.example(back).features()).containsExactly(16, 15);
        assertThat(window.holds(9)).isFalse();
    }

    @Test
    void aCopyHoldsTheLatestStepsWhereverTheRingStands() {
        Layout layout = layout(SeriesOptions.DEFAULT.withLags("y:1,3 u:0-1"));
        LagWindow window = new LagWindow(layout, 2);
        for (int t = 1; t < 30; t++) {
            LagWindow copy = window.copy();
            double[] whole = window.toArray();
            double[] copied = copy.toArray();
            int stepNumbers = 5 * Math.min(t - 1, layout.depth() + 1);
            assertThat(copied).hasSize(3 + stepNumbers);
            assertThat(Arrays.copyOfRange(copied, 3, copied.length))
                    .containsExactly(Arrays.copyOfRange(whole, whole.length - stepNumbers, whole.length));
            for (LagWindow each : List.of(window, copy)) {
                each.advance(t, new double[] {t}, any -> new double[] {-1});
                each.measure(0, new double[] {t % 4 == 0 ? NaN : t * t});
            }
            assertThat(copy.features(0)).containsExactly(window.features(0));
            assertThat(copy.unmeasuredSteps()).isEqualTo(window.unmeasuredSteps());
        }
    }

    @Test
    void aDirectForecastReadsOnlyWhatIsKnownAtItsOrigin() {
        SeriesOptions direct = SeriesOptions.forHorizon(6).withMethod(SeriesOptions.Method.DIRECT);
        Layout layout = layout(direct.withLags("y:1-3,24 u:0").withFuture("u"));
        assertThat(IntStream.range(0, 5).map(j -> layout.back(j, 1))).containsExactly(2, 3, 4, 24, 0);
        assertThat(IntStream.range(0, 5).map(j -> layout.back(j, 5))).containsExactly(6, 7, 8, 24, 0);
    }
}
