package org.rbfkit.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.rbfkit.api.data.Kind;
import org.rbfkit.api.data.NumberColumn;
import org.rbfkit.model.RbfException;

class DialectsPropertyTest {
    @Property(tries = 300, seed = "1", shrinking = ShrinkingMode.OFF)
    void aRandomTableInARandomDialectReadsBack(@ForAll long seed) {
        Written file = new Written(new Random(seed));
        assertThat(Reading.shown(
                        Reading.table(file.bytes(), ReadOptions.builder()).asRows()))
                .as(file.text::toString)
                .isEqualTo(file.expected);
        assertThat(Reading.shown(Reading.rows(file.bytes(), ReadOptions.builder())))
                .as(file.text::toString)
                .isEqualTo(file.expected);
    }

    @Property(tries = 300, seed = "2", shrinking = ShrinkingMode.OFF)
    void aDamagedFileIsReadOrRefusedByName(@ForAll long seed) {
        Random random = new Random(seed);
        String arff = """
                @relation r
                @attribute 'a b' {x,y}
                @attribute t date 'yyyy-MM'
                @attribute n real
                @data
                x,2024-01,1
                {0 y, 2 3}
                """;
        StringBuilder text = random.nextInt(4) == 0 ? new StringBuilder(arff) : new Written(random).text;
        String symbols = "\"',;\t \n\r#%{}@.-:/e09aZ\\\0";
        for (int edits = 1 + random.nextInt(12); edits > 0 && !text.isEmpty(); edits--) {
            int at = random.nextInt(Math.min(text.length(), 10 + random.nextInt(300)));
            int end = random.nextInt(20) == 0 ? text.length() : at + random.nextInt(3);
            text.replace(at, end, String.valueOf(symbols.charAt(random.nextInt(symbols.length()))));
        }
        byte[] bytes = text.toString().getBytes(UTF_8);
        assertReadOrRefused(
                () -> Reading.shown(Reading.table(bytes, ReadOptions.builder()).asRows()));
        assertReadOrRefused(() -> Reading.shown(Reading.rows(bytes, ReadOptions.builder())));
    }

    private static void assertReadOrRefused(Supplier<List<String>> reading) {
        try {
            assertThat(reading.get()).hasSizeGreaterThan(1);
        } catch (RbfException e) {
            assertThat(e).hasMessageStartingWith(Reading.SOURCE);
        }
    }

    /** A random table, as text in a random dialect and as {@link Reading#shown} should show it. */
    private static final class Written {
        private static final List<String> LABELS =
                List.of("low", "très haut", "a,b", "c;d", "say \"hi\"", "two\nlines", "高", "=1+1");
        private static final List<String> TIMES = List.of(
                "uuuu-MM-dd'T'HH:mm:ss", "dd.MM.uuuu HH:mm", "M/d/uuuu h:mm a", "dd/MM/uuuu HH:mm", "d MMM uuuu HH:mm");

        final StringBuilder text = new StringBuilder();
        final List<String> expected = new ArrayList<>();
        private final Random random;
        private final String separator;
        private final String lineEnd;
        private final String trailer;
        private final boolean spaces;
        private final boolean decimalComma;
        private final boolean quoteAll;
        private final boolean packed;
        private final DateTimeFormatter times;
        private final List<Kind> kinds = new ArrayList<>(List.of(Kind.NUMBER));

        Written(Random random) {
            this.random = random;
            separator = pick(List.of(",", ", ", ";", "\t", "|", " ", "   "));
            spaces = separator.isBlank() && !separator.equals("\t");
            lineEnd = pick(List.of("\n", "\r\n", "\r"));
            trailer = random.nextInt(4) == 0 ? separator : "";
            decimalComma = random.nextBoolean();
            quoteAll = random.nextInt(5) == 0;
            packed = random.nextInt(5) == 0;
            times = DateTimeFormatter.ofPattern(pick(TIMES), Locale.US);
            for (int more = 1 + random.nextInt(5); more > 0; more--) {
                kinds.add(random.nextInt(kinds.size() + 1), pick(List.of(Kind.NUMBER, Kind.LABEL, Kind.TIME)));
            }
            writeTop();
            for (int row = 0, rows = 6 + random.nextInt(20); row < rows; row++) {
                writeRow(row);
            }
            text.append(pick(List.of("", lineEnd, "Finished" + lineEnd, separator.repeat(kinds.size() - 1))));
        }

        byte[] bytes() {
            byte[] bytes = text.toString().getBytes(UTF_8);
            return packed ? Reading.gzip(bytes) : bytes;
        }

        private <T> T pick(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }

        private void writeTop() {
            boolean header = random.nextInt(4) > 0;
            text.append(pick(List.of("", "\uFEFF")));
            text.append(pick(List.of("", "Report" + lineEnd + lineEnd, "# 2 sites, see: notes; v3.1" + lineEnd)));
            List<String> names = new ArrayList<>();
            for (int column = 1; column <= kinds.size(); column++) {
                names.add(header ? pick(List.of("x", "Temp °C ", "flow, net ")) + column : "" + column);
            }
            expected.add(String.join("|", names));
            if (header) {
                writeLine(names);
                if (random.nextInt(4) == 0) {
                    writeLine(kinds.stream()
                            .map(kind -> pick(List.of("[m]", "kg", "%")))
                            .toList());
                }
            }
        }

        private void writeRow(int row) {
            List<String> cells = new ArrayList<>();
            List<String> shown = new ArrayList<>();
            for (Kind kind : kinds) {
                if (row > 2 && random.nextInt(10) == 0) {
                    cells.add(pick(List.of(spaces || cells.isEmpty() ? "NA" : "", "NaN", "?", "null", "#N/A")));
                    shown.add("_");
                } else if (kind == Kind.NUMBER) {
                    BigDecimal value =
                            BigDecimal.valueOf(random.nextInt(2_000_000) - 1_000_000, row == 0 ? 2 : random.nextInt(9));
                    cells.add(decimalComma ? value.toString().replace('.', ',') : value.toString());
                    shown.add(NumberColumn.spell(Double.parseDouble(value.toString())));
                } else if (kind == Kind.LABEL) {
                    String label = pick(spaces ? LABELS.subList(0, 4) : LABELS);
                    cells.add(label);
                    shown.add("'" + label + "'");
                } else {
                    LocalDateTime time = LocalDateTime.of(2023, 12, 30, 0, 0).plusMinutes(500L * row);
                    cells.add(times.format(time));
                    shown.add(time.toInstant(ZoneOffset.UTC).toString());
                }
            }
            writeLine(cells);
            expected.add(String.join("|", shown));
            text.append(random.nextInt(20) == 0 ? lineEnd : "");
        }

        private void writeLine(List<String> cells) {
            List<String> written = new ArrayList<>();
            for (String cell : cells) {
                boolean quoted = quoteAll || cell.contains(separator.substring(0, 1)) || cell.matches("(?s).*[\"\n].*");
                written.add(quoted ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
            }
            text.append(String.join(separator, written)).append(trailer).append(lineEnd);
        }
    }
}
