package org.rbfkit.model.growth;

import java.util.Arrays;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.kernels.Kernels;

/**
 * A growing network's adjustable numbers as one vector, in the learner's metric: the bias if it is learned, then for
 * each unit its weight, its centre and, if the rule {@linkplain Adaptation#movesWidths moves it}, one width that scales
 * all of the unit's widths together. An inherited linear part, and units past {@code max-units}, stay as they are.
 */
public final class ParameterVector {
    private static final double LEAST_WIDTH = 1e-100;
    private static final double MOST_WIDTH_CHANGE = 10;

    private final NetworkDraft network;
    private final Metric metric;
    private final Excitation excitation;
    private final Kernels kernels;
    private final int first;
    private final int maxUnits;
    private final boolean widths;
    private final int perUnit;

    private boolean damped;
    private final double[] x;
    private double[] activations = new double[0];
    private double[] gradient = new double[0];
    private boolean gradientIsCurrent;
    // For each unit, how far a step of 1 moves its centre, and by what share it changes its widths.
    private double[] centreSteps = new double[0];
    private double[] widthSteps = new double[0];
    // Room for a number per unit. Loops run along the units, as there are mostly few inputs.
    private double[] sizes = new double[0];
    private double[] slopes = new double[0];
    private double[] stretches = new double[0];

    ParameterVector(
            NetworkDraft network,
            Metric metric,
            Excitation excitation,
            GrowthSettings settings,
            boolean widths,
            Kernels kernels) {
        this.excitation = excitation;
        this.network = network;
        this.metric = metric;
        this.kernels = kernels;
        this.first = settings.bias() ? 1 : 0;
        this.maxUnits = settings.maxUnits();
        this.widths = widths;
        this.perUnit = perUnit(network.inputs(), widths);
        this.x = new double[network.inputs()];
        resize();
    }

    static int perUnit(int inputs, boolean widths) {
        return 1 + inputs + (widths ? 1 : 0);
    }

    /** How many parameters there are. */
    public int count() {
        return indexOf(units());
    }

    /** The prediction's gradient at this row, padded with zeros to {@code Kernels.padded(count())}. Do not keep it. */
    public double[] gradient() {
        if (!gradientIsCurrent) {
            Arrays.fill(gradient, 0, first, 1);
            for (int unit = 0; unit < sizes.length; unit++) {
                sizes[unit] = metric.size(network, unit);
                differentiateWeight(unit);
            }
            for (int j = 0; j < x.length; j++) {
                differentiateAlong(j);
            }
            gradientIsCurrent = true;
        }
        return gradient;
    }

    /** The squared length of the {@link #gradient}. */
    public double squaredGradient() {
        double[] a = gradient();
        return kernels.dot(a, 0, a, 0, a.length);
    }

    /**
     * How widely the recent inputs have ranged, from near 0 at one operating point up to 1; always 1 without scaling.
     * A rule that forgets should forget this much more slowly, or a long stay at one point erases the others.
     */
    public double excitation() {
        return excitation.value();
    }

    /** Adds {@code factor} times the {@link #gradient} to the parameters. */
    public void descend(double factor) {
        move(gradient(), factor);
    }

    /** Adds {@code factor} times {@code direction} to the parameters. Both are finite. */
    public void move(double[] direction, double factor) {
        gradient();
        if (first > 0) {
            network.setBias(0, network.bias(0) + factor * direction[0] * metric.target());
        }
        for (int unit = 0; unit < sizes.length; unit++) {
            network.setWeight(unit, 0, network.weight(unit, 0) + factor * direction[indexOf(unit)] * metric.target());
            if (widths) {
                double wanted = 1 + factor * direction[indexOf(unit + 1) - 1] * widthSteps[unit];
                stretches[unit] = Math.min(MOST_WIDTH_CHANGE, Math.max(1 / MOST_WIDTH_CHANGE, wanted));
            }
        }
        for (int j = 0; j < x.length; j++) {
            moveAlong(j, direction, factor * metric.input(j));
        }
    }

    private void moveAlong(int input, double[] direction, double factor) {
        for (int unit = 0, at = first + 1 + input; unit < sizes.length; unit++, at += perUnit) {
            network.setCentre(unit, input, network.centre(unit, input) + factor * centreSteps[unit] * direction[at]);
            double width = network.width(unit, input) * stretches[unit];
            if (widths && width > LEAST_WIDTH && width < 1 / LEAST_WIDTH) {
                network.setWidth(unit, input, width);
            }
        }
    }

    /** ∂f/∂α = φ. Also prepares the unit for {@link #differentiateAlong}. */
    private void differentiateWeight(int unit) {
        double weight = network.weight(unit, 0) / metric.target();
        // A narrow unit, or one whose large weight others cancel, is linear only over short steps.
        centreSteps[unit] = damped ? Math.min(1, sizes[unit]) / Math.max(1, Math.abs(weight)) : 1;
        widthSteps[unit] = centreSteps[unit] / sizes[unit];
        slopes[unit] = 2 * weight * activations[unit];
        gradient[indexOf(unit + 1) - 1] = 0;
        gradient[indexOf(unit)] = activations[unit];
    }

    /** With z = (x − u) / σ: ∂f/∂u = 2αφ·z / σ, and this input's share of ∂f/∂σ = 2αφ·‖z‖² / σ. */
    private void differentiateAlong(int input) {
        double length = metric.input(input);
        for (int unit = 0, at = first; unit < sizes.length; unit++, at += perUnit) {
            double inverseWidth = network.inverseWidth(unit, input);
            // Far from a narrow unit, z may overflow.
            double z = slopes[unit] == 0 ? 0 : (x[input] - network.centre(unit, input)) * inverseWidth;
            gradient[at + 1 + input] = slopes[unit] * centreSteps[unit] * z * inverseWidth * length;
            if (widths) {
                gradient[at + perUnit - 1] += slopes[unit] * z * z * widthSteps[unit];
            }
        }
    }

    /** Turns to a new row, and gives the network's value there. */
    double predict(double[] row) {
        System.arraycopy(row, 0, x, 0, x.length);
        gradientIsCurrent = false;
        network.activations(x, kernels, activations);
        return network.valueFrom(activations, 0, x, kernels);
    }

    /** Measures the steps of each centre and width by the unit's own size and weight, which the paper does not. */
    void damp() {
        damped = true;
    }

    /** Where a unit's parameters begin. */
    int indexOf(int unit) {
        return first + unit * perUnit;
    }

    /** Makes room for the network's units. */
    void resize() {
        activations = new double[Kernels.padded(network.units())];
        gradient = new double[Kernels.padded(count())];
        centreSteps = new double[units()];
        widthSteps = new double[units()];
        sizes = new double[units()];
        slopes = new double[units()];
        stretches = new double[units()];
    }

    private int units() {
        return Math.min(network.units(), maxUnits);
    }
}
