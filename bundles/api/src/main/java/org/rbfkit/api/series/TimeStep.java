package org.rbfkit.api.series;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.TimeFormat;
import org.rbfkit.model.UsageException;

/**
 * The time from one sample to the next. A time is a number: epoch milliseconds for a date, else as its column has it.
 *
 * @param size how many of the unit make a step
 * @param format how dates are spelt; null unless the times are dates
 */
public record TimeStep(Unit unit, double size, @Nullable TimeFormat format) {
    /** No times: each row is one step after the one before. */
    public static final TimeStep ROWS = new TimeStep(Unit.ROW, 1, null);

    /** A day, in milliseconds. */
    public static final long DAY = 86_400_000;

    static final double DAYS_A_YEAR = 365.2425;

    private static final double MONTH = DAY * DAYS_A_YEAR / 12;
    private static final int FEWEST_WEEKDAYS = 10;

    public enum Unit {
        ROW,
        /** The unit of a column of plain numbers, such as years or seconds. */
        NUMBER,
        MILLISECOND,
        /** Monday to Friday. */
        WEEKDAY,
        MONTH
    }

    public TimeStep {
        if (!(size > 0 && Double.isFinite(size))) {
            throw new UsageException("A time step must be positive, not " + size + ".");
        }
    }

    public static TimeStep of(Duration step) {
        return new TimeStep(Unit.MILLISECOND, (double) step.toMillis(), TimeFormat.ISO);
    }

    /** The usual step between these times, in any order; {@link #ROWS} if fewer than two of them differ. */
    public static TimeStep between(double[] times, @Nullable TimeFormat format) {
        double[] sorted = Arrays.stream(times).filter(Double::isFinite).sorted().toArray();
        double[] steps = IntStream.range(1, sorted.length)
                .mapToDouble(i -> sorted[i] - sorted[i - 1])
                .filter(step -> step > 0)
                .sorted()
                .toArray();
        if (steps.length == 0) {
            return ROWS;
        }
        // The lower quartile, so that the step is found even if most rows follow a gap.
        double low = steps[(steps.length - 1) / 4];
        double[] near = Arrays.stream(steps).filter(step -> step < 1.5 * low).toArray();
        double usual = near[near.length / 2];
        if (format == null) {
            double mean = Arrays.stream(near).sum() / near.length;
            return new TimeStep(
                    Unit.NUMBER,
                    rounded(usual == Math.rint(usual) ? usual : mean).doubleValue(),
                    null);
        }
        double months = Math.rint(usual / MONTH);
        boolean fixed = near.length > 2 && near[0] == near[near.length - 1];
        if (months > 0 && Math.abs(usual - months * MONTH) < 2.5 * DAY && !(fixed && months < 12)) {
            return new TimeStep(Unit.MONTH, months, format);
        }
        TimeStep step = new TimeStep(Unit.MILLISECOND, usual, format);
        boolean skipsWeekends = usual == DAY
                && sorted.length >= FEWEST_WEEKDAYS
                && Arrays.stream(sorted).allMatch(time -> Math.floorMod(step.daysFromMonday(time), 7) < 5);
        return skipsWeekends ? new TimeStep(Unit.WEEKDAY, 1, format) : step;
    }

    /** How many steps lead from one time to the other, to the nearest; 1 between neighbours, and always for rows. */
    public long steps(double from, double to) {
        return switch (unit) {
            case ROW -> 1;
            case NUMBER -> nearest((to - from) / size);
            case MILLISECOND -> isClockChange(from, to) ? 1 : nearest((to - from) / size);
            case WEEKDAY -> weekdays(to) - weekdays(from);
            case MONTH -> nearest((to - from) / (size * MONTH));
        };
    }

    /** The time so many steps later. A month's last day leads to last days. */
    public double plus(double time, long steps) {
        return switch (unit) {
            case ROW, NUMBER, MILLISECOND -> time + (double) steps * size;
            case WEEKDAY -> {
                long weekday = weekdays(time) + steps;
                long day = 7 * Math.floorDiv(weekday, 5) + Math.floorMod(weekday, 5);
                yield time + (double) ((day - daysFromMonday(time)) * DAY);
            }
            case MONTH -> {
                ZonedDateTime date = date(time);
                long months = steps * (long) size;
                ZonedDateTime next = date.plusDays(1);
                ZonedDateTime later =
                        next.getDayOfMonth() == 1 ? next.plusMonths(months).minusDays(1) : date.plusMonths(months);
                yield (double) later.toInstant().toEpochMilli();
            }
        };
    }

    /** A time as its source would spell it. */
    public String spell(double time) {
        return format != null ? format.format((long) time) : rounded(time).toPlainString();
    }

    /** In words, such as "30 minutes". */
    public String describe() {
        return switch (unit) {
            case ROW -> "1 row";
            case NUMBER -> rounded(size).toPlainString();
            case WEEKDAY -> "1 weekday";
            case MONTH ->
                size % 12 == 0 ? Figures.count((long) size / 12, "year") : Figures.count((long) size, "month");
            case MILLISECOND ->
                Stream.of(ChronoUnit.DAYS, ChronoUnit.HOURS, ChronoUnit.MINUTES, ChronoUnit.SECONDS)
                        .filter(whole -> (long) size % whole.getDuration().toMillis() == 0)
                        .map(whole -> Figures.count(
                                (long) size / whole.getDuration().toMillis(),
                                whole.name().toLowerCase(Locale.ROOT).replaceFirst("s$", "")))
                        .findFirst()
                        .orElse(Figures.count((long) size, "millisecond"));
        };
    }

    /** The mean length of a step in days; NaN unless the times are dates. */
    public double days() {
        return switch (unit) {
            case ROW, NUMBER -> Double.NaN;
            case MILLISECOND -> size / DAY;
            case WEEKDAY -> 7.0 / 5;
            case MONTH -> size * MONTH / DAY;
        };
    }

    /** A time in days since 1970 by the local clock. */
    double localDays(double time) {
        return (time + 1000.0 * date(time).getOffset().getTotalSeconds()) / DAY;
    }

    private boolean isClockChange(double from, double to) {
        double jump = to - from - size;
        // A pattern with one of these letters spells an offset or a zone.
        return Math.abs(jump) == ClockChanges.HOUR
                && format != null
                && format.pattern().chars().noneMatch(letter -> "XxZzVO".indexOf(letter) >= 0)
                && ClockChanges.jumped((long) from, (long) size, (long) jump);
    }

    /** An hour is added, as a midnight in summer time lies before the midnight of the winter's offset. */
    private long daysFromMonday(double time) {
        return (long) Math.floor(localDays(time + ClockChanges.HOUR)) + 3;
    }

    private long weekdays(double time) {
        long day = daysFromMonday(time);
        return 5 * Math.floorDiv(day, 7) + Math.min(4, Math.floorMod(day, 7));
    }

    private ZonedDateTime date(double time) {
        return Instant.ofEpochMilli((long) time).atZone(format == null ? ZoneOffset.UTC : format.zone());
    }

    /** Half a step rounds towards zero, so a sample between two steps does not add one. */
    private static long nearest(double steps) {
        return (long) Math.copySign(Math.ceil(Math.abs(steps) - 0.5), steps);
    }

    private static BigDecimal rounded(double value) {
        return BigDecimal.valueOf(value).round(new MathContext(13)).stripTrailingZeros();
    }
}
