package org.rbfkit.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.zip.GZIPOutputStream;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.NumberColumn;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.data.TimeColumn;

/** Reads text both ways, and shows what was read in a form that is easy to compare. */
final class Reading {
    static final String SOURCE = "data.csv";

    private Reading() {}

    static Table table(String text) {
        return table(text, ReadOptions.builder());
    }

    static Table table(String text, ReadOptions.Builder options) {
        return table(text.getBytes(UTF_8), options);
    }

    static Table table(byte[] bytes, ReadOptions.Builder options) {
        return DataReader.create().table(new ByteArrayInputStream(bytes), SOURCE, options.build());
    }

    static RowSource rows(String text) {
        return rows(text.getBytes(UTF_8), ReadOptions.builder());
    }

    static RowSource rows(byte[] bytes, ReadOptions.Builder options) {
        return DataReader.create().rows(neverPausing(bytes), SOURCE, options.build());
    }

    private static InputStream neverPausing(byte[] bytes) {
        return new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int available() {
                return Math.max(1, super.available());
            }
        };
    }

    /** The names and then each row, with | between cells, _ for a missing cell and ! for a bad one. */
    static List<String> shown(RowSource source) {
        List<String> lines = new ArrayList<>(List.of(String.join("|", source.names())));
        for (Row row = source.next(); row != null; row = source.next()) {
            List<String> cells = new ArrayList<>();
            for (int column = 0; column < source.fields().size(); column++) {
                cells.add(shown(source, row, column));
            }
            lines.add(String.join("|", cells));
        }
        return lines;
    }

    private static String shown(RowSource source, Row row, int column) {
        try {
            return switch (source.fields().get(column).kind()) {
                case NUMBER -> Double.isNaN(row.number(column)) ? "_" : NumberColumn.spell(row.number(column));
                case LABEL -> row.text(column) == null ? "_" : "'" + row.text(column) + "'";
                case TIME ->
                    row.time(column) == TimeColumn.MISSING
                            ? "_"
                            : Instant.ofEpochMilli(row.time(column)).toString();
            };
        } catch (BadRowException e) {
            return "!";
        }
    }

    /** What a table and a stream both make of a text. */
    static List<String> both(String text, ReadOptions.Builder options) {
        List<String> whole = shown(table(text, options).asRows());
        assertThat(shown(rows(text.getBytes(UTF_8), options))).as("as a stream").isEqualTo(whole);
        return whole;
    }

    static List<String> both(String text) {
        return both(text, ReadOptions.builder());
    }

    /** A header and numbered rows. */
    static String lines(String header, int count, IntFunction<String> row) {
        StringBuilder text = new StringBuilder(header).append('\n');
        for (int i = 0; i < count; i++) {
            text.append(row.apply(i)).append('\n');
        }
        return text.toString();
    }

    static byte[] gzip(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
        return packed.toByteArray();
    }
}
