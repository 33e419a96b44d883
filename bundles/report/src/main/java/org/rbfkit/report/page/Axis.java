package org.rbfkit.report.page;

import java.util.List;

/**
 * An axis of a plot.
 *
 * @param names what 0, 1, 2, ... stand for on an axis of {@link Scale#NAMES}
 * @param covers values that it reaches even if the data does not
 */
public record Axis(String label, Scale scale, List<String> names, List<Double> covers) {
    public enum Scale {
        LINEAR,
        LOG,
        /** Shares from 0 to 1. */
        PERCENT,
        /** Milliseconds since 1970 by the wall clock. */
        TIME,
        NAMES
    }

    public static Axis of(String label) {
        return of(label, Scale.LINEAR);
    }

    public static Axis of(String label, Scale scale) {
        return new Axis(label, scale, List.of(), List.of());
    }

    public static Axis named(String label, List<String> names) {
        return new Axis(label, Scale.NAMES, names, List.of(-0.5, names.size() - 0.5));
    }

    public Axis covering(Double... values) {
        return new Axis(label, scale, names, List.of(values));
    }
}
