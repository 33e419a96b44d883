package org.rbfkit.laws;

import static org.junit.jupiter.api.Assertions.assertTrue;

/** A named check. */
record Law(String name, Runnable body) {
    /** Runs it. A failure names the strategy and the law, as some reports leave out a dynamic test's name. */
    void check(String strategy) {
        try {
            body.run();
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError(strategy + " breaks the law '" + name + "': " + e.getMessage(), e);
        }
    }

    /** Fails on NaN too. */
    static void assertAtMost(double limit, double value, String what) {
        assertTrue(value <= limit, () -> what + " is " + value + ", over " + limit);
    }
}
