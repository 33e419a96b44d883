package org.rbfkit.flink;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;

/** What a test and the tasks of a cluster in the same process tell each other. Rows are known by their lines. */
final class Script {
    static final List<Reading> READINGS = new CopyOnWriteArrayList<>();
    static final List<Swap> SWAPS = new CopyOnWriteArrayList<>();
    static final Map<Long, Answer> ANSWERS = new ConcurrentSkipListMap<>();
    static final Map<Long, String> BAD_ROWS = new ConcurrentSkipListMap<>();
    static final List<String> FAILED_SWAPS = new CopyOnWriteArrayList<>();
    /** The rows that were answered again, and those of them that got another answer. */
    static final List<Long> REPEATED = new CopyOnWriteArrayList<>();

    static final List<Long> CONTRADICTED = new CopyOnWriteArrayList<>();

    private static long failingLine;
    private static boolean failed;

    private Script() {}

    static synchronized void reset() {
        List.of(READINGS, SWAPS, FAILED_SWAPS, REPEATED, CONTRADICTED).forEach(List::clear);
        ANSWERS.clear();
        BAD_ROWS.clear();
        failingLine = -1;
        failed = false;
    }

    /** Has the task that answers this line fail, once. */
    static synchronized void failAt(long line) {
        failingLine = line;
    }

    static synchronized boolean hasFailed() {
        return failed;
    }

    static synchronized Boolean hear(Answer answer) {
        if (answer.line() == failingLine && !failed) {
            failed = true;
            throw new IllegalStateException("a planned failure");
        }
        Answer before = ANSWERS.put(answer.line(), answer);
        if (before != null) {
            REPEATED.add(answer.line());
        }
        if (before != null && !before.equals(answer)) {
            CONTRADICTED.add(answer.line());
        }
        return changed();
    }

    static synchronized Boolean hearBad(BadRow bad) {
        BAD_ROWS.put(bad.reading().line(), bad.reason());
        return changed();
    }

    static synchronized Boolean hearFailedSwap(String reason) {
        FAILED_SWAPS.add(reason);
        return changed();
    }

    static synchronized void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Script.class.wait();
        }
    }

    /** Wakes whoever waits. */
    static synchronized boolean changed() {
        Script.class.notifyAll();
        return true;
    }
}
