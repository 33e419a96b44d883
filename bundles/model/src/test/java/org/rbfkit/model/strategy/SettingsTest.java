package org.rbfkit.model.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.model.UsageException;

class SettingsTest {
    private static final Setting<Integer> UNITS = Setting.whole("units", 10, 1, 1000, "");
    private static final Setting<OptionalDouble> LAMBDA = Setting.numberOr("lambda", "evidence", 0, 1e9, "");

    @Test
    void givenValuesStandOverTheDefaults() {
        Settings settings = settings(Map.of("units", " 1e2 "));
        assertThat(settings.get(UNITS)).isEqualTo(100);
        assertThat(settings.get(LAMBDA)).isEmpty();
        assertThat(settings(Map.of("lambda", "0.5")).get(LAMBDA)).hasValue(0.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "1001", "2.5", "NaN", "Infinity", "", "1,5", "5d", "1e999999"})
    void aBadValueIsRefusedWithItsRange(String text) {
        assertThatThrownBy(() -> settings(Map.of("units", text)))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("units must be a whole number from 1 to 1000");
    }

    @Test
    void anUnknownNameIsRefusedWithTheKnownOnes() {
        assertThatThrownBy(() -> settings(Map.of("unit", "5"))).hasMessageContainingAll("'unit'", "units, lambda");
    }

    private static Settings settings(Map<String, String> given) {
        return Settings.of("demo", List.of(UNITS, LAMBDA), given);
    }
}
