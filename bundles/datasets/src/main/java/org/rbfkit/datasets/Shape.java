package org.rbfkit.datasets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a source's rows of data look like, judged by the last rows of a sample, which lie below any preamble. */
final class Shape {
    private static final int JUDGED_ROWS = 24;

    /** The usual number of cells, empty ones included. */
    final int width;

    /** The columns that hold numbers or times. */
    private final boolean[] typed;

    /** The columns that hold anything. */
    private final boolean[] used;

    Shape(List<Cells> sample) {
        width = usualWidth(sample);
        typed = new boolean[width];
        used = new boolean[width];
        List<Cells> last = new ArrayList<>(sample);
        last.removeIf(record -> record.size() != width || record.extent() == 0);
        int[] lead = new int[width];
        for (Cells record : last.subList(Math.max(0, last.size() - JUDGED_ROWS), last.size())) {
            judge(record, lead);
        }
        for (int column = 0; column < width; column++) {
            typed[column] = lead[column] > 0;
        }
    }

    /** The width that accounts for the most cells. */
    static int usualWidth(List<Cells> records) {
        Map<Integer, Long> cells = new HashMap<>();
        int usual = 0;
        long most = 0;
        for (Cells record : records) {
            long count = cells.getOrDefault(record.size(), 0L) + (record.extent() > 0 ? record.size() : 0);
            cells.put(record.size(), count);
            if (count > most) {
                most = count;
                usual = record.size();
            }
        }
        return usual;
    }

    /** Only a row with a number or a time is sure to be no header. */
    private void judge(Cells record, int[] lead) {
        Content[] contents = new Content[width];
        boolean anyTyped = false;
        for (int column = 0; column < width; column++) {
            contents[column] = Content.of(record, column);
            anyTyped |= contents[column].isTyped();
        }
        for (int column = 0; anyTyped && column < width; column++) {
            used[column] |= record.length(column) > 0;
            lead[column] += contents[column].isTyped() ? 2 : contents[column] == Content.WORD ? -1 : 0;
        }
    }

    boolean isTyped(int column) {
        return column < width && typed[column];
    }

    /** Whether a record has a cell for each column in use, and nothing beyond the usual width. */
    boolean fits(Cells record) {
        return record.size() >= extent() && record.extent() <= width;
    }

    boolean isAllText() {
        for (boolean column : typed) {
            if (column) {
                return false;
            }
        }
        return true;
    }

    /** How many columns hold anything. */
    int usedColumns() {
        int count = 0;
        for (boolean column : used) {
            count += column ? 1 : 0;
        }
        return count;
    }

    /** The number of columns up to the last that holds anything. */
    private int extent() {
        int extent = width;
        while (extent > 0 && !used[extent - 1]) {
            extent--;
        }
        return extent;
    }

    /** What a record has in the columns of numbers and times. */
    Tally tally(Cells record) {
        int values = 0;
        int words = 0;
        int placeholders = 0;
        for (int column = 0; column < Math.min(width, record.size()); column++) {
            if (typed[column]) {
                Content content = Content.of(record, column);
                values += content.isTyped() ? 1 : 0;
                words += content == Content.WORD ? 1 : 0;
                placeholders += content == Content.PLACEHOLDER ? 1 : 0;
            }
        }
        return new Tally(values, words, placeholders);
    }

    record Tally(int values, int words, int placeholders) {}
}
