package org.rbfkit.model.strategy;

import org.osgi.annotation.versioning.ConsumerType;

/** A strategy that makes learners, which see one row at a time. */
@ConsumerType
public interface OnlineStrategy extends Strategy {
    /** A learner that carries on from any network, or from nothing. Until it learns a row, its network is that one. */
    Learner start(Inheritance inheritance, Settings settings, Context context);

    /**
     * A learner that continues from a state with this strategy's id and {@link #stateVersion}: bit for bit, if the
     * settings, seed and kernels are those it was made with.
     */
    Learner resume(LearnerState state, Settings settings, Context context);

    /** The version of the private arrays. Given another, a host keeps the network and calls {@link #start}. */
    default int stateVersion() {
        return 1;
    }

    /** Whether it learns several targets, and so classes, in one network. */
    default boolean learnsSeveralTargets() {
        return false;
    }
}
