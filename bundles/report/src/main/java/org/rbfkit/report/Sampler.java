package org.rbfkit.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps the last of any number of items, and evenly spaced ones up to {@link Trace#MOST_POINTS} in all. */
final class Sampler<T> {
    private List<T> kept = new ArrayList<>();
    private @Nullable T last;
    private long count;
    private long stride = 1;

    void add(T item) {
        last = item;
        if (count++ % stride == 0) {
            kept.add(item);
            last = null;
        }
        if (kept.size() == Trace.MOST_POINTS) {
            last = item;
            kept = new ArrayList<>(IntStream.range(0, kept.size() / 2)
                    .mapToObj(i -> kept.get(2 * i))
                    .toList());
            stride *= 2;
        }
    }

    /** How many were added. */
    long count() {
        return count;
    }

    List<T> items() {
        List<T> items = new ArrayList<>(kept);
        if (last != null) {
            items.add(last);
        }
        return items;
    }
}
