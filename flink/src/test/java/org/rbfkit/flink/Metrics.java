package org.rbfkit.flink;

import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.Gauge;
import org.apache.flink.metrics.Metric;
import org.apache.flink.metrics.MetricConfig;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.metrics.reporter.MetricReporter;
import org.apache.flink.metrics.reporter.MetricReporterFactory;

/** A reporter that keeps the running operator's metrics for a test to read. */
public final class Metrics implements MetricReporterFactory, MetricReporter {
    private static final Map<Metric, String> NAMES = new ConcurrentHashMap<>();

    /** The sum over all subtasks. */
    static long count(String name) {
        return named(name).mapToLong(metric -> ((Counter) metric).getCount()).sum();
    }

    static double gauge(String name) {
        return (Double) ((Gauge<?>) named(name).findFirst().orElseThrow()).getValue();
    }

    private static Stream<Metric> named(String name) {
        return NAMES.entrySet().stream()
                .filter(entry -> entry.getValue().equals(name))
                .map(Map.Entry::getKey);
    }

    @Override
    public MetricReporter createMetricReporter(Properties properties) {
        return this;
    }

    @Override
    public void notifyOfAddedMetric(Metric metric, String name, MetricGroup group) {
        if (List.of(group.getScopeComponents()).contains("rbfkit")) {
            NAMES.put(metric, name);
        }
    }

    @Override
    public void notifyOfRemovedMetric(Metric metric, String name, MetricGroup group) {
        NAMES.remove(metric);
    }

    @Override
    public void open(MetricConfig config) {}

    @Override
    public void close() {}
}
