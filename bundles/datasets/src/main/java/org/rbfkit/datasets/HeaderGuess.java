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
            boolean data = tally.values() > 0 && tally.words() == 0 && shape.fits(row);
            if (data && i + 1 < rows.size() && startsAnotherTable(rows.get(i + 1), row)) {
                best = null;
                bestScore = 0;
            } else if (shape.isAllText() ? named : data && (named || isComplete(row))) {
                break;
            }
        }
        return best == null && rows.size() > 1 && isNumbering(rows.get(0), rows.get(1)) ? rows.get(0) : best;
    }

    /** Export details may be a table of one row, set off from the real one by a blank line. */
    private boolean startsAnotherTable(Cells row, Cells previous) {
        Shape.Tally tally = shape.tally(row);
        return row.line > previous.line + 1 && tally.values() == 0 && tally.words() > 1 && isComplete(row);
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
        if (row.problem != null || !shape.fits(row)) {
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
        return title
                && !hasUnit(later.filled())
                && (shape.width > 1 || !later.text(0).equals(earlier.text(0)));
    }

    /** Whether a row counts evenly above fractions: 0, 1, 2 as pandas writes, or years, or wavelengths. */
    private static boolean isNumbering(Cells row, Cells next) {
        double[] names = row.filled().stream()
                .mapToDouble(Numbers::plain)
                .dropWhile(Double::isNaN)
                .toArray();
        if (names.length < 3 || !(names[0] == 0 || names[0] >= 100) || !(names[1] > names[0])) {
            return false;
        }
        for (int i = 0; i < names.length; i++) {
            if (names[i] % 1 != 0 || names[i] != names[0] + i * (names[1] - names[0])) {
                return false;
            }
        }
        return next.filled().stream().skip(1).allMatch(cell -> cell.contains(".") || cell.contains(","))
                && row.filled().stream().noneMatch(cell -> cell.contains("."));
    }

    /** Whether a row between the header and the data holds units, or is a rule drawn under the names. */
    boolean isUnits(Cells row) {
        Shape.Tally tally = shape.tally(row);
        int texts = tally.words() + tally.placeholders();
        if (texts <= 2 * tally.values() || row.problem != null) {
            return false;
        }
        return hasUnit(row.filled()) || (tally.words() >= 3 && tally.values() == 0);
    }

    static boolean hasUnit(List<String> cells) {
        return cells.stream().anyMatch(cell -> Units.PATTERN.matcher(cell).matches());
    }

    /** Holds a pattern that a plain file never needs. */
    private static final class Units {
        static final Pattern PATTERN = Pattern.compile("[\\[(].*[\\])]|[-=_:+| ]+|[^#]{0,20}[°%/²³µ^].{0,20}"
                + "|[kMGmcunhd]?(?:m|g|s|[lL]|A|V|W|Wh|J|N|Pa|Hz|bar|mol|m2|m3|Ohm|VA|var|B)"
                + "|(?i:[CFK]|deg ?[CFK]?|degrees?|celsius|sec(?:onds?)?|min|h|hours?|days?|rpm|pp[mb]|psi|ft|in|lbs?"
                + "|eur|usd|units?|counts?|percent|smp|avg|max|tot|std)");
    }
}
