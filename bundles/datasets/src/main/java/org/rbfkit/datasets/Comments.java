package org.rbfkit.datasets;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Tells comment lines from rows whose first cell merely starts like one, such as #N/A or the colour #ff0000.
 *
 * @param marker what starts a comment; empty for nothing
 * @param width the number of cells in a row
 * @param firstIsTyped whether rows start with a number or a time
 */
record Comments(String marker, int width, boolean firstIsTyped) {
    private static final Set<String> SPREADSHEET_ERRORS =
            Set.of("#N/A", "#n/a", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!");

    /** The given marker, unless that is the usual one and a file opens as Matlab's do: with a % and a space. */
    static String marker(String given, Cells first) {
        boolean percent = first.text(0).equals("%") && first.size() > 1 && first.chars[first.start(1) - 1] == ' ';
        return percent && given.equals("#") ? "%" : given;
    }

    boolean isComment(Cells record) {
        if (marker.isEmpty() || record.length(0) == 0 || record.chars[record.start(0)] != marker.charAt(0)) {
            return false;
        }
        String first = record.text(0);
        if (!first.startsWith(marker) || SPREADSHEET_ERRORS.contains(first)) {
            return false;
        }
        int next = record.start(0) + marker.length();
        boolean spaced = next < record.chars.length && record.chars[next] == ' ';
        return spaced || record.size() != width || (firstIsTyped && !first.equals(marker));
    }

    /** A comment's cells without the marker, which may be a header. */
    List<String> uncomment(Cells comment) {
        List<String> cells = new ArrayList<>(comment.texts());
        String first = cells.remove(0).substring(marker.length()).strip();
        if (!first.isEmpty()) {
            cells.add(0, first);
        }
        return cells;
    }
}
