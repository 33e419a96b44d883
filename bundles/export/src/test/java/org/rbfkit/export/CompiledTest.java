package org.rbfkit.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.api.Model;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Predictor;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.recipe.Bounds;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.api.series.Lags;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.api.series.TimeStep;
import org.rbfkit.api.series.Transform;

/** Compiles exported models, and compares their answers with the library's. */
@Tag("slow")
class CompiledTest {
    private static final int ROWS = 500;
    private static final double NONE = Double.NaN;
    private static final List<Status> STATUSES =
            List.of(Status.OK, Status.IMPUTED, Status.OUTSIDE, Status.REJECTED, Status.WARMING_UP);
    private static final List<String> ODD = List.of(
            "*/ int x; /*",
            "??/",
            "back\\",
            "line\nend\r#error",
            "int",
            "INT",
            "温度",
            Character.toString(0x202e),
            "\"q\"",
            "%s{{name}}",
            "1",
            "-1",
            "DBL_MAX",
            "é7",
            "x".repeat(200),
            "x".repeat(201));
    private static final List<Variable> INPUTS = List.of(
            Variable.number("flow").withMissingCodes(List.of(-9.0, -2.0)),
            Variable.category("grade", List.of("a", "ab", "b"), 5),
            Variable.number("temp"));
    private static final Variable Y = Variable.number("y").withMissingCodes(List.of(99.0));
    private static final Variable Z = Variable.number("z").withBounds(new Bounds(-0.1, 0.4));

    /** Reads rows of three inputs and two targets, and prints each one's status, class and outputs. */
    private static final String MAIN = """
            #include <stdio.h>
            #include "m.c"
            int main(void) {
                double in[5], out[M_OUTPUTS] = {0};
                int i, likeliest = 0;
                m_status status;
                for (;;) {
                    for (i = 0; i < 5; i++) if (scanf("%lf", &in[i]) != 1) return 0;
                    CALL;
                    printf("%d %d", (int) status, likeliest);
                    for (i = 0; i < M_OUTPUTS; i++) printf(" %.17g", out[i]);
                    printf("\\n");
                }
            }
            """;

