package org.rbfkit.model.strategy;

import org.osgi.annotation.versioning.ConsumerType;
import org.rbfkit.model.Network;

/** Learns one row at a time. Its host calls it from one thread at a time, and predicts from its {@link #network}. */
@ConsumerType
public interface Learner {
    /**
     * Learns a row, and neither changes nor keeps the arrays. A row that fails
     * {@link org.rbfkit.model.Finite#requireRow} is refused, and leaves the state as it was.
     */
    void learn(double[] x, double[] y);

    /** What it has learned so far, in the user's units. Asking changes nothing. */
    Network network();

    /** Whether it has too little to predict from. Never true when it inherited rows. */
    boolean isWarmingUp();

    /** Everything needed to {@link OnlineStrategy#resume}, as plain data. Asking changes nothing. */
    LearnerState state();
}
