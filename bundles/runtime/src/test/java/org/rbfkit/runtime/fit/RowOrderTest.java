package org.rbfkit.runtime.fit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.model.Samples;

@ParameterizedClass
@ValueSource(ints = {100, 1000, 10_000})
class RowOrderTest {
    private final int count;
    private final Random random = new Random(1);

    RowOrderTest(int count) {
        this.count = count;
    }

    @Test
    void aPlantsLogIsInTimeOrder() {
        double[] flow = drifting();
        double[] heat = drifting();
        assertThat(looksLikeTime(rows(i -> new double[] {flow[i], heat[i], flow[i] + heat[i]})))
                .isTrue();
    }

    @Test
    void soItIsBesideARisingMeter() {
        double[] flow = drifting();
        double[] heat = drifting();
        assertThat(looksLikeTime(rows(i -> new double[] {0.7 * i, flow[i], heat[i], flow[i] + heat[i]})))
                .isTrue();
    }

    @Test
    void independentRowsAreNot() {
        assertThat(looksLikeTime(correlated())).isFalse();
    }

    @Test
    void norIsATableSortedByAnyColumn() {
        for (int column = 0; column < 4; column++) {
            int key = column;
            double[][] rows = correlated();
            Arrays.sort(rows, Comparator.comparingDouble(row -> row[key]));
            assertThat(looksLikeTime(rows)).as("sorted by %d", key).isFalse();
        }
    }

    @Test
    void norACalibrationCurveWithJitterAndADerivedColumn() {
        assertThat(looksLikeTime(rows(i -> {
                    double x = (count - i + random.nextGaussian()) / count;
                    return new double[] {x, Math.sin(6 * x)};
                })))
                .isFalse();
        assertThat(looksLikeTime(rows(i -> {
                    double x = 2.0 * i / count - 1;
                    return new double[] {x, x * x, Math.sin(6 * x)};
                })))
                .isFalse();
    }

    @Test
    void norAGrid() {
        int side = (int) Math.sqrt(count);
        assertThat(looksLikeTime(rows(i -> {
                    int outer = i / side;
                    return new double[] {outer, i % side, outer + Math.sqrt(i % side)};
                })))
                .isFalse();
    }

    private double[][] correlated() {
        return rows(i -> {
            double x = random.nextGaussian();
            return new double[] {
                x, x + 0.3 * random.nextGaussian(), 0.5 * random.nextGaussian() - x, 2 * x + random.nextGaussian()
            };
        });
    }

    private double[] drifting() {
        double[] values = new double[count];
        for (int i = 1; i < count; i++) {
            values[i] = 0.9 * values[i - 1] + random.nextGaussian();
        }
        return values;
    }

    private double[][] rows(IntFunction<double[]> row) {
        return IntStream.range(0, count).mapToObj(row).toArray(double[][]::new);
    }

    /** The last number of each row is its target. */
    private static boolean looksLikeTime(double[][] rows) {
        int last = rows[0].length - 1;
        return RowOrder.looksLikeTime(Samples.of(
                Arrays.stream(rows).map(row -> Arrays.copyOf(row, last)).toArray(double[][]::new),
                Arrays.stream(rows).mapToDouble(row -> row[last]).toArray()));
    }
}
