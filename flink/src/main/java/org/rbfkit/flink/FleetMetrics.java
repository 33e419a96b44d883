package org.rbfkit.flink;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.MetricGroup;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;

/** One subtask's counts and error since it started, in the metric group {@code rbfkit}. */
final class FleetMetrics {
    /** The error is a mean over about so many of the latest rows. */
    private static final int RECENT_ROWS = 1000;

    final Counter newKeys;
    final Counter swaps;
    final Counter failedSwaps;
    private final Counter rows;
    private final Map<Status, Counter> byStatus = new EnumMap<>(Status.class);
    private long scored;
    private volatile double meanSquare;

    FleetMetrics(MetricGroup operator) {
        MetricGroup group = operator.addGroup("rbfkit");
        rows = group.counter("rows");
        for (Status status : Status.values()) {
            byStatus.put(status, group.counter(status.toString()));
        }
        newKeys = group.counter("new-keys");
        swaps = group.counter("swaps");
        failedSwaps = group.counter("failed-swaps");
        group.gauge("recent-error", () -> Math.sqrt(meanSquare));
    }

    /** Counts the answer for a row's first target, which is NaN if it is missing or a class. */
    void add(Prediction prediction, double target) {
        rows.inc();
        Objects.requireNonNull(byStatus.get(prediction.status())).inc();
        double error = prediction.value() - target;
        if (Double.isFinite(error * error)) {
            scored++;
            double before = meanSquare;
            meanSquare = before + (error * error - before) / (double) Math.min(scored, RECENT_ROWS);
        }
    }
}
