package org.rbfkit.datasets;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.TimeColumn;
import org.rbfkit.api.data.TimeFormat;

/**
 * Times in the usual spellings. Of the orders of day, month and year it takes the one under which most cells are
 * valid and, where that leaves several, the one under which time runs evenly.
 */
final class GuessedTimes implements TimeReader {
    /** One order wins when the other's longest step, measured by its shortest, is this many times as long. */
    private static final double UNEVEN = 8;

    /** An order is given up when it fails on this many more cells than the best. */
    private static final int HOPELESS = 3;

    private final boolean clockOnly;
    private final boolean ordered;
    private final List<Reading> readings = new ArrayList<>();
    private @Nullable TimeText model;
    private @Nullable TimeText last;
    private @Nullable String differing;
    private boolean needsOrder;

    GuessedTimes(List<String> sample, @Nullable DateOrder given) {
        for (DateOrder order : given == null ? List.of(DateOrder.values()) : List.of(given)) {
            readings.add(new Reading(order));
        }
        ordered = given != null;
        clockOnly = isClockOnly(sample);
        sample.forEach(this::observe);
    }

    /** 10.03.04 could be either, so the column is judged as a whole. */
    private static boolean isClockOnly(List<String> sample) {
        int lead = 0;
        for (int i = 0; i < sample.size() && Math.abs(lead) < HOPELESS; i++) {
            TimeText clock = TimeText.clock(sample.get(i));
            TimeText date = TimeText.date(sample.get(i));
            lead += clock != null && clock.millis(DateOrder.DMY) != TimeColumn.MISSING ? 1 : 0;
            lead -= date != null && date.millis(DateOrder.DMY) != TimeColumn.MISSING ? 1 : 0;
        }
        return lead > 0;
    }

    private @Nullable TimeText parts(String text) {
        return clockOnly ? TimeText.clock(text) : TimeText.date(text);
    }

    @Override
    public void observe(String text) {
        TimeText time = parts(text);
        if (time == null) {
            return;
        }
        long dayFirst = time.millis(DateOrder.DMY);
        for (Reading reading : readings) {
            reading.add(time.dependsOnOrder() ? time.millis(reading.order) : dayFirst);
        }
        if (time.isOrderOpen()) {
            needsOrder = true;
            if (differing == null && dayFirst != time.millis(DateOrder.MDY)) {
                differing = text;
            }
        }
        readings.sort(Comparator.comparingLong((Reading r) -> r.failures).thenComparing(r -> r.order));
        Reading best = readings.get(0);
        // Year first may fit every cell of a two-digit year, so failures alone would never close the matter.
        readings.removeIf(reading -> reading.failures >= best.failures + HOPELESS
                || (reading.order == DateOrder.YMD && best.isEvenerThan(reading)));
        if (time.millis(readings.get(0).order) != TimeColumn.MISSING) {
            last = time;
            model = model == null || showsMore(time, model) ? time : model;
        }
    }

    /** Midnight may lack its clock, and only an early day or hour shows whether there are leading zeros. */
    private static boolean showsMore(TimeText time, TimeText model) {
        return time.hasClock() == model.hasClock() ? time.isUnpadded() && !model.isUnpadded() : time.hasClock();
    }

    /** The reading that stands out, or null if day first and month first are as good as each other. */
    private @Nullable Reading winner() {
        Reading first = readings.get(0);
        if (!needsOrder || readings.size() == 1) {
            return first;
        }
        List<Reading> valid =
                readings.stream().filter(r -> r.failures == first.failures).toList();
        List<Reading> even = valid.stream()
                .filter(r -> valid.stream().noneMatch(other -> other.isEvenerThan(r)))
                .toList();
        return even.size() == 1 || even.get(1).order == DateOrder.YMD ? even.get(0) : null;
    }

    private DateOrder order() {
        Reading winner = winner();
        return (winner == null ? readings.get(0) : winner).order;
    }

    @Override
    public ToLongFunction<String> parser() {
        DateOrder order = order();
        return text -> {
            TimeText time = parts(text);
            return time == null ? TimeColumn.MISSING : time.millis(order);
        };
    }

    @Override
    public TimeFormat format() {
        return model == null || last == null ? TimeFormat.ISO : new TimeFormat(model.pattern(order()), last.zone());
    }

    @Override
    public boolean hasDate() {
        return !clockOnly;
    }

    @Override
    public boolean hasClock() {
        return model != null && model.hasClock();
    }

    @Override
    public boolean isOpen() {
        return model == null || (needsOrder && readings.size() > 1);
    }

    @Override
    public @Nullable String doubtfulCell() {
        return winner() == null ? differing : null;
    }

    @Override
    public @Nullable String guess() {
        if (differing == null || ordered) {
            return null;
        }
        String order = switch (order()) {
            case DMY -> "day first";
            case MDY -> "month first";
            case YMD -> "year first";
        };
        return order + (winner() == null ? ", though month first would fit too" : "") + " (--date-order overrides)";
    }

    /** How time runs under one order. */
    private static final class Reading {
        final DateOrder order;
        long failures;
        private long previous = TimeColumn.MISSING;
        private long shortestStep = Long.MAX_VALUE;
        private long longestStep;
        private boolean rose;
        private boolean fell;

        Reading(DateOrder order) {
            this.order = order;
        }

        void add(long millis) {
            if (millis == TimeColumn.MISSING) {
                failures++;
                return;
            }
            if (previous != TimeColumn.MISSING && millis != previous) {
                shortestStep = Math.min(shortestStep, Math.abs(millis - previous));
                longestStep = Math.max(longestStep, Math.abs(millis - previous));
                rose |= millis > previous;
                fell |= millis < previous;
            }
            previous = millis;
        }

        boolean isEvenerThan(Reading other) {
            return !(rose && fell) && ((other.rose && other.fell) || other.unevenness() > UNEVEN * unevenness());
        }

        private double unevenness() {
            return (double) longestStep / (double) shortestStep;
        }
    }
}
