package org.rbfkit.series.design;

import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.model.Network;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.model.role.Refiner;
import org.rbfkit.series.design.Run.Span;

/**
 * The errors of runs in which a network is fed its own outputs, with their derivatives. An output depends on a
 * parameter directly, and through each earlier output that it reads:
 *
 * <pre>dz(t)/dθ = ∂f/∂θ + Σk ∂f/∂z(t − k) · dz(t − k)/dθ</pre>
 */
final class RunErrors implements Refiner.Residuals {
    private final Frame frame;
    private final Signals signals;
    private final List<Span> spans;
    private final Kernels kernels;
    private final Run run;
    private final int[] fedBack;
    /** How many steps' derivatives are needed at once. */
    private final int memory;

    RunErrors(Frame frame, List<Span> spans, Kernels kernels) {
        this.frame = frame;
        this.spans = spans;
        this.kernels = kernels;
        signals = frame.signals;
        int longest = spans.stream().mapToInt(Span::length).max().orElse(1);
        run = new Run(frame, longest);
        fedBack = IntStream.range(0, frame.features)
                .filter(j -> frame.targetOf(j) >= 0)
                .toArray();
        memory = Math.min(longest, frame.layout.depth() + 1);
    }

    /** About how many errors the runs have. */
    int count() {
        return frame.targets
                * spans.stream()
                        .mapToInt(span -> (int) IntStream.range(span.start(), span.end())
                                .filter(signals.track::isMeasured)
                                .count())
                        .sum();
    }

    @Override
    public double squaredError(Parameters parameters) {
        Network network = parameters.toNetwork();
        double sum = 0;
        for (Span span : spans) {
            run.over(span, network, kernels);
            for (int target = 0; target < frame.targets; target++) {
                for (int i = 0; i < span.length(); i++) {
                    double error = isMeasured(span, target, i) ? error(span, target, i) : 0;
                    sum += error * error;
                }
            }
        }
        return sum;
    }

    @Override
    public void linearise(Parameters parameters, Refiner.Sink sink) {
        int size = parameters.size();
        double[][][] ofOutputs = new double[frame.targets][memory][size];
        double[][][] ofLevels = signals.spans.length == 0 ? ofOutputs : new double[frame.targets][memory][size];
        double[] slopes = new double[fedBack.length];
        for (Span span : spans) {
            for (int i = 0; i < span.length(); i++) {
                run.read(span.start(), i, 0);
                for (int target = 0; target < frame.targets; target++) {
                    double[] gradient = ofOutputs[target][i % memory];
                    run.write(span.start(), i, target, parameters.gradient(run.x, target, kernels, gradient));
                    for (int k = 0; k < slopes.length; k++) {
                        slopes[k] = parameters.inputDerivative(gradient, target, fedBack[k]);
                    }
                    for (int k = 0; k < slopes.length; k++) {
                        int at = i - frame.back(fedBack[k], 0);
                        if (at >= 0) {
                            kernels.addScaled(
                                    slopes[k], ofOutputs[frame.targetOf(fedBack[k])][at % memory], gradient, size);
                        }
                    }
                    integrate(gradient, ofLevels[target], i);
                    if (isMeasured(span, target, i)) {
                        sink.add(error(span, target, i), ofLevels[target][i % memory]);
                    }
                }
            }
        }
    }

    /** Undoes the differencing for derivatives, as {@link Run#write} does for values. */
    private void integrate(double[] gradient, double[][] ofLevel, int i) {
        double[] level = ofLevel[i % memory];
        System.arraycopy(gradient, 0, level, 0, level == gradient ? 0 : level.length);
        for (int k = 0; k < signals.spans.length && signals.spans[k] <= i; k++) {
            kernels.addScaled(signals.factors[k], ofLevel[(i - signals.spans[k]) % memory], level, level.length);
        }
    }

    private boolean isMeasured(Span span, int target, int i) {
        return !Double.isNaN(signals.track.target(target, span.start() + i));
    }

    private double error(Span span, int target, int i) {
        return signals.levels[target][span.start() + i] - run.levels[target][i];
    }
}
