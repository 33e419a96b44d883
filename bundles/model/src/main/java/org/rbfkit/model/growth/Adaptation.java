package org.rbfkit.model.growth;

import java.util.Map;
import org.osgi.annotation.versioning.ConsumerType;
import org.rbfkit.model.strategy.LearnerState;

/** What one learner does with a row that adds no unit. A rule without memory is a lambda. */
@ConsumerType
@FunctionalInterface
public interface Adaptation {
    /** Moves the parameters, given the row's target less its prediction, in the learner's metric. */
    void adapt(ParameterVector parameters, double error);

    /** Whether the parameters include a width for each unit. */
    default boolean movesWidths() {
        return false;
    }

    /** The memory that the rule needs for this many parameters, which bounds {@code max-units}. */
    default long bytes(long parameters) {
        return 0;
    }

    /** Hears that the parameters from {@code from} up to {@code to} are new: appended, or in place of old ones. */
    default void renew(int from, int to) {}

    /** Hears that the first {@code count} parameters, which are all there are, were learned by another rule. */
    default void inherit(int count) {
        renew(0, count);
    }

    /** Copies of the rule's own arrays, by name. */
    default Map<String, double[]> save() {
        return Map.of();
    }

    /** Continues from what {@link #save} gave for {@code count} parameters. */
    default void restore(LearnerState state, int count) {}
}
