package org.rbfkit.datasets;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Names;

/** Finds the row that names the columns, among the titles, export details and units above the data. */
final class HeaderGuess {
    /** A name that the caller expects outweighs any number of others. */
    private static final int EXPECTED_NAME = 100_000;

    private final Shape shape;
    private final Set<String> expected = new HashSet<>();

    HeaderGuess(Shape shape, List<String> expectedNames) {
        this.shape = shape;
        for (String name : expectedNames) {
            if (!Numbers.isNumber(name.strip())) {
                expected.add(Names.key(name));
            }
        }
    }

    /** The header among rows that are neither empty nor comments; null if there is none. */
    @Nullable
    Cells find(List<Cells> rows) {
        Cells best = null;
        int bestScore = 0;
        for (int i = 0; i < rows.size(); i++) {
            Cells row = rows.get(i);
            Shape.Tally tally = shape.tally(row);
            int score = score(row, tally, i == 0);
            if (score > bestScore || (score == bestScore && best != null && outranks(row, best))) {
                best = row;
                bestScore = score;
            }
            boolean named = best != null && isComplete(best);
            boolean data = tally.values() > 0 && tally.words() == 0 && row.size() >= shape.extent();
            if (shape.isAllText() ? named : data && (named || isComplete(row))) {
                break;
            }
        }
        return best == null && rows.size() > 1 && isNumbering(rows.get(0), rows.get(1)) ? rows.get(0) : best;
    }

    private boolean isComplete(Cells row) {
        return names(row) >= shape.usedColumns();
    }

    /** An index column often has no name. */
    private static int names(Cells row) {
        return row.filled().size() + (row.length(0) == 0 ? 1 : 0);
    }

    /** The number of different words in a row that could be the header, else 0. */
    private int score(Cells row, Shape.Tally tally, boolean first) {
        if (row.problem != null || row.size() < shape.extent() || row.extent() > shape.width) {
            return 0;
        }
        Set<String> words = new HashSet<>();
        for (String cell : row.filled()) {
            if (!Content.of(cell).isTyped()) {
                words.add(Names.key(cell));
            }
        }
        int score = words.size() + (row.length(0) == 0 ? 1 : 0);
        words.retainAll(expected);
        boolean wordy = shape.isAllText()
                ? row.size() == shape.width
                : tally.words() > (first ? 0 : tally.values() / 2) && 2 * names(row) > shape.usedColumns();
        return wordy || !words.isEmpty() ? score + EXPECTED_NAME * words.size() : 0;
    }

    /** Of two rows with as many names, the earlier is the header and the later its units, unless it is a title. */
    private boolean outranks(Cells later, Cells earlier) {
        boolean title = later.line > earlier.line + 1 || earlier.text(0).endsWith(":") || shape.width == 1;
        return title && !hasUnit(later) && (shape.width > 1 || !later.text(0).equals(earlier.text(0)));
    }

    /** Whether a row is 0, 1, 2, ... above fractions, as pandas writes unnamed columns. */
    private static boolean isNumbering(Cells row, Cells next) {
        List<String> cells = row.filled();
        for (int i = 0; i < cells.size(); i++) {
            if (!cells.get(i).equals(Integer.toString(i))) {
                return false;
            }
        }
        return cells.size() > 2 && next.filled().stream().skip(1).allMatch(cell -> cell.contains("."));
    }

    /** Whether a row between the header and the data holds units, or is a rule drawn under the names. */
    boolean isUnits(Cells row) {
        Shape.Tally tally = shape.tally(row);
        int texts = tally.words() + tally.placeholders();
        if (texts <= 2 * tally.values() || row.problem != null) {
            return false;
        }
        return hasUnit(row) || (tally.words() >= 3 && tally.values() == 0);
    }

    static boolean hasUnit(Cells row) {
        return row.filled().stream()
                .anyMatch(cell -> Units.PATTERN.matcher(cell).matches());
    }

    /** Holds a pattern that a plain file never needs. */
    private static final class Units {
        static final Pattern PATTERN = Pattern.compile("[\\[(].*[\\])]|[-=_:+| ]+|[^#]{0,20}[°%/²³µ^].{0,20}"
                + "|[kMGmcunhd]?(?:m|g|s|[lL]|A|V|W|Wh|J|N|Pa|Hz|bar|mol|m2|m3|Ohm|VA|var|B)"
                + "|(?i:[CFK]|deg ?[CFK]?|degrees?|celsius|sec(?:onds?)?|min|h|hours?|days?|rpm|pp[mb]|psi|ft|in|lbs?"
                + "|eur|usd|units?|counts?|percent|smp|avg|max|tot|std)");
    }
}
