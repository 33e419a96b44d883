package org.rbfkit.runtime.fit;

import java.util.Arrays;
import java.util.Map;
import org.rbfkit.model.strategy.Progress;

/** Joins the reports of several runs into one figure that never falls. */
final class SharedProgress {
    private final Progress listener;
    private final double[] done;

    SharedProgress(Progress listener, int parts) {
        this.listener = listener;
        this.done = new double[parts];
    }

    /** Only the search of the first part is passed on, as that makes the model. */
    Progress part(int index) {
        return new Progress() {
            @Override
            public void report(String stage, double share) {
                SharedProgress.this.report(index, stage, share);
            }

            @Override
            public void tried(Map<String, Double> settings, double error) {
                if (index == 0) {
                    listener.tried(settings, error);
                }
            }
        };
    }

    private synchronized void report(int index, String stage, double share) {
        done[index] = Math.max(done[index], share);
        listener.report(stage, Arrays.stream(done).average().orElse(1));
    }
}
