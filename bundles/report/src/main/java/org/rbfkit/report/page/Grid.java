package org.rbfkit.report.page;

import java.util.List;

/** A table. A matrix has narrow, centred columns. */
public record Grid(List<String> header, List<List<Cell>> rows, boolean matrix) {
    /** A cell whose background has its tone's colour to {@code shade} percent. */
    public record Cell(String text, Tone tone, long shade) {
        public static Cell of(String text) {
            return new Cell(text, Tone.NEUTRAL, 0);
        }
    }
}
