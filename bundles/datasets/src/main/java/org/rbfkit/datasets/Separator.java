package org.rbfkit.datasets;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.rbfkit.api.data.Names;

/**
 * What stands between the cells of a line.
 *
 * @param run for spaces, how many in a row it takes; a tab always does
 */
record Separator(char symbol, int run) {
    /** For a file of one column. No line holds this symbol. */
    static final Separator NONE = new Separator((char) 0xFFFE, 1);

    private static final int JUDGED_LINES = 60;
    private static final int JUDGED_CELLS = 20;

    /** Of those that fit equally well, the first is taken. */
    private static final List<Separator> CANDIDATES = List.of(
            new Separator('\t', 1),
            new Separator(';', 1),
            new Separator(',', 1),
            new Separator('|', 1),
            new Separator(' ', 2),
            new Separator(' ', 1));

    boolean isSpaces() {
        return symbol == ' ';
    }

    String describe() {
        return switch (symbol) {
            case '\t' -> "tabs";
            case ';' -> "semicolons";
            case ',' -> "commas";
            case ' ' -> "spaces";
            default -> Names.quote(String.valueOf(symbol));
        };
    }

    /** The separator under which the lines are most evenly wide, and most of their cells are numbers or times. */
    static Separator guess(List<Line> sample, ReadOptions options) throws IOException {
        List<Line> lines = judged(sample, options);
        Separator best = NONE;
        double bestScore = 0;
        for (Separator candidate : CANDIDATES) {
            double score = candidate.score(lines);
            if (score > bestScore) {
                best = candidate;
                bestScore = score;
            }
        }
        boolean decimalCommas = best.symbol == ',' && !Character.valueOf('.').equals(options.decimal());
        return (decimalCommas || best.isSpaces()) && isOneColumn(lines, best) ? NONE : best;
    }

    /** The first lines, which hold the header, and the last, which lie below any long preamble. */
    private static List<Line> judged(List<Line> sample, ReadOptions options) {
        Integer first = options.headerLine() == null ? options.dataLine() : options.headerLine();
        List<Line> lines = new ArrayList<>();
        for (Line line : sample) {
            if (!line.isBlank() && (first == null || line.number() >= first)) {
                lines.add(line);
            }
        }
        if (lines.size() > JUDGED_LINES) {
            lines.subList(JUDGED_LINES / 6, lines.size() - JUDGED_LINES * 5 / 6).clear();
        }
        List<Line> uncommented = new ArrayList<>(lines);
        uncommented.removeIf(line -> !options.comment().isEmpty() && line.text().startsWith(options.comment()));
        return uncommented.isEmpty() ? lines : uncommented;
    }

    private double score(List<Line> lines) throws IOException {
        if (!occursIn(lines)) {
            return 0;
        }
        List<Cells> records = new DelimitedRecords(new Lines(lines), this).takeThrough(lines);
        int width = Shape.usualWidth(records);
        if (width == 0) {
            return 1; // The lines hold nothing else.
        }
        int even = 0;
        int filled = 0;
        int typed = 0;
        for (Cells record : records) {
            if (record.size() == width) {
                even++;
                for (int cell = 0; cell < Math.min(width, JUDGED_CELLS); cell++) {
                    filled += record.length(cell) > 0 ? 1 : 0;
                    typed += merit(record.text(cell));
                }
            }
        }
        double typedShare = typed / Math.max(filled, 1.0);
        // Spaces stand in any prose, so they must bring out numbers to count.
        boolean plausible = width > 1 && (!isSpaces() || typed > 0 || records.size() == 1);
        return plausible ? (0.5 + typedShare) * even / records.size() * (isSpaces() ? 0.9 : 1) : 0;
    }

    /** Between spaces, a cell such as "CET,4.5" gives away the real separator. */
    private int merit(String cell) {
        if (Content.of(cell).isTyped()) {
            return 1;
        }
        return isSpaces() && cell.matches("(?s).*[,;]-?\\d.*") ? -2 : 0;
    }

    private boolean occursIn(List<Line> lines) {
        for (Line line : lines) {
            for (char c : line.chars()) {
                if (c == symbol || (isSpaces() && c == '\t')) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether one name heads values such as 1,5 that the separator would cut in two. */
    private static boolean isOneColumn(List<Line> lines, Separator separator) {
        int names = 0;
        int values = 0;
        for (Line line : lines) {
            Content content = Content.of(line.text().strip());
            if (content.isTyped()) {
                values++;
            } else if (content == Content.WORD && line.text().strip().indexOf(separator.symbol) >= 0) {
                return false;
            } else if (values == 0) {
                names++;
            }
        }
        return names > 0 && values > 0;
    }
}
