package org.rbfkit.datasets.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.rbfkit.api.data.Table;

class ExamplesTest {
    @Test
    void everyNameGivesATable() {
        assertThat(Examples.names())
                .allSatisfy(name -> assertThat(Examples.table(name).rows()).isGreaterThanOrEqualTo(200));
    }

    @Test
    void anUnknownNameListsTheKnownOnes() {
        assertThatThrownBy(() -> Examples.table("iris")).hasMessageContainingAll("iris", "sunspots");
    }

    @Test
    void theRecordsLineUpWithTheirDates() {
        Table sunspots = Examples.table("sunspots");
        assertThat(sunspots.row(257).text(0)).isEqualTo("1957");
        assertThat(sunspots.row(257).number(1)).isEqualTo(190.2);
        Table co2 = Examples.table("co2");
        assertThat(co2.row(co2.rows() - 1).text(0)).isEqualTo("2001-12");
        assertThat(co2.row(co2.rows() - 1).number(1)).isCloseTo(371, within(0.1));
    }

    @Test
    void mackeyGlassSolvesItsEquation() {
        double[] s = Generators.mackeyGlass(500, 3);
        for (int t = 17; t < s.length - 2; t++) {
            double slope = (8 * (s[t + 1] - s[t - 1]) - (s[t + 2] - s[t - 2])) / 12;
            double delayed = s[t - 17];
            assertThat(slope).isCloseTo(0.2 * delayed / (1 + Math.pow(delayed, 10)) - 0.1 * s[t], within(2e-4));
        }
    }

    @Test
    void noiseHasTheVarianceAskedFor() {
        double[] noise = Generators.withNoise(new double[20_000], 0.02, 1);
        assertThat(Arrays.stream(noise).map(e -> e * e).sum() / noise.length).isCloseTo(0.02, within(0.001));
    }
}
