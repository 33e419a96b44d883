package org.rbfkit.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens the report of every command in a browser. */
@Tag("slow")
class ReportsIT {
    private static final String MARKUP = "</script><u id=x>&amp;";
    private static final String AS_TEXT = "&lt;/script&gt;&lt;u id=x&gt;&amp;amp;";

    @TempDir
    Path folder;

    private static String csv(String header, int rows, IntFunction<String> row) {
        return IntStream.range(0, rows).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
    }

    private Path file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "rows", ".csv"), text);
    }

    /** The body of a command's report, which must have drawn every chart without a word on the console. */
    private String report(Object... arguments) throws Exception {
        List<Object> all = new ArrayList<>(List.of(arguments));
        all.addAll(List.of("--report", "report.html"));
        Command.in(folder).run(all.toArray()).ok();
        return open();
    }

    private String open() throws Exception {
        Path page = folder.resolve("report.html");
        assertThat(Files.size(page)).isLessThan(400_000);
        Browser.View view = Browser.open(page);
        assertThat(view.console()).isEmpty();
        String body =
                view.dom().substring(view.dom().indexOf("<body>"), view.dom().indexOf("<footer>"));
        assertThat(body.split("<canvas ")).hasSizeGreaterThan(1).hasSameSizeAs(body.split(" data-plot="));
        return body.replaceAll("=\"[^\"]*\"", "");
    }

    @Test
    void theBrowserDoesReportErrors() throws Exception {
        Path page = Files.writeString(folder.resolve("broken.html"), "<script>undefinedFunction()</script>");
        assertThat(Browser.open(page).console()).singleElement().asString().contains("undefinedFunction");
    }

    @Test
    void fitShowsTheVerdictTheInputsAndTheSearch() throws Exception {
        assertThat(report("fit", "example:mackey-glass", "--strategy", "ga-rols", "--set", "population=10"))
                .containsSubsequence(
                        "Beats every baseline", "90% interval", "Residuals", "Importance", "Response", "ρ = ");
    }

    @Test
    void namesAndLabelsStayText() throws Exception {
        Path data = file(csv(
                MARKUP + "1," + MARKUP + "2," + MARKUP,
                120,
                i -> i * 7 % 23 + "," + MARKUP + i % 3 + "," + MARKUP + (i * 7 % 23 > 11)));
        assertThat(report("fit", data, "--strategy", "rols"))
                .contains("True against predicted classes", AS_TEXT + "1", AS_TEXT + "true")
                .doesNotContain("<u ");
        assertThat(report("stream", data))
                .contains("commonest class", AS_TEXT + "true")
                .doesNotContain("<u ");
    }

    @Test
    void extremeAndConstantNumbersAreDrawn() throws Exception {
        Path data = file(csv(
                "t,tiny,huge,flat",
                60,
                i -> (1_700_000_000_000L + i * 7 % 61) + "," + i * 5 % 13 + "e-30," + (i * 7 % 61 + i * 5 % 13)
                        + "e60,5"));
        assertThat(report("fit", data, "--inputs", "t,tiny", "--target", "huge,flat", "--strategy", "rols"))
                .contains("huge: ", "flat: Level");
    }

    @Test
    void streamMarksASwap() throws Exception {
        IntFunction<String> row = i -> i * 7 % 23 + "," + Math.sin(i * 7 % 23 / 4.0);
        Command.in(folder)
                .run("stream", file(csv("x,y", 100, row)), "--state", "s.json", "--strategy", "ran-lms")
                .ok();
        assertThat(report("stream", file(csv("x,y", 300, row)), "--state", "s.json", "--strategy", "ran-ekf"))
                .contains("on all 200 scored rows", "Size of the network", "The latest rows");
        assertThat(folder.resolve("report.html"))
                .content(StandardCharsets.UTF_8)
                .contains("[101]", "ran-lms → ran-ekf");
    }

    @Test
    void aStreamThatIsStoppedStillReports() throws Exception {
        Process process = Command.in(folder).start("stream", "-", "--report", "report.html");
        try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
            process.getOutputStream()
                    .write(csv("x,y", 50, i -> i % 7 + "," + i % 7 * 2).getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
            assertThat(out.lines().limit(51).count()).isEqualTo(51);
            process.toHandle().destroy();
            process.waitFor();
        } finally {
            process.destroyForcibly();
        }
        assertThat(open()).contains("scored rows");
    }

    @Test
    void forecastShowsTheFanAndTheErrorByHorizon() throws Exception {
        assertThat(report("forecast", "example:co2", "--horizon", 24, "--level", 0.8))
                .containsSubsequence(
                        "seasonal naive", "The next 24 steps", "50% interval", "80% interval", "Error by horizon");
    }

    @Test
    void aPlantIsFittedSimulatedAndForecast() throws Exception {
        Path data = file(csv("u,y", 200, i -> Math.sin(i / 3.0) + "," + Math.tanh(Math.sin((i - 1) / 3.0))));
        assertThat(report("fit", data, "--lags", "y:1 u:0-1", "--strategy", "rols", "-o", "m.json"))
                .contains("in a free run on later rows");
        assertThat(report("simulate", "m.json", data)).contains("Beats every baseline", "Within the 90% interval");
        assertThat(report("forecast", data, "--model", "m.json", "--horizon", 1))
                .contains("not scored here");
    }

    @Test
    void paperRedrawsTheFiguresOfBothPapers() throws Exception {
        assertThat(report("paper", "--seeds", 1))
                .containsSubsequence(
                        "published results are reproduced", "1992: ", "Figure 5", "1995: ", "ρ = ", "Sunspots");
    }
}
