package org.rbfkit.datasets;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads a source's numbers under each column's decimal mark. A column has the mark that its own cells show. A cell
 * such as 1,234 shows none, so where there are only such cells the other columns decide.
 */
final class DecimalMarks {
    private static final char UNKNOWN = 0;

    private final char[] marks;
    private final DecimalVotes all = new DecimalVotes();
    private final boolean pointIsUsual;
    private final char usual;

    /**
     * Judges the given columns on a sample.
     *
     * @param pointIsUsual whether 1.234 has a decimal point if nothing says otherwise
     */
    DecimalMarks(List<Cells> sample, boolean[] numeric, @Nullable Character given, boolean pointIsUsual) {
        this.pointIsUsual = pointIsUsual;
        marks = new char[numeric.length];
        for (int column = 0; column < marks.length; column++) {
            Character mark = given != null || !numeric[column] ? given : vote(sample, column);
            marks[column] = mark == null ? UNKNOWN : mark;
        }
        usual = given != null ? given : Objects.requireNonNullElse(all.mark(), '.');
    }

    private @Nullable Character vote(List<Cells> sample, int column) {
        DecimalVotes votes = new DecimalVotes();
        for (int row = 0; row < sample.size() && !votes.isSettled(); row++) {
            votes.add(sample.get(row).text(column));
        }
        all.add(votes);
        return votes.mark();
    }

    boolean hasCommas() {
        return new String(marks).indexOf(',') >= 0;
    }

    /** A cell's number; NaN if it is none, or {@linkplain #isAmbiguous ambiguous}. */
    double parse(Cells record, int column) {
        if (marks[column] == '.' || (marks[column] == UNKNOWN && !hasMark(record, column))) {
            double plain = Numbers.plain(record, column);
            return Double.isNaN(plain) ? Numbers.parse(record.text(column), '.') : plain;
        }
        String text = record.text(column);
        if (marks[column] == UNKNOWN) {
            marks[column] = markOf(text);
        }
        return marks[column] == UNKNOWN ? Double.NaN : Numbers.parse(text, marks[column]);
    }

    /** A number from a column that has no mark of its own. */
    double parse(String text) {
        return Numbers.parse(text, usual);
    }

    /** Whether a cell that did not parse is a number under either mark, and nothing tells which. */
    boolean isAmbiguous(String text, int column) {
        return marks[column] == UNKNOWN && Numbers.isNumber(text);
    }

    private char markOf(String text) {
        DecimalVotes votes = new DecimalVotes();
        votes.add(text);
        all.add(votes);
        Character mark = votes.mark();
        if (mark != null || !Numbers.isNumber(text)) {
            return mark == null ? UNKNOWN : mark;
        }
        Character elsewhere = all.mark();
        if (elsewhere != null) {
            return elsewhere;
        }
        return pointIsUsual && text.indexOf(',') < 0 ? '.' : UNKNOWN;
    }

    private static boolean hasMark(Cells record, int column) {
        int start = record.start(column);
        for (int at = start + record.length(column) - 1; at >= start; at--) {
            if (record.chars[at] == '.' || record.chars[at] == ',') {
                return true;
            }
        }
        return false;
    }
}
