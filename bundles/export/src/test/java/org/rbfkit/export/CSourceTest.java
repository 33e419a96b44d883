package org.rbfkit.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.rbfkit.api.Model;
import org.rbfkit.api.experience.Experience;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.api.series.Cycle;
import org.rbfkit.api.series.Lags;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.api.series.TimeStep;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;

/** What needs no compiler. */
class CSourceTest {
    private static final Model PLAIN = Models.random(Recipe.of(List.of("x"), List.of("y")), 2);

    @Property(tries = 300, seed = "1")
    void anyTextIsInert(@ForAll String text) {
        assertThat(CText.remark(text)).matches("([ -~&&[^*?\"\\\\]]|\\\\[0-3][0-7]{2})*");
        assertThat(new CText("m").constant("in", text)).matches("M_IN(_[A-Z0-9]+)*");
    }

    @Test
    void constantsAreReadableAndDistinct() {
        CText text = new CText("pump");
        assertThat(List.of("Débit (m³/h)", "a b", "A-B", "a b 2", "温度").stream().map(name -> text.constant("in", name)))
                .containsExactly("PUMP_IN_DEBIT_M3_H", "PUMP_IN_A_B", "PUMP_IN_A_B_2", "PUMP_IN_A_B_2_2", "PUMP_IN");
    }

    @Test
    void aFileSuggestsTheName() {
        assertThat(CSource.nameFor(Path.of("out", "Feed pump.c"))).isEqualTo("feed_pump");
        assertThat(CSource.nameFor(Path.of("2024.c"))).isEqualTo("model");
        assertThatThrownBy(() -> CSource.of(PLAIN, "a;b"))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("'a;b'");
    }

    @Test
    void aLabelThatNoStringHoldsIsRefusedByName() {
        for (String label : List.of("a\0b", "x".repeat(5000))) {
            Recipe recipe = new Recipe(
                    List.of(Variable.category("grade", List.of(label), 1)), List.of(Variable.number("y")), null);
            assertThatThrownBy(() -> CSource.of(Models.random(recipe, 1), "m"))
                    .isInstanceOf(RbfException.class)
                    .hasMessageContaining("of 'grade'");
        }
    }

    @Test
    void theCalendarIsRefusedByName() {
        List<Lags> lags = List.of(Lags.range("y", 1, 2));
        SeriesRecipe series =
                SeriesRecipe.of(lags, TimeStep.of(Duration.ofHours(1))).withLags(lags, List.of(Cycle.DAY_OF_WEEK));
        assertThatThrownBy(() -> CSource.of(Models.random(PLAIN.recipe().withSeries(series), 1), "m"))
                .hasMessageContaining("calendar inputs (Tuesday");
    }

    @Test
    void weightsThatCancelAreNoted() {
        NetworkDraft draft = PLAIN.network().toDraft();
        draft.setWeight(0, 0, 1e9);
        draft.setWeight(1, 0, -1e9);
        Model wild =
                new Model(PLAIN.recipe(), draft.toNetwork(), PLAIN.experience(), PLAIN.provenance(), PLAIN.kernels());
        assertThat(CSource.of(wild, "m").notes()).singleElement().asString().contains("nearly cancel");
        assertThat(CSource.of(PLAIN, "m").notes()).isEmpty();
    }

    @Test
    void aModelOfNoRowsIsRefused() {
        Model empty =
                new Model(PLAIN.recipe(), PLAIN.network(), Experience.none(1, 1), PLAIN.provenance(), PLAIN.kernels());
        assertThatThrownBy(() -> CSource.of(empty, "m")).hasMessageContaining("learned no rows");
    }
}
