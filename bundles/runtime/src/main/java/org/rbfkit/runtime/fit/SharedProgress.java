package org.rbfkit.runtime.fit;

import java.util.Arrays;
import org.rbfkit.model.strategy.Progress;

/** Joins the reports of several runs into one figure that never falls. */
final class SharedProgress {
    private final Progress listener;
    private final double[] done;

    SharedProgress(Progress listener, int parts) {
        this.listener = listener;
        this.done = new double[parts];
    }

    Progress part(int index) {
        return (stage, share) -> report(index, stage, share);
    }

    private synchronized void report(int index, String stage, double share) {
        done[index] = Math.max(done[index], share);
        listener.report(stage, Arrays.stream(done).average().orElse(1));
    }
}
