package org.rbfkit.itests.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rbfkit.api.FleetState;
import org.rbfkit.api.Rbf;
import org.rbfkit.itests.Command;

/** {@code stream --key} as a process: signals, and the end of the heap. */
class FleetIT {
    @TempDir
    Path folder;

    @Test
    void answersBeforeItWaitsAndSavesWhenItIsStopped() throws IOException, InterruptedException {
        Process stream =
                Command.in(folder).start("stream", "-", "--key=pump", "--state=s.json", "--checkpoint-rows=1000");
        try {
            stream.getOutputStream().write(rows(3, 10).getBytes(UTF_8));
            stream.getOutputStream().flush();
            BufferedReader answers = stream.inputReader(UTF_8);
            assertThat(answers.lines().limit(31)).hasSize(31);
            stream.toHandle().destroy();
            assertThat(stream.waitFor()).isEqualTo(143);
        } finally {
            stream.destroyForcibly();
        }
        assertThat(savedKeys()).isEqualTo(3);
    }

    @Test
    @Tag("slow")
    void aFullHeapIsRefusedAndWhatWasLearnedIsSaved() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("rows.csv"), rows(50_000, 1));
        var run = Command.in(folder)
                .env("RBFKIT_JAVA_OPTS", "-Xmx64m")
                .run("stream", "rows.csv", "--key=pump", "--strategy=ran-ekf", "--state=s.json");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("fill the heap", "-Xmx");
        assertThat(run.out().lines().count() - 1).isPositive().isEqualTo(savedKeys());
    }

    private int savedKeys() {
        return Rbf.create().readFleet(folder.resolve("s.json"), FleetState::keys);
    }

    private static String rows(int keys, int each) {
        Random random = new Random(1);
        StringBuilder csv = new StringBuilder("pump,x,y\n");
        for (int row = 0; row < keys * each; row++) {
            csv.append("p" + row % keys + "," + random.nextDouble() + "," + random.nextDouble() + "\n");
        }
        return csv.toString();
    }
}
