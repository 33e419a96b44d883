package org.rbfkit.model.strategy;

import java.util.Map;
import org.osgi.annotation.versioning.ConsumerType;

/** Hears how far long work has come, from any thread. */
@ConsumerType
@FunctionalInterface
public interface Progress {
    /** Reports that the share {@code done}, from 0 to 1, of the named stage is finished. */
    void report(String stage, double done);

    /** Reports a point of a search over settings, with its mean squared error on held-out, scaled rows. */
    default void tried(Map<String, Double> settings, double error) {}
}
