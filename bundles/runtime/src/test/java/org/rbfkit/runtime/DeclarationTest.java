package org.rbfkit.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DeclarationTest {
    private static final Path FOLDER = Path.of("states");

    private static Declaration of(String key, Object value) {
        Map<String, Object> properties = new HashMap<>(Map.of("name", "plant", "service.pid", "p", "component.id", 1L));
        properties.put(key, value);
        return Declaration.of(properties, FOLDER);
    }

    @Test
    void listsAreTextOrArrays() {
        assertThat(of("inputs", "flow, temp").options().columns().inputs()).containsExactly("flow", "temp");
        assertThat(of("inputs", new String[] {"a,b", "c"}).options().columns().inputs())
                .containsExactly("a,b", "c");
    }

    @Test
    void settingsAreKeysOrAList() {
        assertThat(of("set.max-units", 20).options().settings()).isEqualTo(Map.of("max-units", "20"));
        assertThat(of("settings", List.of("eta=0.1")).options().settings()).isEqualTo(Map.of("eta", "0.1"));
    }

    @Test
    void aNameNeverBecomesAPath() {
        assertThat(of("name", "../a b").options().stateFile()).isEqualTo(FOLDER.resolve("..%2Fa+b.json"));
    }

    @Test
    void badKeysAndValuesAreRefusedByName() {
        assertThatThrownBy(() -> of("target", "y")).hasMessageContaining("did you mean targets");
        assertThatThrownBy(() -> of("queue.row", "5")).hasMessageContaining("queue.rows");
        assertThatThrownBy(() -> of("max-units", "5")).hasMessageContaining("set.max-units");
        assertThatThrownBy(() -> of("step", "often")).hasMessageContainingAll("step", "'often'");
        assertThatThrownBy(() -> of("paused", "yes")).hasMessageContaining("paused");
    }

    @Test
    void onlyStrategySettingsAndPauseChangeInPlace() {
        assertThat(of("strategy", "ran-ekf").opensAs(of("set.eta", "1"))).isTrue();
        assertThat(of("paused", true).opensAs(of("queue.rows", "5"))).isFalse();
    }
}
