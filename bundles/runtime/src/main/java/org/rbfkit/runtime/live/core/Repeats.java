package org.rbfkit.runtime.live.core;

import java.util.Arrays;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/** Notices a frozen feed: a long run of samples that are the same in every input and target. */
final class Repeats {
    /** A plant may rest, and a coarse sensor repeat itself, for so many samples. */
    private static final int LONG_RUN = 30;

    private double[] inputs = {};
    private double[] targets = {};
    private long run;

    void restore(Unpacker saved) {
        inputs = saved.array();
        targets = saved.array();
        run = (long) saved.number();
    }

    void pack(Packer packer) {
        packer.array(inputs).array(targets).number((double) run);
    }

    /** Whether a sample would be one repeat too many, for a model that looks {@code depth} samples back. */
    boolean isStale(Sample sample, int depth) {
        return run >= LONG_RUN + depth && repeats(sample);
    }

    void add(Sample sample) {
        run = repeats(sample) ? run + 1 : 1;
        inputs = sample.inputs();
        targets = sample.targets();
    }

    private boolean repeats(Sample sample) {
        return (sample.hasInputs() || sample.hasTargets())
                && Arrays.equals(inputs, sample.inputs())
                && Arrays.equals(targets, sample.targets());
    }
}
