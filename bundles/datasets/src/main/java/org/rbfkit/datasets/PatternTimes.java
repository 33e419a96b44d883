package org.rbfkit.datasets;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.rbfkit.api.data.TimeColumn;
import org.rbfkit.api.data.TimeFormat;

/** Times in a given pattern. */
final class PatternTimes implements TimeReader {
    private final String pattern;
    private final DateTimeFormatter formatter;
    private ZoneId zone = ZoneOffset.UTC;
    private boolean hasDate;
    private boolean hasClock;

    PatternTimes(String pattern, List<String> sample) {
        this.pattern = pattern;
        formatter = new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern(pattern)
                .toFormatter(Locale.US);
        sample.forEach(this::observe);
    }

    /** Whether a pattern is valid, and most cells follow it. */
    static boolean fits(String pattern, List<String> cells) {
        try {
            PatternTimes times = new PatternTimes(pattern, List.of());
            return 2
                            * cells.stream()
                                    .filter(cell -> times.millis(cell) != TimeColumn.MISSING)
                                    .count()
                    > cells.size();
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    /** The pattern, if any, of dates without marks, such as 20240131, that the first cell might follow. */
    static List<String> compact(List<String> cells) {
        String first = cells.isEmpty() ? "" : cells.get(0);
        if (!first.matches("(19|20)[0-9T]+")) {
            return List.of();
        }
        return switch (first.length()) {
            case 8 -> List.of("uuuuMMdd");
            case 10 -> List.of("uuuuMMddHH");
            case 12 -> List.of("uuuuMMddHHmm");
            case 14 -> List.of("uuuuMMddHHmmss");
            case 15 -> List.of("uuuuMMdd'T'HHmmss");
            default -> List.of();
        };
    }

    @Override
    public ToLongFunction<String> parser() {
        return this::millis;
    }

    @Override
    public void observe(String text) {
        if (millis(text) != TimeColumn.MISSING) {
            TemporalAccessor parsed = formatter.parse(text);
            zone = zone(parsed);
            hasClock = parsed.query(TemporalQueries.localTime()) != null;
            hasDate = parsed.isSupported(ChronoField.YEAR);
        }
    }

    private long millis(String text) {
        try {
            TemporalAccessor parsed = formatter.parse(text);
            LocalTime clock = parsed.query(TemporalQueries.localTime());
            LocalDate date = clock != null && !parsed.isSupported(ChronoField.YEAR) ? LocalDate.EPOCH : date(parsed);
            return date.atTime(Objects.requireNonNullElse(clock, LocalTime.MIDNIGHT))
                    .atZone(zone(parsed))
                    .toInstant()
                    .toEpochMilli();
        } catch (DateTimeException | ArithmeticException e) {
            return TimeColumn.MISSING;
        }
    }

    private static ZoneId zone(TemporalAccessor parsed) {
        return Objects.requireNonNullElse(parsed.query(TemporalQueries.zone()), ZoneOffset.UTC);
    }

    /** A year or a month stands for its first day. */
    private static LocalDate date(TemporalAccessor parsed) {
        LocalDate day = parsed.query(TemporalQueries.localDate());
        int month = parsed.isSupported(ChronoField.MONTH_OF_YEAR) ? parsed.get(ChronoField.MONTH_OF_YEAR) : 1;
        return day != null ? day : LocalDate.of(parsed.get(ChronoField.YEAR), month, 1);
    }

    @Override
    public TimeFormat format() {
        return new TimeFormat(pattern, zone);
    }

    @Override
    public boolean hasDate() {
        return hasDate;
    }

    @Override
    public boolean hasClock() {
        return hasClock;
    }
}
