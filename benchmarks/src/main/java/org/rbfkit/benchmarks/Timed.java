package org.rbfkit.benchmarks;

import java.util.concurrent.Callable;

/** The result of long work, and the time that it took by the clock: Weka works in a thread of its own. */
record Timed<T>(T result, double seconds) {
    static <T> Timed<T> run(Callable<T> work) throws Exception {
        long start = System.nanoTime();
        T result = work.call();
        return new Timed<>(result, (double) (System.nanoTime() - start) / 1e9);
    }

    Timed<T> orSooner(Timed<T> other) {
        return other.seconds < seconds ? other : this;
    }
}
