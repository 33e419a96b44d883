package org.rbfkit.model.role;

import java.util.Arrays;

/**
 * What a {@link Refiner} adds to the sum of squared errors: each parameter's square times the strength of its group.
 * The groups are the biases, the weights, the centres, and each input's slopes and sharpnesses, so an input that does
 * not matter can be switched off. Immutable.
 */
public final class Penalty {
    private static final int BIASES = 0;
    private static final int WEIGHTS = 1;
    private static final int CENTRES = 2;
    private static final int SHARED = 3;
    private static final double BIAS_STRENGTH = 1e-9;
    private static final double LEAST_STRENGTH = 1e-12;
    private static final double MOST_CHANGE = 10;
    // A faint belief that parameters are small, which decides for a group that the data say nothing about.
    private static final double PRIOR_COUNT = 0.1;
    private static final double PRIOR_SQUARES = 1e-4;

    private final double[] strengths;

    private Penalty(double[] strengths) {
        this.strengths = strengths;
    }

    /** A start for standardised rows whose errors have about this variance. */
    public static Penalty forNoise(int inputs, double variance) {
        return of(inputs, variance, variance, variance, variance * inputs);
    }

    /** The same positive strengths for every input. */
    public static Penalty of(int inputs, double weights, double centres, double slopes, double sharpness) {
        double[] strengths = new double[SHARED + 2 * inputs];
        strengths[BIASES] = BIAS_STRENGTH;
        strengths[WEIGHTS] = weights;
        strengths[CENTRES] = centres;
        Arrays.fill(strengths, SHARED, SHARED + inputs, slopes);
        Arrays.fill(strengths, SHARED + inputs, strengths.length, sharpness);
        return new Penalty(strengths);
    }

    /** The inverse of {@link #toArray}. */
    public static Penalty fromArray(double[] strengths) {
        return new Penalty(strengths.clone());
    }

    /** The strength of each group. */
    public double[] toArray() {
        return strengths.clone();
    }

    /** This penalty with every strength multiplied. */
    public Penalty times(double factor) {
        return new Penalty(Arrays.stream(strengths).map(value -> value * factor).toArray());
    }

    /** The strength on each parameter. */
    public double[] strengths(Parameters layout) {
        return Arrays.stream(groups(layout)).mapToDouble(g -> strengths[g]).toArray();
    }

    /**
     * One round of MacKay's evidence iteration: each group's strength becomes the noise over the mean square of those
     * of its parameters that the data determine.
     *
     * @param determined for each parameter, from 0 to 1, how far the data and not this penalty fix it
     * @param noise the variance of the errors
     */
    public Penalty tuned(Parameters parameters, double[] determined, double noise) {
        int[] groups = groups(parameters);
        double[] counts = new double[strengths.length];
        double[] squares = new double[strengths.length];
        for (int i = 0; i < groups.length; i++) {
            counts[groups[i]] += determined[i];
            squares[groups[i]] += parameters.get(i) * parameters.get(i);
        }
        double[] tuned = strengths.clone();
        for (int group = WEIGHTS; group < tuned.length; group++) {
            double target = noise * (counts[group] + PRIOR_COUNT) / (squares[group] + PRIOR_SQUARES);
            double least = Math.max(LEAST_STRENGTH, strengths[group] / MOST_CHANGE);
            tuned[group] = Math.max(least, Math.min(strengths[group] * MOST_CHANGE, target));
        }
        return new Penalty(tuned);
    }

    private static int[] groups(Parameters layout) {
        int[] groups = new int[layout.size()];
        for (int output = 0; output < layout.outputs(); output++) {
            for (int j = 0; j < layout.inputs(); j++) {
                groups[layout.slopeAt(output, j)] = SHARED + j;
            }
        }
        for (int unit = 0; unit < layout.units(); unit++) {
            Arrays.fill(groups, layout.weightAt(unit, 0), layout.centreAt(unit, 0), WEIGHTS);
            for (int j = 0; j < layout.inputs(); j++) {
                groups[layout.centreAt(unit, j)] = CENTRES;
                groups[layout.sharpnessAt(unit, j)] = SHARED + layout.inputs() + j;
            }
        }
        return groups;
    }
}
