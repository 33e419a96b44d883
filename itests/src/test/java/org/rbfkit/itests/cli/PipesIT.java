package org.rbfkit.itests.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.rbfkit.itests.cli.InProcess.csv;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rbfkit.itests.Command;

/** What only a real process shows: pipes and the heap. */
class PipesIT {
    @TempDir
    static Path folder;

    @BeforeAll
    static void fit() {
        String data = csv("x,y", 30, i -> i * 7 % 11 + "," + i % 3);
        InProcess.piping(data, "fit", "-", "--strategy", "rols", "-o", folder.resolve("model.json"))
                .ok();
    }

    @Test
    void eachRowIsAnsweredBeforeTheNextComesAndAClosedPipeEndsQuietly() throws Exception {
        Process process = Command.in(folder).start("predict", "model.json", "-");
        try (OutputStream in = process.getOutputStream()) {
            try (BufferedReader out = process.inputReader(UTF_8)) {
                send(in, "x\n1\n");
                assertThat(out.readLine()).startsWith("prediction");
                assertThat(out.readLine()).endsWith(",ok");
                send(in, "oops\n");
                assertThat(out.readLine()).isEqualTo(",,,rejected");
            }
            send(in, "2\n");
            assertThat(process.waitFor()).isZero();
            assertThat(process.errorReader(UTF_8).lines())
                    .singleElement()
                    .asString()
                    .contains("line 3");
        } finally {
            process.destroyForcibly();
        }
    }

    private static void send(OutputStream in, String text) throws IOException {
        in.write(text.getBytes(UTF_8));
        in.flush();
    }

    @Test
    @Tag("slow")
    void aMillionRowsFitIn512MegabytesAndArePredictedIn128() throws Exception {
        Random random = new Random(1);
        try (Writer out = Files.newBufferedWriter(folder.resolve("big.csv"))) {
            out.write("a,b,c,d,e,f,g,h,i,j,y\n");
            for (int row = 0; row < 1_000_000; row++) {
                int[] x = random.ints(10, 0, 10_000).toArray();
                for (int value : x) {
                    out.write(value + ",");
                }
                out.write(Math.sin(x[0] / 3000.0) + x[1] / 1e4 + "\n");
            }
        }
        assertThat(withHeap(512)
                        .run("fit", "big.csv", "-o", "big.json", "--json")
                        .ok()
                        .out())
                .contains("\"rows\" : 1000000");
        assertThat(withHeap(128)
                        .run("predict", "big.json", "big.csv")
                        .ok()
                        .out()
                        .lines()
                        .count())
                .isEqualTo(1_000_001);
        Command.Result refused = withHeap(64).run("fit", "big.csv");
        assertThat(refused.exit()).isOne();
        assertThat(refused.err()).contains("does not fit in memory").hasLineCount(1);
    }

    private static Command withHeap(int megabytes) {
        return Command.in(folder).env("RBFKIT_JAVA_OPTS", "-Xmx" + megabytes + "m");
    }
}
