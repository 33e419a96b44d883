package org.rbfkit.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SamplesTest {
    @Property(tries = 40, seed = "1")
    void aSplitSharesOutEveryRowOnce(@ForAll @IntRange(min = 2, max = 60) int rows, @ForAll long seed) {
        Samples.Split split = numbered(rows).split(0.25, seed);
        double[] both = Arrays.stream(new double[][] {
                    split.training().target(0), split.validation().target(0)
                })
                .flatMapToDouble(Arrays::stream)
                .sorted()
                .toArray();
        assertThat(both).isEqualTo(numbered(rows).target(0));
    }

    @Property(tries = 40, seed = "2")
    void rowsInTimeOrderAreJudgedByLaterOnes(@ForAll @IntRange(min = 2, max = 60) int rows) {
        Samples.Split split = numbered(rows).withTimeOrder(true).split(0.25, 1);
        assertThat(split.training().targetStatistics().max(0))
                .isLessThan(split.validation().targetStatistics().min(0));
    }

    @Test
    void statisticsStayAccurateFarFromZero() {
        Statistics statistics = new Statistics(1);
        IntStream.range(0, 1001).forEach(i -> statistics.add(new double[] {1.7e12 + i}));
        assertThat(statistics.mean(0)).isCloseTo(1.7e12 + 500, within(1e-2));
        assertThat(statistics.deviation(0)).isCloseTo(Math.sqrt((1001.0 * 1001 - 1) / 12), within(1e-3));
    }

    @Test
    void namesARowThatIsNotFinite() {
        assertThatThrownBy(() -> Samples.of(new double[][] {{1}, {Double.NaN}}, new double[2]))
                .hasMessageContainingAll("Row 1", "NaN");
    }

    private static Samples numbered(int rows) {
        return Samples.of(
                new double[rows][1], IntStream.range(0, rows).asDoubleStream().toArray());
    }
}
