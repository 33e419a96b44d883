package org.rbfkit.cli;

import java.util.ArrayList;
import java.util.List;
import org.rbfkit.cli.parts.Text;

/** The named values at the top of a fit's summary. */
final class Facts {
    private final List<List<String>> rows = new ArrayList<>();

    /** Adds a fact, unless its value is empty. */
    void add(String name, String value) {
        if (!value.isEmpty()) {
            rows.add(List.of(name, value));
        }
    }

    /** The facts, a blank line, and then the scores. */
    List<String> above(List<String> scores) {
        List<String> lines = new ArrayList<>(Text.aligned("", rows));
        lines.add("");
        lines.addAll(scores);
        return lines;
    }
}
