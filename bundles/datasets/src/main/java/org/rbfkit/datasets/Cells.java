package org.rbfkit.datasets;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Figures;

/** One record as text, without the spaces around its cells. Cells past its end read as empty. */
final class Cells {
    final long line;
    final char[] chars;

    /** Why the record could not be split, if it could not. */
    final @Nullable String problem;

    /** Each cell's start and end in {@link #chars}. */
    private final int[] bounds;

    private final int size;

    /** Takes over both arrays. */
    Cells(long line, char[] chars, int[] bounds, int size) {
        this(line, chars, bounds, size, null);
        for (int i = 0; i < 2 * size; i += 2) {
            while (bounds[i] < bounds[i + 1] && isSpace(chars[bounds[i]])) {
                bounds[i]++;
            }
            while (bounds[i] < bounds[i + 1] && isSpace(chars[bounds[i + 1] - 1])) {
                bounds[i + 1]--;
            }
        }
    }

    private Cells(long line, char[] chars, int[] bounds, int size, @Nullable String problem) {
        this.line = line;
        this.chars = chars;
        this.bounds = bounds;
        this.size = size;
        this.problem = problem;
    }

    static Cells of(long line, List<String> cells) {
        StringBuilder text = new StringBuilder();
        int[] bounds = new int[2 * cells.size()];
        for (int i = 0; i < cells.size(); i++) {
            bounds[2 * i] = text.length();
            bounds[2 * i + 1] = text.append(cells.get(i)).length();
        }
        return new Cells(line, text.toString().toCharArray(), bounds, cells.size());
    }

    /** A line that cannot be split. Its only cell is the whole line. */
    static Cells unsplit(Line line, String problem) {
        return new Cells(line.number(), line.chars(), new int[] {0, line.chars().length}, 1, problem);
    }

    /** Control characters, the no-break space and a byte order mark count as spaces. */
    static boolean isSpace(char c) {
        return c <= ' ' || (c >= 0xA0 && (Character.isSpaceChar(c) || c == 0xFEFF || c == 0x200B));
    }

    Cells withProblem(String reason) {
        return new Cells(line, chars, bounds, size, reason);
    }

    Cells ragged(int found, int expected) {
        return withProblem("the row has " + Figures.count(found, "cell") + " instead of " + expected);
    }

    int size() {
        return size;
    }

    /** The number of cells up to the last that is not empty. */
    int extent() {
        int extent = size;
        while (extent > 0 && length(extent - 1) == 0) {
            extent--;
        }
        return extent;
    }

    int start(int cell) {
        return cell < size ? bounds[2 * cell] : 0;
    }

    int length(int cell) {
        return cell < size ? bounds[2 * cell + 1] - bounds[2 * cell] : 0;
    }

    /** A cell's text, with accents composed, so that the same word is the same label from any system. */
    String text(int cell) {
        String text = new String(chars, start(cell), length(cell));
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x300) {
                return Normalizer.normalize(text, Normalizer.Form.NFC);
            }
        }
        return text;
    }

    List<String> texts() {
        List<String> texts = new ArrayList<>(size);
        for (int cell = 0; cell < size; cell++) {
            texts.add(text(cell));
        }
        return texts;
    }

    /** The cells that are not empty. */
    List<String> filled() {
        List<String> texts = texts();
        texts.removeIf(String::isEmpty);
        return texts;
    }
}
