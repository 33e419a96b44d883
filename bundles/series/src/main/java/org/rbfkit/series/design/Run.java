package org.rbfkit.series.design;

import org.rbfkit.model.Network;
import org.rbfkit.model.kernels.Kernels;

/** A frame's recursion, as fast as a search needs it: room for one run at a time. Not thread-safe. */
final class Run {
    /** The features of the latest step. */
    final double[] x;
    /** By target and step of the run, what the network answered, and the levels that this makes. */
    final double[][] outputs;

    final double[][] levels;

    private final Frame frame;
    private final Signals signals;
    private final double[][] columns;
    private final int[] targetOf;
    private final boolean[] knownAhead;

    /** Steps of a track: {@code length} of them from {@code start} on. */
    record Span(int start, int length) {
        int end() {
            return start + length;
        }
    }

    Run(Frame frame, int longest) {
        this.frame = frame;
        signals = frame.signals;
        x = new double[frame.features];
        outputs = new double[frame.targets][longest];
        levels = new double[frame.targets][longest];
        columns = new double[frame.features][];
        targetOf = new int[frame.features];
        knownAhead = new boolean[frame.features];
        for (int j = 0; j < frame.features; j++) {
            columns[j] = frame.patched(j);
            targetOf[j] = frame.targetOf(j);
            knownAhead[j] = frame.isKnownAhead(j);
        }
    }

    /** Fills {@link #outputs} and {@link #levels} over a span. */
    void over(Span span, Network network, Kernels kernels) {
        boolean single = network.outputs() == 1;
        double[] activations = new double[Kernels.padded(network.units())];
        for (int i = 0; i < span.length(); i++) {
            int lead = frame.series.direct() ? i : 0;
            read(span.start(), i, lead);
            if (!single) {
                network.activations(x, kernels, activations);
            }
            for (int target = 0; target < frame.targets; target++) {
                int output = lead * frame.targets + target;
                write(
                        span.start(),
                        i,
                        target,
                        single ? network.value(x, kernels) : network.valueFrom(activations, output, x, kernels));
            }
        }
    }

    /** Sets {@link #x} for step {@code i} of a run. An input that is not known ahead keeps its last value. */
    void read(int start, int i, int lead) {
        for (int j = 0; j < x.length; j++) {
            int at = i - frame.back(j, lead);
            if (at < 0 || knownAhead[j]) {
                x[j] = columns[j][Math.max(0, start + at)];
            } else {
                x[j] = targetOf[j] >= 0 ? outputs[targetOf[j]][at] : columns[j][start - 1];
            }
        }
    }

    void write(int start, int i, int target, double output) {
        double level = output;
        for (int k = 0; k < signals.spans.length; k++) {
            int at = i - signals.spans[k];
            level += signals.factors[k]
                    * (at < 0 ? signals.levels[target][Math.max(0, start + at)] : levels[target][at]);
        }
        outputs[target][i] = output;
        levels[target][i] = level;
    }
}
