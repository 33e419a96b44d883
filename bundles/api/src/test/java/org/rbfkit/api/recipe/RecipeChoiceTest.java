package org.rbfkit.api.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.recipe.RecipeChoice.Use;
import org.rbfkit.model.UsageException;

class RecipeChoiceTest {
    private static final int ROWS = 40;

    private final Random random = new Random(1);
    private final Table logger = Table.builder()
            .times(
                    "stamp",
                    IntStream.range(0, ROWS).mapToObj(Instant::ofEpochSecond).toArray(Instant[]::new))
            .numbers("RECORD", numbers(row -> 5000 + row))
            .numbers("sample_id", numbers(row -> row * 17 % 41))
            .labels("site", labels(row -> "north"))
            .labels("note", labels(row -> "entry " + row))
            .numbers("spare", numbers(row -> Double.NaN))
            .numbers("setpoint", numbers(row -> 7))
            .labels("grade", labels(row -> row % 3 == 0 ? "b" : "a"))
            .numbers("flow", numbers(row -> random.nextDouble()))
            .numbers("quality", numbers(row -> row % 2))
            .build();

    @Test
    void leavesOutAndNamesWhatIsNoInput() {
        RecipeChoice choice = RecipeChoice.of(logger, Columns.DEFAULT, Use.TABLE);
        assertThat(choice.recipe().featureNames()).containsExactly("grade=a", "grade=b", "flow");
        assertThat(choice.recipe().targetNames()).containsExactly("quality");
        assertThat(choice.recipe().time()).isEqualTo("stamp");
        assertThat(String.join(" ", choice.notes()))
                .contains("'RECORD': record counter", "'sample_id': identifier", "'site': constant")
                .contains("'note': identifier", "'spare': empty", "'setpoint': constant", "'stamp': time");
    }

    @Test
    void aNamedColumnIsAnInputWhateverItLooksLike() {
        assertThat(recipe(logger, Columns.DEFAULT.withInputs(" record ", "stamp"))
                        .inputNames())
                .containsExactly("RECORD", "stamp");
    }

    @Test
    void aCounterOrClockIsTheInputWhenThereIsNoOther() {
        for (String name : new String[] {"x", "time"}) {
            Table curve = Table.builder()
                    .numbers(name, numbers(row -> row))
                    .numbers("y", numbers(Math::sqrt))
                    .build();
            assertThat(recipe(curve, Columns.DEFAULT).inputNames()).containsExactly(name);
            assertThat(recipe(curve, Columns.DEFAULT).time()).isNull();
        }
    }

    @Test
    void aSweptTemperatureIsNeitherCounterNorClock() {
        Table sweep = Table.builder()
                .numbers("T", numbers(row -> 20 + row))
                .numbers("p", numbers(row -> random.nextDouble()))
                .numbers("y", numbers(Math::sqrt))
                .build();
        assertThat(recipe(sweep, Columns.DEFAULT).inputNames()).containsExactly("T", "p");
    }

    @Test
    void aStreamKeepsWhatMayMoveLaterAndHasRoomForLabels() {
        Recipe recipe = RecipeChoice.of(logger, Columns.DEFAULT, Use.STREAM).recipe();
        assertThat(recipe.inputNames()).contains("spare", "setpoint", "grade").doesNotContain("RECORD", "note");
        assertThat(recipe.inputs().get(recipe.inputNames().indexOf("grade")).slots())
                .isGreaterThan(2);
    }

    @Test
    void namesDecideWhenAPipeHasBroughtOneRow() {
        Recipe recipe =
                RecipeChoice.of(logger.slice(0, 1), Columns.DEFAULT, Use.STREAM).recipe();
        assertThat(recipe.inputNames()).contains("flow").doesNotContain("RECORD", "sample_id", "stamp");
        assertThat(recipe.time()).isEqualTo("stamp");
    }

    @Test
    void textOrARequestMakesClasses() {
        assertThat(recipe(logger, Columns.DEFAULT.withTargets("grade")).classifies())
                .isTrue();
        assertThat(recipe(logger, Columns.DEFAULT).classifies()).isFalse();
        assertThat(recipe(logger, Columns.DEFAULT.withClasses())
                        .targets()
                        .get(0)
                        .levels())
                .containsExactly("0", "1");
    }

    @Test
    void refusesByName() {
        assertThatThrownBy(() -> recipe(logger, Columns.DEFAULT.withTargets("qualty")))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("did you mean 'quality'");
        assertThatThrownBy(() -> recipe(logger, Columns.DEFAULT.withTargets("grade", "quality")))
                .hasMessageContaining("'grade' holds classes");
        assertThatThrownBy(() -> recipe(logger, Columns.DEFAULT.withTargets("note")))
                .hasMessageContainingAll("'note'", "--target");
        assertThatThrownBy(
                        () -> recipe(logger, Columns.DEFAULT.withTargets("flow").withInputs("flow")))
                .hasMessageContaining("both an input and a target");
    }

    @Test
    void boundsMayBeOpenAtOneEnd() {
        assertThat(Bounds.parse("-1:2.5")).isEqualTo(new Bounds(-1, 2.5));
        assertThat(Bounds.parse("0:")).isEqualTo(new Bounds(0, Double.POSITIVE_INFINITY));
        assertThatThrownBy(() -> Bounds.parse("5")).hasMessageContaining("MIN:MAX");
        assertThatThrownBy(() -> Bounds.parse("5:1")).hasMessageContaining("less than");
    }

    private static Recipe recipe(Table table, Columns columns) {
        return RecipeChoice.of(table, columns, Use.TABLE).recipe();
    }

    private static double[] numbers(IntToDoubleFunction cell) {
        return IntStream.range(0, ROWS).mapToDouble(cell).toArray();
    }

    private static String[] labels(IntFunction<String> cell) {
        return IntStream.range(0, ROWS).mapToObj(cell).toArray(String[]::new);
    }
}
