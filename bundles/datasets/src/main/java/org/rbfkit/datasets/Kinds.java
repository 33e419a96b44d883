package org.rbfkit.datasets;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.rbfkit.api.data.Kind;

/** Judges whether a column holds numbers, times or labels. */
final class Kinds {
    private static final int JUDGED_CELLS = 144;

    /** With this many different numbers, a column measures something; with fewer, its numbers may be labels. */
    private static final int MANY_NUMBERS = 12;

    /** A column of measurements may have this many different words for its states, such as "offline". */
    private static final int FEW_WORDS = 3;

    private Kinds() {}

    /** Judges by cells that are not missing, evenly spread over those given. */
    static Kind of(List<String> cells) {
        int numbers = 0;
        int times = 0;
        int words = 0;
        Set<String> differentNumbers = new HashSet<>();
        Set<String> differentWords = new HashSet<>();
        for (String cell : spread(cells)) {
            Content content = Content.of(cell);
            if (content == Content.NUMBER) {
                numbers++;
                differentNumbers.add(cell);
            } else if (content == Content.TIME) {
                times++;
            } else if (content == Content.WORD) {
                words++;
                differentWords.add(cell);
            }
        }
        if (times > numbers && times >= words) {
            return Kind.TIME;
        }
        int others = words + times;
        boolean strays = others <= Math.min(numbers, Math.max(numbers < 10 ? 1 : 2, numbers / 9));
        boolean measured = differentNumbers.size() >= MANY_NUMBERS
                && (differentWords.size() <= FEW_WORDS || others <= numbers / 4);
        return strays || measured ? Kind.NUMBER : Kind.LABEL;
    }

    /** As many of the cells as a judgement needs. */
    static <T> List<T> spread(List<T> cells) {
        if (cells.size() <= JUDGED_CELLS) {
            return cells;
        }
        List<T> picked = new ArrayList<>();
        // Steps of the golden ratio fall in with no period that the rows may have.
        for (int i = 0; i < JUDGED_CELLS; i++) {
            picked.add(cells.get((int) (i * 0.6180339887498949 % 1 * cells.size())));
        }
        return picked;
    }
}