    private static final String PREDICT = "status = m_predict(in, out)";
    private static final String STEP = "static m_state s; status = m_predict(&s, in, out);"
            + " if (status != M_STATUS_REJECTED) m_measure(&s, in + 3)";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 60})
    void numbersAgree(int units) throws Exception {
        assertThat(agree(Models.random(new Recipe(INPUTS, List.of(Y, Z), null), units), PREDICT))
                .containsAll(STATUSES.subList(0, 4));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20})
    void classesAgree(int units) throws Exception {
        Recipe recipe = new Recipe(INPUTS, List.of(Variable.category("kind", List.of("x", "y", "z"), 6)), null);
        assertThat(agree(Models.random(recipe, units), "status = m_classify(in, &likeliest, out)"))
                .containsAll(STATUSES.subList(0, 4));
    }

    @Test
    void fastMathematicsChangesNoAnswer() throws Exception {
        Model model = Models.random(new Recipe(INPUTS, List.of(Y), null), 10);
        assertThat(agree(model, PREDICT, "-ffast-math")).contains(Status.OK, Status.IMPUTED);
    }

    @ParameterizedTest
    @EnumSource
    void lagsAgree(Transform transform) throws Exception {
        List<Lags> lags = List.of(
                Lags.range("y", 1, 2), Lags.range("z", 1, 1), Lags.range("temp", 0, 1), Lags.range("grade", 0, 0));
        SeriesRecipe series = SeriesRecipe.of(lags, TimeStep.ROWS).withScale(transform, List.of());
        assertThat(agree(Models.random(new Recipe(INPUTS, List.of(Y, Z), null, series), 5), STEP))
                .contains(Status.IMPUTED, Status.REJECTED, Status.WARMING_UP);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDifferencedSeriesWithNoInputsAgrees(boolean direct) throws Exception {
        List<Lags> lags = List.of(new Lags("y", List.of(1, 3)));
        SeriesRecipe series = new SeriesRecipe(
                lags, List.of(), Transform.NONE, List.of(1, 4), 4, TimeStep.ROWS, List.of(), 3, direct, List.of());
        Model model = Models.random(new Recipe(List.of(), List.of(Y), null, series), 3);
        assertThat(agree(model, STEP.replace("in, out", "out")))
                .contains(Status.OUTSIDE, Status.IMPUTED, Status.WARMING_UP);
    }

    @Test
    void oddNamesAndLabelsStayText() throws Exception {
        List<Variable> inputs = new ArrayList<>(List.of(Variable.category("??)", ODD, ODD.size())));
        ODD.forEach(name -> inputs.add(Variable.number(name)));
        Model model = Models.random(new Recipe(inputs, List.of(Variable.category("/*", ODD, ODD.size())), null), 3);
        CSource.of(model, "m").write(folder.resolve("m.c"));
        String main = """
                #include <stdio.h>
                #include "m.c"
                int main(void) {
                    for (int i = 0; i < M_OUTPUTS; i++) {
                        for (const char *c = m_classes[i]; *c; c++) printf("%02x", (unsigned char) *c);
                        printf(" %d\\n", m_code(0, m_classes[i]));
                    }
                    return m_code(0, "in") >= 0 || m_code(0, "ints") >= 0 || m_code(1, "int") != M_UNKNOWN;
                }
                """;
        assertThat(new Program(folder).output(main, "").lines())
                .containsExactlyElementsOf(ODD.stream()
                        .map(label -> HexFormat.of().formatHex(label.getBytes(StandardCharsets.UTF_8)) + " "
                                + ODD.indexOf(label))
                        .toList());
    }

    @Test
    void twoModelsShareAProgramAndNeedNoLibrary() throws Exception {
        Model model = Models.random(new Recipe(INPUTS, List.of(Y), null), 5);
        CSource.of(model, "one").write(folder.resolve("one.c"));
        CSource.of(model, "two").write(folder.resolve("two.c"));
        Program program = new Program(folder);
        program.compile("-ffreestanding", "-nostdlib", "-static", "-Wl,-e,one_predict", "one.c", "-o", "bare");
        String main = """
                #include <stdio.h>
                #include "one.c"
                #define TWO_DECLARATIONS_ONLY
                #include "two.c"
                int main(void) {
                    double in[ONE_INPUTS], one[ONE_OUTPUTS] = {0}, two[TWO_OUTPUTS];
                    in[ONE_IN_FLOW] = 0.5;
                    in[ONE_IN_GRADE] = ONE_IS_GRADE_AB;
                    in[ONE_IN_TEMP] = ONE_MISSING;
                    if (one_predict(in, one) != ONE_STATUS_IMPUTED || two_predict(in, two) != TWO_STATUS_IMPUTED) return 1;
                    printf("%.17g\\n%.17g\\n", one[ONE_OUT_Y], two[TWO_OUT_Y]);
                    return 0;
                }
                """;
        double expected = model.value(new double[] {0.5, 0, 1, 0, 0, 0, NONE});
        assertThat(program.output(main, "", "two.c").lines().map(Double::valueOf))
                .hasSize(2)
                .allSatisfy(value -> assertThat(value).isCloseTo(expected, within(1e-12)));
    }

    /** Requires the same answers to random rows, and gives their statuses. */
    private List<Status> agree(Model model, String call, String... flags) throws Exception {
        SplittableRandom random = new SplittableRandom(1);
        double[] flow = numbers(random, NONE, -9, -2, 1e101, 40);
        double[] grade =
                random.ints(ROWS, -2, 3).mapToDouble(i -> i == -2 ? NONE : i).toArray();
        double[] temp = numbers(random, NONE, NONE, -9, Double.POSITIVE_INFINITY, -1);
        double[] y = numbers(random, NONE, 99, 0, -1, 7);
        double[] z = numbers(random, NONE, 2);
        String[] labels = Arrays.stream(grade)
                .mapToObj(code -> Double.isNaN(code)
                        ? null
                        : code < 0 ? "new" : INPUTS.get(1).levels().get((int) code))
                .toArray(String[]::new);
        Table table = Table.builder()
                .numbers("flow", flow)
                .labels("grade", labels)
                .numbers("temp", temp)
                .numbers("y", y)
                .numbers("z", z)
                .build();
        String input = IntStream.range(0, ROWS)
                .mapToObj(row -> flow[row] + " " + grade[row] + " " + temp[row] + " " + y[row] + " " + z[row] + "\n")
                .collect(Collectors.joining());

        CSource.of(model, "m").write(folder.resolve("m.c"));
        List<String> lines = new Program(folder)
                .output(MAIN.replace("CALL", call), input, flags)
                .lines()
                .toList();
        Predictor predictor = model.predictor(table.names(), "rows", Model.DEFAULT_LEVEL);
        List<Status> statuses = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            List<Prediction> expected = predictor.predict(table.row(row));
            assertSame(
                    model,
                    expected,
                    Arrays.stream(lines.get(row).split(" "))
                            .mapToDouble(Double::parseDouble)
                            .toArray());
            statuses.add(expected.get(0).status());
        }
        return statuses;
    }

    private static void assertSame(Model model, List<Prediction> expected, double[] line) {
        Prediction first = expected.get(0);
        assertThat(STATUSES.get((int) line[0])).isEqualTo(first.status());
        if (!first.hasValue()) {
            return;
        }
        double[] values = expected.stream().mapToDouble(Prediction::value).toArray();
        if (model.recipe().classifies()) {
            assertThat(model.recipe().targets().get(0).levels().get((int) line[1]))
                    .isEqualTo(first.label());
            values = first.probabilities().values().stream().mapToDouble(p -> p).toArray();
        }
        double spread = model.experience().targets().deviation(0);
        assertThat(Arrays.copyOfRange(line, 2, line.length)).containsExactly(values, within(1e-9 * spread));
    }

    private static double[] numbers(SplittableRandom random, double... odd) {
        return IntStream.range(0, ROWS)
                .mapToDouble(row -> random.nextInt(3) == 0 ? odd[random.nextInt(odd.length)] : random.nextDouble())
                .toArray();
    }
}
