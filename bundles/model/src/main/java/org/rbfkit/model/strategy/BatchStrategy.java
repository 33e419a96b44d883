package org.rbfkit.model.strategy;

import org.osgi.annotation.versioning.ConsumerType;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;

/** A strategy that sees all rows at once. */
@ConsumerType
public interface BatchStrategy extends Strategy {
    /**
     * Fits a network in the samples' own units, with one output per target, on one row or more. Any tuning uses
     * {@link Samples#split} or {@link Samples#folds}, which respect time order. Long work calls
     * {@link Context#checkCancelled} well within every second.
     */
    Network fit(Samples samples, Settings settings, Context context);
}
