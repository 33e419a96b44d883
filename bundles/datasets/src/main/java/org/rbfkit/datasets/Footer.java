package org.rbfkit.datasets;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Tells the rows that would be a footer if no data came after them: totals, and lines of prose. */
final class Footer {
    private static final Set<String> TOTALS =
            Set.of("total", "totals", "grand total", "subtotal", "sum", "summe", "gesamt", "totale", "totaal", "somme");

    /** These are also usual labels, so in a column of labels they only continue a footer. */
    private static final Set<String> STATISTICS = Set.of(
            "average", "avg", "mean", "mittelwert", "median", "minimum", "maximum", "min", "max", "count", "std");

    private final Shape shape;
    private final int columns;

    /** The words for a total that have stood in rows of data, and so are labels. */
    private final Set<String> labels = new HashSet<>();

    Footer(Shape shape, int columns) {
        this.shape = shape;
        this.columns = columns;
    }

    /** Whether a row that is not empty looks like a footer or, if one has {@code begun}, like more of it. */
    boolean mayBe(Cells row, boolean begun) {
        int first = firstFilled(row);
        char initial = row.chars[row.start(first)];
        boolean fits = row.problem == null && row.size() >= columns && row.extent() <= columns;
        if (fits && ((initial >= '0' && initial <= '9') || shape.isAllText())) {
            return false;
        }
        if (fits && initial == '-' && row.extent() > first + 1) {
            return false;
        }
        String word = word(row);
        if (TOTALS.contains(word) || word.startsWith("total ")) {
            return shape.isTyped(first) || !labels.contains(word);
        }
        if (STATISTICS.contains(word)) {
            return shape.isTyped(first) || begun;
        }
        if (fits) {
            boolean alone = row.extent() == first + 1 && (columns > 1 || word.indexOf(' ') > 0);
            return (alone || row.text(first).contains(":"))
                    && shape.isTyped(first)
                    && Content.of(row, first) == Content.WORD;
        }
        return initial != '"'
                && Content.of(row, first).isText()
                && (shape.isTyped(first) || shape.tally(row).values() == 0);
    }

    /** Learns from the first row, and from any that looked like a footer but had data after it. */
    void wasData(Cells row) {
        if (labels.size() < 100) {
            labels.add(word(row));
        }
    }

    private static String word(Cells row) {
        String word = row.text(firstFilled(row)).toLowerCase(Locale.ROOT);
        return word.endsWith(":") ? word.substring(0, word.length() - 1) : word;
    }

    private static int firstFilled(Cells row) {
        int first = 0;
        while (row.length(first) == 0) {
            first++;
        }
        return first;
    }
}
