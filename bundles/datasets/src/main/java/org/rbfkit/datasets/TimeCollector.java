package org.rbfkit.datasets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Column;
import org.rbfkit.api.data.TimeColumn;

/** Gathers times. While the order of day and month is open, it keeps their text, to be read once that is known. */
final class TimeCollector implements ColumnCollector {
    private final Schema schema;
    private final Times times;
    private final boolean orderMatters;
    private final long lastSampledLine;
    private final List<@Nullable String> unread = new ArrayList<>();
    private final Map<Integer, String> strays = new HashMap<>();
    private long[] millis = new long[0];
    private int read;
    private @Nullable String last;

    TimeCollector(Schema schema, Times times, boolean orderMatters, long lastSampledLine) {
        this.schema = schema;
        this.times = times;
        this.orderMatters = orderMatters;
        this.lastSampledLine = lastSampledLine;
    }

    @Override
    public void grow(int capacity) {
        millis = Arrays.copyOf(millis, capacity);
    }

    @Override
    public void add(int row, Cells cells) {
        String text = times.isMissing(cells, schema.missing) ? null : times.text(cells);
        unread.add(text);
        if (!times.reader().isOpen()) {
            readAll();
        } else if (text != null && cells.line > lastSampledLine) {
            times.observe(text);
        }
    }

    private void readAll() {
        ToLongFunction<String> parser = times.parser();
        for (String text : unread) {
            millis[read] = text == null ? TimeColumn.MISSING : parser.applyAsLong(text);
            if (millis[read] != TimeColumn.MISSING) {
                last = text;
            } else if (text != null) {
                strays.put(read, text);
            }
            read++;
        }
        unread.clear();
    }

    @Override
    public Column finish(long[] lines, Findings findings) {
        if (orderMatters) {
            times.requireCertain(schema.source);
        }
        readAll();
        times.noteGuess(findings.notes);
        if (last != null) {
            // The last time has the offset in which later ones are to be printed.
            times.observe(last);
        }
        strays.keySet().removeIf(row -> row >= lines.length);
        findings.strays(times.name(), strays, lines, "a time");
        return new TimeColumn(times.name(), Arrays.copyOf(millis, lines.length), times.format());
    }
}
