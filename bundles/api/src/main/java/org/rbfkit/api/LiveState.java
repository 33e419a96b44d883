package org.rbfkit.api;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.rbfkit.model.strategy.LearnerState;

/**
 * All of a live model as plain data. The arrays are not copied: do not change them.
 *
 * @param learner the strategy's private state; null if the next learner starts from the network alone
 * @param arrays the host's own numbers by name, such as counts and queued rows; empty for a fitted model
 */
public record LiveState(Model model, @Nullable LearnerState learner, Map<String, double[]> arrays) {
    public LiveState {
        arrays = Collections.unmodifiableMap(new TreeMap<>(arrays));
    }

    /** The state that starts from a fitted model. */
    public static LiveState of(Model model) {
        return new LiveState(model, null, Map.of());
    }

    /** Whether it holds more than the model. */
    public boolean isStreamed() {
        return learner != null || !arrays.isEmpty();
    }
}
