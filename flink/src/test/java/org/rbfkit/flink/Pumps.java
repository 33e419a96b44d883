package org.rbfkit.flink;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.rbfkit.cli.Cli;

/** A fleet's log with a category, gaps and bad rows, and what the command line makes of it. */
final class Pumps {
    static final int KEYS = 12;
    static final int ROWS = 150 * KEYS;

    private Pumps() {}

    /** Writes the first rows. */
    static Path write(Path file, int rows) throws IOException {
        Random random = new Random(1);
        List<String> lines = new ArrayList<>(List.of("time,pump,flow,grade,power"));
        for (int row = 0; row < rows; row++) {
            double flow = random.nextDouble();
            int grade = random.nextInt(3);
            lines.add(String.join(
                    ",",
                    Instant.ofEpochSecond(1_700_000_000L + 60L * (row / KEYS)).toString(),
                    row == 1300 ? "" : "0" + row % KEYS,
                    row == 1400 ? "oops" : row % 101 == 100 ? "" : Double.toString(flow),
                    "g" + grade,
                    row % 53 == 52 ? "" : Double.toString(Math.sin(6 * flow + row % KEYS) + grade)));
        }
        return Files.write(file, lines);
    }

    /** The output of {@code stream --key}, without its header. */
    static List<String> streamed(Path file, String... options) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] args = Stream.concat(Stream.of("stream", file.toString(), "--key=pump"), Stream.of(options))
                .toArray(String[]::new);
        assertThat(new Cli(InputStream.nullInputStream(), out, err).applyAsInt(args))
                .as(err.toString(UTF_8))
                .isZero();
        return out.toString(UTF_8).lines().skip(1).toList();
    }
}
