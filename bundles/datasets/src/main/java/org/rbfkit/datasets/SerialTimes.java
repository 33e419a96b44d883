package org.rbfkit.datasets;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.ToLongFunction;
import org.rbfkit.api.data.TimeColumn;
import org.rbfkit.api.data.TimeFormat;

/** Times as a spreadsheet exports them when their format is lost: days since the end of 1899, such as 45381.25. */
final class SerialTimes implements TimeReader {
    private static final long FIRST_DAY = LocalDate.of(1899, 12, 30).toEpochDay();

    /** About 1970 and 2050. Other numbers are hardly dates. */
    private static final double EARLIEST = 25_000;

    private static final double LATEST = 55_000;

    private boolean hasClock;

    SerialTimes(List<String> sample) {
        sample.forEach(this::observe);
    }

    static boolean fits(List<String> cells) {
        return !cells.isEmpty() && cells.stream().map(SerialTimes::days).allMatch(d -> d >= EARLIEST && d <= LATEST);
    }

    private static double days(String text) {
        return Numbers.plain(text.replace(',', '.'));
    }

    /** The fraction has too few digits for more than whole seconds. */
    @Override
    public ToLongFunction<String> parser() {
        return text -> {
            double days = days(text);
            return days > 0 && days < 2 * LATEST ? Math.round((days + FIRST_DAY) * 86_400) * 1000 : TimeColumn.MISSING;
        };
    }

    @Override
    public void observe(String text) {
        hasClock |= days(text) % 1 > 0;
    }

    @Override
    public TimeFormat format() {
        return new TimeFormat(hasClock ? "uuuu-MM-dd HH:mm:ss" : "uuuu-MM-dd", ZoneOffset.UTC);
    }

    @Override
    public boolean hasDate() {
        return true;
    }

    @Override
    public boolean hasClock() {
        return hasClock;
    }

    @Override
    public String guess() {
        return "as a spreadsheet's day numbers (--numeric overrides)";
    }
}
