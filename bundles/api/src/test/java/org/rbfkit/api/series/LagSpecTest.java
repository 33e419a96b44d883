package org.rbfkit.api.series;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.model.UsageException;

class LagSpecTest {
    @ParameterizedTest
    @ValueSource(strings = {"y:1-3,24 u:0-4", "y:1-3,24,u:0-4", "y:24,3,1-2;u:0-4", " y : 1 - 3, 24 ; u: 0-2 3-4 "})
    void columnsMayBePartedInAnyUsualWay(String text) {
        assertThat(LagSpec.parse(text).columns())
                .containsExactly(new Lags("y", List.of(1, 2, 3, 24)), Lags.range("u", 0, 4));
    }

    @Test
    void namesMayHoldSpacesColonsAndDigits() {
        assertThat(LagSpec.parse("flow rate, m3/h:0-1 TIC:a:2,2:7;3 in:1").names())
                .containsExactly("flow rate, m3/h", "TIC:a", "2", "3 in");
    }

    @Test
    void bareLagsAreThoseOfTheTargetAndOtherInputsGiveTheirLatestKnownValue() {
        SeriesOptions options = SeriesOptions.DEFAULT.withLags("1-2");
        assertThat(options.recipe(List.of("u"), List.of("y"), TimeStep.ROWS).lags())
                .hasToString("[y:1-2, u:0]");
        assertThat(options.withHorizon(3)
                        .recipe(List.of("u"), List.of("y"), TimeStep.ROWS)
                        .lags())
                .hasToString("[y:1-2, u:1]");
    }

    @Test
    void aTargetCannotReadItself() {
        assertThatThrownBy(() -> SeriesOptions.DEFAULT.withLags("y:0-2").recipe(List.of(), List.of("y"), TimeStep.ROWS))
                .hasMessageContaining("start at 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "", "y", "y:", ":1", "y:-1", "y:1-", "y:3-1", "y:1.5", "y:1 u", "y:1,,2", "auto y", "1,;u:0", "1;:1:0"
            })
    void malformedSpecsAreRefused(String text) {
        assertThatThrownBy(() -> LagSpec.parse(text)).isInstanceOf(UsageException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"y:100001", "y:1-99999999999999999999", "y:1-2001", "a:1-1500 b:1-1500"})
    void limitsAreNamed(String text) {
        assertThatThrownBy(() -> LagSpec.parse(text)).hasMessageContaining("limit");
    }

    @Test
    void anyTextIsRefusedOrReadsBackFromItsPrintedForm() {
        List<String> pieces = List.of("y", "u", ":", ":", ",", ";", "-", " ", "1", "2", "0", "30", "99999", "٣", "\n");
        SplittableRandom random = new SplittableRandom(1);
        int read = 0;
        for (int trial = 0; trial < 20_000; trial++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(12), 0, pieces.size()).forEach(i -> text.append(pieces.get(i)));
            LagSpec spec;
            try {
                spec = LagSpec.parse(text.toString());
            } catch (UsageException refused) {
                continue;
            }
            assertThat(LagSpec.parse(spec.toString())).as(text.toString()).isEqualTo(spec);
            read++;
        }
        assertThat(read).isGreaterThan(500);
    }
}
