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
