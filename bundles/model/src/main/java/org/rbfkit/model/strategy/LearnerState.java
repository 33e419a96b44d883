package org.rbfkit.model.strategy;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.rbfkit.model.Network;
import org.rbfkit.model.RbfException;

/**
 * A learner's state as plain data, so that holding it pins no class of the strategy's bundle. The arrays can be large
 * and are not copied: a learner hands out fresh ones, and copies those that it resumes from.
 *
 * @param strategy the id of the strategy that understands the arrays
 * @param version that strategy's {@link OnlineStrategy#stateVersion}
 * @param network what was learned
 * @param arrays the strategy's private numbers by name, such as a covariance
 */
public record LearnerState(String strategy, int version, Network network, Map<String, double[]> arrays) {
    public LearnerState {
        arrays = Collections.unmodifiableMap(new TreeMap<>(arrays));
    }

    /** The named array, which must be there. Do not change it. */
    public double[] array(String name) {
        double[] values = arrays.get(name);
        if (values == null) {
            throw new RbfException("The saved state of " + strategy + " lacks its array '" + name + "'.");
        }
        return values;
    }
}
