package org.rbfkit.datasets;

/**
 * A line of text without its end.
 *
 * @param number counted from 1
 * @param endBefore the line end that came before it, which belongs to a quoted cell that runs on into this line
 */
@SuppressWarnings("ArrayRecordComponent") // never compared, and not copied for speed
record Line(long number, char[] chars, String endBefore) {
    String text() {
        return new String(chars);
    }

    boolean isBlank() {
        for (char c : chars) {
            if (!Cells.isSpace(c)) {
                return false;
            }
        }
        return true;
    }
}
