package org.rbfkit.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static org.rbfkit.itests.cli.InProcess.csv;
import static org.rbfkit.itests.cli.InProcess.run;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where reports and exported sources are written, and where they are not. */
class ReportAndExportTest {
    private static final String ROWS = csv("x,y", 40, i -> i * 7 % 41 + "," + Math.abs(i * 7 % 41 - 20));

    @TempDir
    Path folder;

    private Path data;
    private Path model;
    private Path page;

    @BeforeEach
    void writeData() throws IOException {
        data = Files.writeString(folder.resolve("data.csv"), ROWS);
        model = folder.resolve("model.json");
        page = folder.resolve("page.html");
    }

    @Test
    void aReportChangesNoOutputAndHidesTheFolder() {
        for (String command : new String[] {"fit", "stream"}) {
            assertThat(run(command, data, "--strategy", "ran-ekf", "--report", page)
                            .ok()
                            .out())
                    .isEqualTo(run(command, data, "--strategy", "ran-ekf").out());
            assertThat(page)
                    .content(StandardCharsets.UTF_8)
                    .contains("y in data.csv · rbfkit " + command, "data-plot")
                    .doesNotContain(folder.toString());
        }
    }

    @Test
    void aReportReplacesNeitherDataNorModel() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.html"), data);
        assertThat(run("fit", data, "--report", link).err()).contains("would overwrite the input");
        assertThat(run("forecast", data, "--horizon", 1, "--report", data).err())
                .contains("would overwrite the input");
        assertThat(run("fit", data, "-o", model, "--report", model).err()).contains("would overwrite the model");
        assertThat(run("stream", data, "--state", model, "--report", model).err())
                .contains("would overwrite the model");
        assertThat(run("simulate", model, data, "--report", model).err()).contains("would overwrite the model");
        assertThat(data).hasContent(ROWS);
        assertThat(model).doesNotExist();
    }

    @Test
    void neitherReplacesAnotherModelsState() {
        Path state = folder.resolve("state.json");
        run("stream", data, "--strategy", "ran-lms", "--state", state).ok();
        String learned = contentOf(state.toFile());
        run("fit", data, "--strategy", "rols", "-o", model).ok();
        assertThat(run("export", model, "-o", state).err()).contains("holds a streamed state");
        assertThat(run("fit", data, "--report", state).err()).contains("holds a streamed state");
        assertThat(contentOf(state.toFile())).isEqualTo(learned);
    }

    @Test
    void aBadPathIsRefusedBeforeAnyWork() {
        assertThat(run("paper", "--report", folder).err())
                .contains("is a folder")
                .doesNotContain("Running");
        assertThat(run("fit", "absent.csv", "--report", folder.resolve("no/page.html"))
                        .err())
                .contains("there is no folder");
    }

    @Test
    void exportNamesItsFunctionAfterTheFile() {
        Path source = folder.resolve("Feed pump.c");
        run("fit", data, "--strategy", "rols", "-o", model).ok();
        run("export", model, "--to", "c", "-o", source).ok();
        assertThat(source).content().contains("feed_pump_predict(", "FEED_PUMP_IN_X");
        assertThat(run("export", model, "--name", "feed_pump").out()).isEqualTo(contentOf(source.toFile()));
        assertThat(run("export", model, "-o", model).err()).contains("would overwrite the input");
        assertThat(run("export", model, "--to", "rust").err()).contains("'rust'");
    }
}
