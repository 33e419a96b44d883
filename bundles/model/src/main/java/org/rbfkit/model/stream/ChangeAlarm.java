package org.rbfkit.model.stream;

import java.util.function.Supplier;
import org.rbfkit.model.Network;

/**
 * Tells a change of regime from a bad patch. A run of large errors raises a suspicion. It stands if the learner, having
 * followed the new rows for a while, cannot fit both them and those from before.
 */
final class ChangeAlarm {
    private static final double USUAL_ROWS = 100;
    // The run is a sum of squared errors over the usual one: each capped, less an allowance.
    private static final double MOST_RATIO = 9;
    private static final double ALLOWED_RATIO = 3;
    private static final double SUSPICIOUS_RUN = 40;

    private static final int ROWS_TO_FOLLOW = 32;
    private static final int EARLIER_ROWS = 64;
    private static final double EARLIER_MISFIT = 2;
    private static final double LATER_MISFIT = 6;
    /** A younger regime's errors are still falling. */
    private static final int SETTLED_AGE = 64;

    private double usual;
    private double usualBeforeRun;
    private double run;
    private long runStart;

    void save(Packer out) {
        out.number(usual).number(usualBeforeRun).number(run).whole(runStart);
    }

    void restore(Unpacker saved) {
        usual = saved.number();
        usualBeforeRun = saved.number();
        run = saved.number();
        runStart = saved.whole();
    }

    /** Takes the squared error on the last of so many rows, and returns the number of the regime's first row. */
    long observe(double squaredError, long rows, long regimeStart, History history, Supplier<Network> network) {
        long age = rows - regimeStart;
        boolean settled = age > SETTLED_AGE && usual > 0;
        double capped = settled ? Math.min(squaredError, MOST_RATIO * usual) : squaredError;
        if (run <= SUSPICIOUS_RUN) {
            run = settled ? Math.max(0, run + capped / usual - ALLOWED_RATIO) : 0;
        }
        usual += (capped - usual) / Math.min(USUAL_ROWS, 1 + (double) age / 8);
        long start = regimeStart;
        if (run > SUSPICIOUS_RUN && rows - runStart >= ROWS_TO_FOLLOW) {
            start = conflicts(history, network.get(), rows) ? runStart : start;
            run = 0;
        }
        if (run == 0) {
            runStart = rows;
            usualBeforeRun = usual;
        }
        return start;
    }

    private boolean conflicts(History history, Network network, long rows) {
        return history.misfit(network, runStart - EARLIER_ROWS, runStart) > EARLIER_MISFIT * usualBeforeRun
                || history.misfit(network, runStart, rows) > LATER_MISFIT * usualBeforeRun;
    }
}
