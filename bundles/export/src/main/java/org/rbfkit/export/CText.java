package org.rbfkit.export;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.rbfkit.api.data.Names;
import org.rbfkit.model.RbfException;

/** Spells numbers and users' text in C. All that it writes is ASCII, and inert in code and in comments alike. */
final class CText {
    /** The longest string literal that every C99 compiler must take. */
    private static final int LONGEST_LITERAL = 4095;

    /** With the prefix and a counter, this stays within the 63 characters by which C99 tells names apart. */
    private static final int LONGEST_WORDS = 32;

    private static final int NUMBERS_A_LINE = 4;
    private static final String PLAIN_MARKS = " !#%&'()+,-./:;<=>[]^_{|}~";

    private final String prefix;
    private final Set<String> taken = new HashSet<>();

    /** Makes constants that begin with this prefix. */
    CText(String prefix) {
        this.prefix = prefix;
    }

    /** A constant such as {@code PUMP_IN_FLOW} that differs from all earlier ones. */
    String constant(String kind, String text) {
        String stem = (prefix + "_" + words(kind + " " + text, LONGEST_WORDS)).toUpperCase(Locale.ROOT);
        String name = stem;
        for (int count = 2; !taken.add(name); count++) {
            name = stem + "_" + count;
        }
        return name;
    }

    /** The text's ASCII letters and digits, less their accents, with an underscore between words. */
    static String words(String text, int longest) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
        String joined = plain.replaceAll("[^A-Za-z0-9]+", " ").strip();
        return joined.substring(0, Math.min(longest, joined.length())).strip().replace(' ', '_');
    }

    /** A string literal of the label's UTF-8 bytes. */
    static String literal(String label, String column) {
        if (label.indexOf('\0') >= 0 || label.getBytes(StandardCharsets.UTF_8).length > LONGEST_LITERAL) {
            throw new RbfException("Cannot export the label " + Names.quote(label) + " of " + Names.quote(column)
                    + ": a C string holds at most " + LONGEST_LITERAL + " bytes, and no zero byte.");
        }
        return '"' + escaped(label) + '"';
    }

    /** The start of the text in quotes, to stand in a comment. */
    static String remark(String text) {
        return escaped(Names.quote(text));
    }

    /** Octal escapes stand for all else, so there is no quote, trigraph, line end or end of a comment. */
    private static String escaped(String text) {
        StringBuilder escaped = new StringBuilder();
        for (byte b : text.getBytes(StandardCharsets.UTF_8)) {
            boolean plain = b > 0 && (Character.isLetterOrDigit(b) || PLAIN_MARKS.indexOf(b) >= 0);
            escaped.append(plain ? String.valueOf((char) b) : String.format(Locale.ROOT, "\\%03o", b & 0xff));
        }
        return escaped.toString();
    }

    /** Digits that read back as the same double. Infinity becomes the largest one, and a subnormal zero. */
    static String number(double value) {
        if (Math.abs(value) >= Double.MAX_VALUE) {
            return value > 0 ? "DBL_MAX" : "-DBL_MAX";
        }
        return Math.abs(value) < Double.MIN_NORMAL ? "0.0" : Double.toString(value);
    }

    /** The initializer of an array or a structure. */
    static String braced(double... values) {
        return braced(values.length, i -> values[i]);
    }

    static String braced(int count, IntToDoubleFunction value) {
        return IntStream.range(0, count)
                .mapToObj(i ->
                        (i == 0 ? "" : i % NUMBERS_A_LINE == 0 ? "\n       " : " ") + number(value.applyAsDouble(i)))
                .collect(Collectors.joining(",", "{", "}"));
    }
}
