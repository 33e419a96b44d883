package org.rbfkit.datasets;

import com.fasterxml.jackson.core.io.NumberInput;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers as people write them. Text that is none gives NaN. */
final class Numbers {
    private static final int LONGEST = 400;

    private Numbers() {}

    /** A cell in the plain form, such as -1.5e3. This is the fast path. */
    static double plain(Cells record, int cell) {
        return plain(record.chars, record.start(cell), record.length(cell));
    }

    /** The same for text that may well be no number, which the parser is slow to refuse. */
    static double plain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean sign = (c == '-' || c == '+') && (i == 0 || (text.charAt(i - 1) | 0x20) == 'e');
            if (!(sign || (c >= '0' && c <= '9') || (c | 0x20) == 'e' || (c == '.' && text.indexOf(c) == i))) {
                return Double.NaN;
            }
        }
        return plain(text.toCharArray(), 0, text.length());
    }

    private static double plain(char[] chars, int start, int length) {
        if (length == 0 || length > LONGEST) {
            return Double.NaN;
        }
        // The parser would also take Java's own forms: 1f, 0x1p3, Infinity.
        int first = chars[start] == '-' || chars[start] == '+' ? start + 1 : start;
        int last = start + length - 1;
        if (first > last || !isDigitOrPoint(chars[first]) || !isDigitOrPoint(chars[last])) {
            return Double.NaN;
        }
        if (first < last && (chars[first + 1] | 0x20) == 'x') {
            return Double.NaN;
        }
        try {
            return NumberInput.parseDouble(chars, start, length, true);
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    private static boolean isDigitOrPoint(char c) {
        return (c >= '0' && c <= '9') || c == '.';
    }

    /** Whether the text is a number under either decimal mark. */
    static boolean isNumber(String text) {
        return !Double.isNaN(parse(text, '.')) || !Double.isNaN(parse(text, ','));
    }

    /** Also reads thousands marks, a decimal comma, percent and currency signs, and accountants' negatives. */
    static double parse(String text, char decimal) {
        if (text.length() > LONGEST) {
            return Double.NaN;
        }
        String digits = isBare(text, decimal) ? text.replace(decimal, '.') : Spelled.undress(text, decimal);
        return digits == null ? Double.NaN : plain(digits);
    }

    /** Whether the text is just a sign, digits and at most one decimal mark, or has no digit. */
    private static boolean isBare(String text, char decimal) {
        boolean bare = true;
        boolean digit = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            digit |= Character.isDigit(c);
            bare &= (c >= '0' && c <= '9') || (c == '-' && i == 0) || (c == decimal && text.indexOf(c) == i);
        }
        return bare || !digit;
    }

    /** Holds the patterns, which a plain file never needs. */
    private static final class Spelled {
        private static final Pattern POINT = number("\\.", "[, ']");
        private static final Pattern COMMA = number(",", "[. ']");
        private static final Pattern DRESSED = Pattern.compile("([-+(]?)(?:\\p{Sc} ?)?(.*?)(?: ?[%\\p{Sc}])?([-)]?)");

        private static Pattern number(String decimal, String mark) {
            String grouped = "[1-9]\\d{0,2}(?:" + mark + "\\d{2,3}){0,8}" + mark + "\\d{3}";
            return Pattern.compile("([-+]?)(" + grouped + "|\\d*)(?:" + decimal + "(\\d*))?([eE][-+]?\\d+|D[-+]\\d+)?");
        }

        /** The text in the plain form, or null. */
        static @Nullable String undress(String text, char decimal) {
            String ascii = text.indexOf('²') >= 0 || text.indexOf('³') >= 0
                    ? text
                    : Normalizer.normalize(text, Normalizer.Form.NFKC);
            Matcher dress = DRESSED.matcher(ascii.replace('−', '-').replace('’', '\''));
            if (!dress.matches()) {
                return null;
            }
            Matcher number = (decimal == '.' ? POINT : COMMA).matcher(dress.group(2));
            if (!number.matches()) {
                return null;
            }
            String sign = switch (dress.group(1) + number.group(1) + "|" + dress.group(3)) {
                case "|", "+|" -> "";
                case "-|", "|-", "(|)" -> "-";
                default -> null;
            };
            String fraction = number.group(3) == null ? "" : "." + number.group(3);
            String exponent = number.group(4) == null ? "" : number.group(4).replace('D', 'E');
            return sign == null ? null : sign + withoutMarks(number.group(2)) + fraction + exponent;
        }

        private static String withoutMarks(String grouped) {
            return grouped.replace(",", "").replace(".", "").replace(" ", "").replace("'", "");
        }
    }
}
