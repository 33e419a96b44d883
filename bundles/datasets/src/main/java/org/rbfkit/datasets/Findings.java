package org.rbfkit.datasets;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Names;

/** What a table's columns have to report, gathered so that a code in many columns takes one sentence. */
final class Findings {
    private static final int MOST_STRAYS_NAMED = 3;

    final Notes notes;
    private final Map<Double, List<String>> codes = new TreeMap<>();

    Findings(Notes notes) {
        this.notes = notes;
    }

    void code(double code, String column) {
        codes.computeIfAbsent(code, c -> new ArrayList<>()).add(column);
    }

    /** Names the first of a column's cells, by row, that are not {@code expected}, such as "a number". */
    void strays(String column, Map<Integer, String> strays, long[] lines, String expected) {
        if (strays.isEmpty()) {
            return;
        }
        List<String> named = strays.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .limit(MOST_STRAYS_NAMED)
                .map(stray -> Names.quote(stray.getValue()) + " on line " + lines[stray.getKey()])
                .toList();
        int more = strays.size() - named.size();
        notes.add("Not " + expected + " in column " + Names.quote(column) + ": " + String.join(", ", named)
                + (more > 0 ? " and " + Figures.count(more, "more cell") : "") + ".");
    }

    void noteCodes() {
        codes.forEach((code, columns) -> notes.add(NoDataCodes.note(code, columns)));
    }
}
