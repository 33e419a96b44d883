package org.rbfkit.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rbfkit.itests.cli.InProcess.csv;
import static org.rbfkit.itests.cli.InProcess.piping;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rbfkit.api.Model;
import org.rbfkit.api.Rbf;

class PredictTest {
    private static final String CURVE = csv("x,y", 50, i -> i * 7 % 50 / 10.0 + "," + Math.sin(i * 7 % 50 / 10.0));

    @TempDir
    Path folder;

    private Path fit(String data, String... options) {
        Path model = folder.resolve("model.json");
        List<Object> arguments = new ArrayList<>(List.of("fit", "-", "--strategy", "rols", "-o", model));
        arguments.addAll(List.of(options));
        piping(data, arguments.toArray()).ok();
        return model;
    }

    @Test
    void theDigitsReadBackAsTheLibrarysOwnPredictions() {
        Path file = fit(CURVE);
        InProcess run =
                piping("x\n0.25\n3.3\n", "predict", file, "-", "--level", 0.5).ok();
        Model model = Rbf.create().load(file);
        assertThat(run.out()).startsWith("prediction,lower,upper,status\n");
        assertThat(run.err()).isEmpty();
        assertThat(run.column("prediction").stream().map(Double::valueOf))
                .containsExactly(model.value(new double[] {0.25}), model.value(new double[] {3.3}));
        assertThat(Double.valueOf(run.column("upper").get(1)))
                .isEqualTo(model.predictAll(new double[] {3.3}, 0.5).get(0).upper());
        piping("x\n1\n", "predict", file, "-", "--level", 90).fails(2, "between 0 and 1");
    }

    @Test
    void aLongFileKeepsItsOrderAcrossBatches() throws IOException {
        int rows = 3 * 8192 + 5;
        Path file = fit(CURVE);
        Path data = Files.writeString(folder.resolve("long.csv"), csv("x", rows, i -> i / 5000.0 + ""));
        Model model = Rbf.create().load(file);
        assertThat(piping("", "predict", file, data).ok().column("prediction").stream()
                        .map(Double::valueOf)
                        .toList())
                .isEqualTo(IntStream.range(0, rows)
                        .mapToObj(i -> model.value(new double[] {i / 5000.0}))
                        .toList());
    }

    @Test
    void everyRowKeepsItsPlaceAndIsCounted() {
        Path model =
                fit(csv("x,kind,y", 60, i -> i * 7 % 20 + "," + "ab".charAt(i % 2) + "," + i % 5), "--missing", "-1");
        String rows = " KIND ,extra,X\na,0,3\nb,0,\nnew,0,3\na,0,-1.0\n,0,NA\na,0,oops\na,0\nb,0,999\n";
        InProcess run = piping(rows, "predict", model, "-").ok();
        assertThat(run.column("status"))
                .containsExactly("ok", "imputed", "imputed", "imputed", "rejected", "rejected", "rejected", "outside");
        assertThat(run.out()).contains("\n,,,rejected\n");
        assertThat(run.err())
                .contains(
                        "line 6: the row has no inputs", "line 7: 'oops' in column 'X'", "line 8: the row has 2 cells")
                .contains("3 imputed", "3 rejected", "unseen category in 1 row");
        piping("x,knd\n1,a\n", "predict", model, "-").fails(1, "no column 'kind'; did you mean 'knd'?");
    }

    @Test
    void aCodeThatTheModelLearnedAsDataStaysData() {
        String data = csv("x,y", 60, i -> (i % 10 == 0 ? -999 : i * 7 % 23) + "," + i % 4);
        assertThat(piping(data, "predict", fit(data, "--keep-codes"), "-").column("status"))
                .containsOnly("ok");
        assertThat(piping("x\n-999\n", "predict", fit(data), "-").column("status"))
                .containsOnly("rejected");
    }

    @Test
    void severalTargetsPrefixTheirColumns() {
        Path model = fit(csv("x,a,b", 30, i -> i * 7 % 13 + "," + i % 3 + "," + i % 4), "--target", "a,b");
        assertThat(piping("x\n1\n", "predict", model, "-").ok().out())
                .startsWith("a_prediction,a_lower,a_upper,a_status,b_prediction,b_lower,b_upper,b_status\n");
    }

    @Test
    void labelsCannotActAsFormulasAndNumbersAreNotEscaped() {
        List<String> labels = List.of("=1+1", "@sum", "-1", "+a", "-2+3");
        Path model = fit(csv("x,y", 100, i -> i * 3 % 5 + "," + labels.get(i * 3 % 5)));
        InProcess run = piping("x\n0\n1\n2\n3\n4\n", "predict", model, "-").ok();
        assertThat(run.column("prediction")).containsExactly("'=1+1", "'@sum", "-1", "'+a", "'-2+3");
        assertThat(run.column("p_@sum").get(1))
                .isEqualTo(run.column("probability").get(1));
    }

    @Test
    void aNumericClassKeepsItsSpelling() {
        Path model = fit(csv("x,y", 40, i -> i * 7 % 10 + "," + (i * 7 % 10 < 5 ? "-1" : "01")), "--classify");
        assertThat(piping("x\n1\n8\n", "predict", model, "-").column("prediction"))
                .containsExactly("-1", "01");
    }

    @Test
    void theTimeColumnIsPassedOn() {
        Path model = fit(csv("day,x,y", 28, i -> "2024-02-" + (i + 1) + "," + i * 5 % 7 + "," + i % 3));
        assertThat(piping("x,day\n1,01/03/2024\n", "predict", model, "-").ok().column("time"))
                .containsExactly("01/03/2024");
    }
}
