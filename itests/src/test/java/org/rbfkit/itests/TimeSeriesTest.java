package org.rbfkit.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.series.SeriesFit;
import org.rbfkit.series.SeriesScore.Point;
import org.rbfkit.series.Simulation;
import org.rbfkit.series.TimeSeries;

class TimeSeriesTest {
    private final TimeSeries series = new TimeSeries(Rbf.create());

    private static Table table(double[] y) {
        return Table.builder().numbers("y", y).build();
    }

    /** A saturating lag with a dead time of five steps, measured with noise of deviation 0.05. */
    private static Table plant(int rows, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[] u = new double[rows];
        double[] y = new double[rows];
        double state = 0;
        for (int k = 1; k < rows; k++) {
            u[k] = k % 6 == 0 ? random.nextDouble(-1, 1) : u[k - 1];
            state = 0.8 * state + 0.4 * Math.tanh(3 * u[Math.max(0, k - 5)]);
            y[k] = state + 0.05 * random.nextGaussian();
        }
        return Table.builder().numbers("u", u).numbers("y", y).build();
    }

    private static double[] walk(int rows) {
        SplittableRandom random = new SplittableRandom(3);
        double[] y = new double[rows];
        Arrays.setAll(y, k -> k == 0 ? 0 : y[k - 1] + random.nextGaussian());
        return y;
    }

    @Test
    void aNonlinearPlantRunsFreelyNearItsNoiseOnAnyNumberOfThreads() {
        Options options = Options.DEFAULT.with("effort", 0.3);
        SeriesFit fit = series.fit(plant(600, 1), plant(600, 2), options, SeriesOptions.DEFAULT);
        assertThat(fit.test().get(0).multiStep().model())
                .isLessThan(0.075)
                .isLessThan(fit.test().get(0).multiStep().linear() / 2);

        Simulation run = series.simulate(fit.model(), plant(600, 3), OptionalInt.of(20), 0.9);
        long inside = run.steps().stream()
                .filter(step -> step.prediction().lower() <= step.measured().get(0)
                        && step.measured().get(0) <= step.prediction().upper())
                .count();
        assertThat(inside / 580.0).isBetween(0.8, 0.99);
        assertThat(series.fit(plant(600, 1), options.withExecutor(ForkJoinPool.commonPool()), SeriesOptions.DEFAULT)
                        .model()
                        .network())
                .isEqualTo(fit.model().network());
    }

    @Test
    void aChaoticMapEarnsItsUnits() {
        double[] y = new double[300];
        Arrays.setAll(y, k -> k == 0 ? 0.3 : 3.9 * y[k - 1] * (1 - y[k - 1]));
        double[] forecast = series.forecast(Arrays.copyOf(y, 297), 3).values();
        assertThat(forecast).containsExactly(Arrays.copyOfRange(y, 297, 300), within(0.01));
    }

    @Test
    void aRandomWalkGetsNoUnitsAndIntervalsThatGrowWithTheRootOfTheSteps() {
        var forecast = series.forecast(walk(800), 16);
        List<Double> widths = forecast.steps().stream()
                .map(step -> step.prediction().upper() - step.prediction().lower())
                .toList();
        assertThat(forecast.model().network().units()).isZero();
        assertThat(widths.get(0)).isBetween(2.7, 3.9);
        assertThat(widths.get(15) / widths.get(0)).isBetween(2.8, 5.5);
    }

    @Test
    void heldOutRowsReachNeitherScalingNorSelection() {
        double[] y = walk(300);
        double[] changed = y.clone();
        Arrays.fill(changed, 290, 300, 1e6);
        assertThat(earlyPoints(changed)).isNotEmpty().isEqualTo(earlyPoints(y));
    }

    private List<Point> earlyPoints(double[] y) {
        return series.fit(table(y), Options.DEFAULT, SeriesOptions.forHorizon(5)).heldOut().get(0).points().stream()
                .filter(point -> point.time() <= 290)
                .toList();
    }
}
