package org.rbfkit.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.rbfkit.model.Samples;

/** Writes rows as files, with the columns x1, x2, ... and y, to six decimals. */
final class DataFiles {
    private DataFiles() {}

    static List<String> names(Samples rows) {
        return IntStream.rangeClosed(1, rows.inputs() + 1)
                .mapToObj(column -> column > rows.inputs() ? "y" : "x" + column)
                .toList();
    }

    static Path csv(String name, Samples rows) throws IOException {
        return text(name, String.join(",", names(rows)), ",", rows);
    }

    /** A head, and then a line for each row. */
    static Path text(String name, String head, String separator, Samples rows) throws IOException {
        Path file = Processes.file(name);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(head + "\n");
            for (int row = 0; row < rows.rows(); row++) {
                out.write(Arrays.stream(Friedman.joined(rows, row))
                        .mapToObj(value -> BigDecimal.valueOf(Math.round(value * 1e6), 6).toPlainString())
                        .collect(Collectors.joining(separator, "", "\n")));
            }
        }
        return file;
    }
}
