package org.rbfkit.datasets;

import java.util.ArrayList;
import java.util.List;
import org.rbfkit.api.data.Figures;

/** The sentences in which a reader says what it did. Endless input cannot make them endless. */
final class Notes {
    private static final int MOST = 100;
    private static final int MOST_LINES_NAMED = 5;

    private final List<String> sentences = new ArrayList<>();

    void add(String sentence) {
        if (sentences.size() < MOST) {
            sentences.add(sentence);
        } else if (sentences.size() == MOST) {
            sentences.add("Further notes on reading are left out.");
        }
    }

    List<String> toList() {
        return List.copyOf(sentences);
    }

    /** Such as "line 3" or "lines 1, 3, 4". */
    static String lines(List<Cells> records) {
        List<String> numbers = new ArrayList<>();
        for (Cells record : records) {
            numbers.add(Long.toString(record.line));
        }
        if (numbers.size() > MOST_LINES_NAMED) {
            return Figures.count(numbers.size(), "line") + " from " + numbers.get(0) + " to "
                    + numbers.get(numbers.size() - 1);
        }
        return (numbers.size() == 1 ? "line " : "lines ") + String.join(", ", numbers);
    }
}
