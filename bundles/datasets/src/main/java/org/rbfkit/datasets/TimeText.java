package org.rbfkit.datasets;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.TimeColumn;

/** A cell in one of the usual spellings of a date, a time of day or both, before its parts have their roles. */
final class TimeText {
    private static final int LONGEST = 48;
    private static final long DAY = 86_400_000;

    /** Two-digit years below this lie after 2000. */
    private static final int CENTURY_PIVOT = 45;

    private static final List<String> MONTHS =
            List.of("january february march april may june july august september october november december".split(" "));

    private static final String DATE = "(?:(?<weekday>(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}),? )?"
            + "(?<a>\\d{1,4}|[a-z]{3,9})(?<mark>[-/. ]|\\. |[- ]?q|m)(?<b>\\d{1,4}|[a-z]{3,9})"
            + "(?:(?:\\k<mark>|,? )(?<c>\\d{1,4}))?";
    private static final String CLOCK = "(?<hour>\\d{1,2})(?<colon>[:.])(?<minute>\\d\\d)"
            + "(?:\\k<colon>(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?(?:\\h?(?<half>[ap]m))?"
            + "(?: ?(?<utc>z|utc|gmt)?(?<offset>[-+]\\d\\d(?::?\\d\\d)?|[wce]es?t|[ecmp][sd]t)?)?";
    private static final Pattern DATED =
            Pattern.compile(DATE + "(?:(?:t|_|,? {1,2})" + CLOCK + ")?", Pattern.CASE_INSENSITIVE);
    private static final Pattern UNDATED = Pattern.compile(CLOCK, Pattern.CASE_INSENSITIVE);

    private final String text;
    private final Matcher parts;
    private final boolean dated;

    private TimeText(String text, Matcher parts, boolean dated) {
        this.text = text;
        this.parts = parts;
        this.dated = dated;
    }

    /** The text as a time of any sort; null if it is none under any order of its parts. */
    static @Nullable TimeText of(String text) {
        TimeText date = date(text);
        if (date != null) {
            for (DateOrder order : DateOrder.values()) {
                if (date.millis(order) != TimeColumn.MISSING) {
                    return date;
                }
            }
        }
        TimeText clock = clock(text);
        return clock != null && clock.millis(DateOrder.DMY) != TimeColumn.MISSING ? clock : null;
    }

    /** The text as a date, perhaps with a time of day; null if it has another shape. */
    static @Nullable TimeText date(String text) {
        Matcher parts = DATED.matcher(text);
        return text.length() <= LONGEST && parts.matches() ? new TimeText(text, parts, true) : null;
    }

    /** The text as a time of day alone; null if it has another shape. */
    static @Nullable TimeText clock(String text) {
        Matcher parts = UNDATED.matcher(text);
        boolean matches = text.length() <= LONGEST && parts.matches();
        return matches && (parts.group("colon").equals(":") || parts.group("second") != null)
                ? new TimeText(text, parts, false)
                : null;
    }

    boolean hasClock() {
        return parts.group("hour") != null;
    }

    boolean dependsOnOrder() {
        return dated && part(2) != null && part(0).length() < 4;
    }

    /** Whether the order of day and month is open to doubt. Nobody writes the month first between points. */
    boolean isOrderOpen() {
        return dependsOnOrder()
                && !isWord(part(0))
                && !isWord(part(1))
                && !parts.group("mark").startsWith(".");
    }

    /** Epoch milliseconds, or those since midnight; {@link TimeColumn#MISSING} if there is no such day or time. */
    long millis(DateOrder order) {
        try {
            long date = dated ? day(roles(order)).toEpochDay() * DAY : 0;
            return hasClock() ? date + sinceMidnight() - zone().getTotalSeconds() * 1000L : date;
        } catch (DateTimeException e) {
            return TimeColumn.MISSING;
        }
    }

    ZoneOffset zone() {
        String offset = parts.group("offset");
        if (offset == null) {
            return ZoneOffset.UTC;
        }
        return isWord(offset) ? namedZone(offset.toUpperCase(Locale.ROOT)) : ZoneOffset.of(offset);
    }

    /** Europe's zones from west to east, and North America's from east to west. */
    private static ZoneOffset namedZone(String name) {
        boolean europe = name.charAt(1) == 'E';
        int hours = europe ? "WCE".indexOf(name.charAt(0)) : -5 - "ECMP".indexOf(name.charAt(0));
        boolean summer = europe ? name.length() == 4 : name.charAt(1) == 'D';
        return ZoneOffset.ofHours(summer ? hours + 1 : hours);
    }

