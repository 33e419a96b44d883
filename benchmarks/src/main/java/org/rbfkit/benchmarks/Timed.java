package org.rbfkit.benchmarks;

import java.lang.management.ManagementFactory;
import java.util.concurrent.Callable;

/** The result of long work in one thread, and that thread's processor time, which other programs disturb least. */
record Timed<T>(T result, double seconds) {
    static <T> Timed<T> run(Callable<T> work) throws Exception {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        T result = work.call();
        return new Timed<>(
                result, (double) (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9);
    }
}
