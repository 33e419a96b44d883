package org.rbfkit.api;

import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A live model at one moment. The counts go on across restarts.
 *
 * @param strategy the id of the strategy that it learns with, or waits for
 * @param rows the rows learned, those of a model that it started from included
 * @param queued the rows taken but not learned yet
 * @param rejected the rows that could not be used
 * @param stale the repeats of a frozen feed, which were not learned
 * @param recentError the first output's root mean square error on the latest rows, before it learned them; else NaN
 * @param lastLearned when it last learned a row; null if it has not since it was opened
 * @param problem what is wrong with the strategy or the state file now, as a sentence
 */
public record LiveStatus(
        String name,
        Phase phase,
        String strategy,
        long rows,
        int queued,
        long rejected,
        long stale,
        int units,
        double recentError,
        @Nullable Instant lastLearned,
        @Nullable String problem) {
    /** What the model does with a row. */
    public enum Phase {
        /** It learns, but has too little to predict from. */
        WARMING_UP,
        LEARNING,
        /** It predicts and does not learn. */
        PAUSED,
        /** Its strategy is absent or keeps failing, so it predicts and queues. */
        WAITING,
        CLOSED;

        /** The word that stands in output, such as {@code warming-up}. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
