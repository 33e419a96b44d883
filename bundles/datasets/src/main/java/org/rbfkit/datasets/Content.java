package org.rbfkit.datasets;

import java.util.Locale;
import java.util.Set;

/** What a cell looks like, before anything is known about its column. */
enum Content {
    /** Empty, or a usual spelling of "missing". */
    MISSING,
    /** Missing among numbers, but a possible label among words, such as "none". */
    PLACEHOLDER,
    NUMBER,
    TIME,
    WORD;

    private static final Set<String> MISSING_WORDS =
            Set.of("", "NA", "NaN", "NAN", "nan", "?", "null", "NULL", "#N/A", "N/A", "n/a", "<NA>", "NaT", "\\N");
    private static final Set<String> PLACEHOLDERS =
            Set.of("na", "nan", "-nan", "null", "n/a", "n.a.", "#n/a", "none", "nil", "missing", "-", "--", "---", ".");

    boolean isTyped() {
        return this == NUMBER || this == TIME;
    }

    boolean isText() {
        return this == WORD || this == PLACEHOLDER;
    }

    static Content of(Cells record, int cell) {
        return of(record.text(cell));
    }

    static Content of(String text) {
        if (!Double.isNaN(Numbers.plain(text))) {
            return NUMBER;
        }
        if (isMissing(text)) {
            return MISSING;
        }
        if (isMissingValue(text)) {
            return PLACEHOLDER;
        }
        if (Numbers.isNumber(text)) {
            return NUMBER;
        }
        return hasDigit(text) && TimeText.of(text) != null ? TIME : WORD;
    }

    /** Whether a cell is missing in a column of any kind. */
    static boolean isMissing(String text) {
        return MISSING_WORDS.contains(text);
    }

    /** Whether a cell is missing in a column of numbers or times. */
    static boolean isMissingValue(String text) {
        return isMissing(text) || PLACEHOLDERS.contains(text.toLowerCase(Locale.ROOT));
    }

    private static boolean hasDigit(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isDigit(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }
}
