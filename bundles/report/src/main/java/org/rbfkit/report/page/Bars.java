package org.rbfkit.report.page;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;

/** Named amounts as horizontal bars. */
public record Bars(String heading, List<Bar> rows) {
    /** A bar whose length is a percentage of the longest. */
    public record Bar(String label, String figure, long length, boolean strong) {}

    /** One bar for each amount, in order, of which the first {@code strong} stand out. Infinity fills its row. */
    public static Bars of(String heading, Map<String, Double> amounts, DoubleFunction<String> spelling, int strong) {
        double longest = amounts.values().stream().filter(Double::isFinite).reduce(0.0, Math::max);
        List<String> labels = List.copyOf(amounts.keySet());
        return new Bars(
                heading,
                amounts.entrySet().stream()
                        .map(entry -> new Bar(
                                entry.getKey(),
                                spelling.apply(entry.getValue()),
                                Math.min(100, Math.round(100 * entry.getValue() / longest)),
                                labels.indexOf(entry.getKey()) < strong))
                        .toList());
    }
}
