package org.rbfkit.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.api.series.Lags;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.api.series.TimeStep;
import org.rbfkit.api.series.Transform;
import org.rbfkit.report.page.Bars;
import org.rbfkit.report.page.Page;

class TargetLogTest {
    private static final Recipe PLAIN = Recipe.of(List.of("x"), List.of("y"));

    private static Table ramp(int rows) {
        return Table.builder()
                .numbers("y", IntStream.range(0, rows).asDoubleStream().toArray())
                .build();
    }

    private static TargetLog log(Recipe recipe, Table table, IntFunction<Prediction> answer) {
        TargetLog log = new TargetLog(recipe, 0, table.names(), 0.9);
        for (int row = 0; row < table.rows(); row++) {
            log.add(row + 1, table.row(row), answer.apply(row));
        }
        return log;
    }

    private static Prediction offByTwo(int row) {
        return Prediction.of(Status.OK, row + 2, row - 1 + 2 * (row % 2), row + 5);
    }

    private static List<String> errors(TargetLog log) {
        return log.verdict().bars().get(0).rows().stream().map(Bars.Bar::figure).toList();
    }

    @Test
    void theBaselinesKnowOnlyEarlierRows() {
        // The mean of 0 .. n-1 misses n by (n+1)/2: by 1, 1.5 and 2 here.
        assertThat(errors(log(PLAIN, ramp(4), TargetLogTest::offByTwo))).containsExactly("2", "1", "1.555");
    }

    @Test
    void theLastValueIsAsOldAsTheHorizon() {
        SeriesRecipe series = new SeriesRecipe(
                List.of(Lags.range("y", 1, 1)),
                List.of(),
                Transform.NONE,
                List.of(),
                0,
                TimeStep.ROWS,
                List.of(),
                7,
                false,
                List.of());
        assertThat(errors(log(PLAIN.withSeries(series), ramp(50), TargetLogTest::offByTwo)))
                .startsWith("2", "7");
    }

    @Test
    void rowsOfAnEarlierRunAreNotScored() {
        TargetLog log = log(PLAIN, ramp(30), row -> row < 20 ? Prediction.of(Status.SEEN, 99, 98, 100) : offByTwo(row));
        assertThat(log.verdict().detail()).contains("on all 10 scored rows is 2.");
    }

    @Test
    void classesAreScoredByWrongLabels() {
        Recipe recipe = new Recipe(PLAIN.inputs(), List.of(Variable.category("y", List.of("a"), 4)), null);
        Table table = Table.builder().labels("y", "a", "a", "b", null, "a", "a").build();
        Prediction b = new Prediction(Status.OK, 1, Double.NaN, Double.NaN, "b", Map.of(), null);
        assertThat(errors(log(recipe, table, row -> b))).containsExactly("75.0%", "50.0%", "25.0%");
    }

    @Test
    void aMillionRowsAreAllScoredAndMakeASmallPage() {
        TargetLog log = log(PLAIN, ramp(1_000_001), TargetLogTest::offByTwo);
        Page page = new Page("stream", "y").verdict(log.verdict()).section("rows", log.predictions());
        log.addCoverage(page);
        assertThat(page.html())
                .contains("on all 1000000 scored rows is 2.", "50.0% of y")
                .hasSizeLessThan(200_000);
    }

    @Property(tries = 50, seed = "1")
    void aSampleIsBoundedAndEvenAndHasBothEnds(@ForAll @IntRange(min = 3, max = 20_000) int count) {
        Sampler<Integer> sampler = new Sampler<>();
        IntStream.range(0, count).forEach(sampler::add);
        List<Integer> items = sampler.items();
        assertThat(items).startsWith(0).endsWith(count - 1).doesNotHaveDuplicates();
        assertThat(items).hasSizeBetween(Math.min(count, Trace.MOST_POINTS / 2), Trace.MOST_POINTS);
        assertThat(items.subList(0, items.size() - 1))
                .isEqualTo(IntStream.range(0, items.size() - 1)
                        .mapToObj(i -> i * items.get(1))
                        .toList());
    }
}
