package org.rbfkit.runtime.live.core;

import java.util.List;
import java.util.Map;
import org.rbfkit.api.Prediction;

/** Turns samples into predictions and lessons. It throws {@link Unusable} before it changes anything. */
interface Intake {
    /**
     * Predicts a sample, and then teaches the student what it can.
     *
     * @param teach false if the sample is only to be predicted
     */
    List<Prediction> take(Sample sample, double level, boolean teach);

    /** Learns late targets with the inputs of their time, and gives the prediction that was made then. */
    List<Prediction> measure(Sample sample, double level, boolean teach);

    /** A row could not be read, not even its time. */
    default void skip() {}

    /** The model as it is now. */
    Version version();

    /** How many samples a prediction reaches back. */
    default int depth() {
        return 0;
    }

    /** The newest sample's time, where samples must come in order; else NaN. */
    default double newestTime() {
        return Double.NaN;
    }

    /** Adds its part of the state. */
    void saveTo(Map<String, double[]> arrays);
}
