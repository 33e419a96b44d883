package org.rbfkit.api.data;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers for people to read, the same in every locale. */
public final class Figures {
    private Figures() {}

    /** A number to four significant digits, or to its last whole one. */
    public static String figure(double value) {
        if (!Double.isFinite(value)) {
            return "-";
        }
        double size = Math.abs(value);
        if (size >= 1000 && size < 1e15) {
            return Long.toString(Math.round(value));
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(4)).stripTrailingZeros();
        return size >= 1e-4 && size < 1000
                ? rounded.toPlainString()
                : rounded.toString().replace('E', 'e');
    }

    /** Such as "5 to 7", or one figure if the ends are equal. */
    public static String range(double from, double to) {
        return from == to ? figure(from) : figure(from) + " to " + figure(to);
    }

    public static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    /** Such as "1 row" or "1200 rows". */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
