package org.rbfkit.api.data;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.rbfkit.model.RbfException;

/**
 * How a source spells its times, so that further ones can be printed the same way.
 *
 * @param pattern a {@link DateTimeFormatter} pattern, such as {@code uuuu-MM}
 * @param zone the offset of the source's last time. Times that state none are read as UTC, so their epoch
 *     milliseconds count wall-clock time.
 */
public record TimeFormat(String pattern, ZoneId zone) {
    /** ISO 8601 in UTC, with a fraction of a second only where there is one. */
    public static final TimeFormat ISO = new TimeFormat("ISO", ZoneOffset.UTC);

    /** Reads what {@link #toString()} wrote. */
    public static TimeFormat parse(String text) {
        int at = text.lastIndexOf('@');
        try {
            TimeFormat format = new TimeFormat(text.substring(0, Math.max(at, 0)), ZoneId.of(text.substring(at + 1)));
            format.format(0);
            return format;
        } catch (DateTimeException | IllegalArgumentException e) {
            throw new RbfException("'" + text + "' is not a time format", e);
        }
    }

    /** Spells a time as the source would. */
    public String format(long epochMillis) {
        DateTimeFormatter formatter = pattern.equals(ISO.pattern)
                ? DateTimeFormatter.ISO_OFFSET_DATE_TIME
                : DateTimeFormatter.ofPattern(pattern, Locale.US);
        return formatter.format(Instant.ofEpochMilli(epochMillis).atZone(zone));
    }

    /** The form to store, such as {@code uuuu-MM@Z}. */
    @Override
    public String toString() {
        return pattern + "@" + zone.getId();
    }
}
