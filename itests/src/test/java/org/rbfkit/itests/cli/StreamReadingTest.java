package org.rbfkit.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rbfkit.itests.cli.InProcess.csv;
import static org.rbfkit.itests.cli.InProcess.piping;
import static org.rbfkit.itests.cli.InProcess.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How {@code stream} takes untidy rows. */
class StreamReadingTest {
    private static final String CLEAN = csv("a,b,y", 60, i -> i * 7 % 19 + ".5," + i * 3 % 7 + "," + i * 7 % 19 % 5);

    private static InProcess stream(String rows) {
        return piping(rows, "stream", "-", "--strategy", "ran-ekf").ok();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"oops,1,2", "1,2,oops", "1,2", "1,2,3,4", "1,inf,2", "1e999,1,2", "\"1,2,3", ",,2", "noise"})
    void aBadRowIsNamedKeepsItsPlaceAndChangesNothing(String bad) {
        List<String> lines = new ArrayList<>(CLEAN.lines().toList());
        lines.add(30, bad);
        InProcess run = stream(String.join("\n", lines));
        List<String> out = new ArrayList<>(run.out().lines().toList());
        assertThat(out.remove(30)).isEqualTo(",,,rejected");
        assertThat(out).isEqualTo(stream(CLEAN).out().lines().toList());
        assertThat(run.err()).contains("line 31");
    }

    @Test
    void aEuropeanExportStreamsLikeTheCleanFile() {
        String export =
                "Title\r\n" + CLEAN.replace(',', ';').replace('.', ',').replace("\n", ";\r\n") + "Total;1;2\r\n";
        assertThat(stream(export).out()).isEqualTo(stream(CLEAN).out());
    }

    @Test
    void theStateCannotOverwriteTheData(@TempDir Path folder) throws IOException {
        Path data = Files.writeString(folder.resolve("data.csv"), CLEAN);
        run("stream", data, "--state", data).fails(2, "would overwrite the input");
        assertThat(data).hasContent(CLEAN);
    }

    @Test
    void fitReplacesAStreamedStateOnlyByForce(@TempDir Path folder) {
        Path state = folder.resolve("state.json");
        piping(CLEAN, "stream", "-", "--strategy", "ran-ekf", "--state", state).ok();
        piping(CLEAN, "fit", "-", "--strategy", "rols", "-o", state).fails(1, "--force");
        piping(CLEAN, "fit", "-", "--strategy", "rols", "-o", state, "--force").ok();
        assertThat(run("inspect", state).out()).contains("by rols");
    }
}