    /** One letter for each part of the date: u for the year, M, Q or d. Empty if the parts make no date. */
    private String roles(DateOrder order) {
        String a = parts.group("a");
        String b = parts.group("b");
        String c = parts.group("c");
        String mark = parts.group("mark").toLowerCase(Locale.ROOT);
        if (mark.endsWith("q") || mark.equals("m")) {
            return c != null || a.length() != 4 ? "" : mark.equals("m") ? "uM" : "uQ";
        }
        if (isWord(a) || isWord(b)) {
            return rolesBesideMonthName(a, c, order);
        }
        if (mark.equals(" ") || (c == null && mark.startsWith("."))) {
            return "";
        }
        if (c == null) {
            return a.length() == 4 ? "uM" : b.length() == 4 ? "Mu" : "";
        }
        if (a.length() == 4 || order == DateOrder.YMD) {
            return "uMd";
        }
        return order == DateOrder.DMY ? "dMu" : "Mdu";
    }

    private static String rolesBesideMonthName(String a, @Nullable String c, DateOrder order) {
        if (isWord(a)) {
            return c == null ? "Mu" : "Mdu";
        }
        if (c == null) {
            return a.length() == 4 ? "uM" : "";
        }
        return a.length() == 4 || order == DateOrder.YMD ? "uMd" : "dMu";
    }

    private String part(int index) {
        return parts.group("abc".substring(index, index + 1));
    }

    private LocalDate day(String roles) {
        if (roles.isEmpty()) {
            throw new DateTimeException(text);
        }
        int quarter = roles.indexOf('Q');
        int month = quarter >= 0 ? 3 * number(part(quarter)) - 2 : month(part(roles.indexOf('M')));
        int day = roles.contains("d") ? number(part(roles.indexOf('d'))) : 1;
        return LocalDate.of(year(part(roles.indexOf('u'))), month, day);
    }

    private static int year(String part) {
        int year = number(part);
        if (part.length() == 2) {
            return year + (year < CENTURY_PIVOT ? 2000 : 1900);
        }
        if (part.length() != 4) {
            throw new DateTimeException(part);
        }
        return year;
    }

    private static int month(String part) {
        if (!isWord(part)) {
            return number(part);
        }
        String name = part.toLowerCase(Locale.ROOT);
        for (int month = 0; month < MONTHS.size(); month++) {
            if (MONTHS.get(month).startsWith(name)) {
                return month + 1;
            }
        }
        throw new DateTimeException(part);
    }

    private long sinceMidnight() {
        int hour = number(parts.group("hour"));
        int minute = number(parts.group("minute"));
        int second = parts.group("second") == null ? 0 : number(parts.group("second"));
        String half = parts.group("half");
        if (half != null && hour <= 12) {
            hour = hour % 12 + (half.equalsIgnoreCase("pm") ? 12 : 0);
        }
        if (hour == 24 && minute == 0 && second == 0) {
            return DAY;
        }
        String fraction = parts.group("fraction") == null ? "" : parts.group("fraction");
        return LocalTime.of(hour, minute, second).toSecondOfDay() * 1000L + number((fraction + "000").substring(0, 3));
    }

    private static int number(String part) {
        if (isWord(part)) {
            throw new DateTimeException(part);
        }
        return Integer.parseInt(part);
    }

    private static boolean isWord(String part) {
        return part.charAt(0) > '9';
    }

    /** Whether a day, month or hour is written with one digit. */
    boolean isUnpadded() {
        return (hasClock() && parts.group("hour").length() == 1) || isDateUnpadded();
    }

    private boolean isDateUnpadded() {
        return dated && (part(0).length() == 1 || part(1).length() == 1 || (part(2) != null && part(2).length() == 1));
    }

    /** The {@code DateTimeFormatter} pattern that spells a valid time like this one. */
    String pattern(DateOrder order) {
        PatternBuilder pattern = new PatternBuilder(text, parts);
        if (dated) {
            pattern.replace("weekday", day -> day.length() == 3 ? "EEE" : "EEEE");
            String roles = roles(order);
            for (int i = 0; i < roles.length(); i++) {
                char role = roles.charAt(i);
                pattern.replace("abc".substring(i, i + 1), part -> letters(role, part));
            }
        }
        pattern.replace("hour", hour -> (parts.group("half") == null ? "H" : "h").repeat(hour.length()));
        pattern.replace("minute", minute -> "mm");
        pattern.replace("second", second -> "ss");
        pattern.replace("fraction", fraction -> "S".repeat(fraction.length()));
        pattern.replace("half", half -> "a");
        pattern.replace(
                "offset", offset -> offset.contains(":") || isWord(offset) ? "xxx" : offset.length() == 3 ? "x" : "xx");
        return pattern.finish();
    }

    private String letters(char role, String part) {
        if (isWord(part)) {
            return part.length() == 3 ? "MMM" : "MMMM";
        }
        return String.valueOf(role).repeat(role != 'u' && isDateUnpadded() ? 1 : part.length());
    }
}
