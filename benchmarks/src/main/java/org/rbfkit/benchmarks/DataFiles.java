package org.rbfkit.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.rbfkit.model.Samples;

/** Writes rows as files, with the columns x1, x2, ... and y, to six decimals. */
final class DataFiles {
    static final List<String> FORMATS = List.of("csv", "txt", "arff", "xlsx");

    private DataFiles() {}

    /** A file in one of the {@link #FORMATS}. */
    static Path write(String format, Samples rows) throws IOException {
        String name = "rows." + format;
        String attributes = names(rows).stream()
                .map(column -> "@attribute " + column + " numeric\n")
                .collect(Collectors.joining());
        return switch (format) {
            case "txt" -> text(name, String.join(" ", names(rows)), " ", rows);
            case "arff" -> text(name, "@relation rows\n" + attributes + "@data", ",", rows);
            case "xlsx" -> workbook(name, rows);
            default -> csv(name, rows);
        };
    }

    static List<String> names(Samples rows) {
        return IntStream.rangeClosed(1, rows.inputs() + 1)
                .mapToObj(column -> column > rows.inputs() ? "y" : "x" + column)
                .toList();
    }

    static Path csv(String name, Samples rows) throws IOException {
        return text(name, String.join(",", names(rows)), ",", rows);
    }

    private static Path workbook(String name, Samples rows) throws IOException {
        Path file = Processes.file(name);
        try (OutputStream out = Files.newOutputStream(file);
                Workbook workbook = new Workbook(out, "rbfkit", "1.0")) {
            Worksheet sheet = workbook.newWorksheet("rows");
            for (int column = 0; column <= rows.inputs(); column++) {
                sheet.value(0, column, names(rows).get(column));
                for (int row = 0; row < rows.rows(); row++) {
                    sheet.value(row + 1, column, rounded(Friedman.joined(rows, row)[column]));
                }
            }
        }
        return file;
    }

    private static BigDecimal rounded(double value) {
        return BigDecimal.valueOf(Math.round(value * 1e6), 6);
    }

    /** A head, and then a line for each row. */
    private static Path text(String name, String head, String separator, Samples rows) throws IOException {
        Path file = Processes.file(name);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(head + "\n");
            for (int row = 0; row < rows.rows(); row++) {
                out.write(Arrays.stream(Friedman.joined(rows, row))
                        .mapToObj(value -> rounded(value).toPlainString())
                        .collect(Collectors.joining(separator, "", "\n")));
            }
        }
        return file;
    }
}
