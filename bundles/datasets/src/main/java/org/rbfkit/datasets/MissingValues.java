package org.rbfkit.datasets;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The usual spellings of "missing", and those that the user has added. */
final class MissingValues {
    private final Set<String> words = new HashSet<>();
    private final List<Double> codes = new ArrayList<>();

    /** Takes the user's values, in which a decimal comma is as good as a point. */
    MissingValues(List<String> given) {
        for (String value : given) {
            double code = Numbers.plain(value.strip().replace(',', '.'));
            if (Double.isFinite(code)) {
                codes.add(code);
            } else {
                words.add(value.strip());
            }
        }
    }

    List<Double> codes() {
        return codes;
    }

    boolean isCode(double value) {
        for (int i = 0; i < codes.size(); i++) {
            if (codes.get(i) == value) {
                return true;
            }
        }
        return false;
    }

    /** Whether a cell is missing in a column of any kind. */
    boolean isMissing(String text) {
        return Content.isMissing(text)
                || words.contains(text)
                || (!codes.isEmpty() && isCode(Numbers.plain(text.replace(',', '.'))));
    }

    /** Whether a cell is missing in a column of numbers or times. */
    boolean isMissingValue(String text) {
        return isMissing(text) || Content.isMissingValue(text);
    }
}
