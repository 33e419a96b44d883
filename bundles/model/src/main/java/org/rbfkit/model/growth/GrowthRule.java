package org.rbfkit.model.growth;

import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.strategy.Inheritance;

/** Decides which rows get a unit, and places it: equations 33 to 37 and 40 of the 1992 paper. */
final class GrowthRule {
    /** What {@link #grow} answers for a row that gets no unit. */
    static final int NONE = -1;

    /** How many numbers {@link #toArray} holds before one for each input. */
    private static final int SCALARS = 4;

    private static final double FIRST_CAUTION = 4;
    private static final double CAUTION_DECAY = 0.999;
    private static final double LEAST_CAUTION = 0.01;
    private static final double ERROR_MEMORY = 0.98;
    private static final double UNKNOWN_ERROR = 0.1;
    private static final double SPECK = 0.1;

    private final NetworkDraft network;
    private final Metric metric;
    private final GrowthSettings settings;

    private double decay = 1;
    private int inheritedUnits;
    // A unit takes on its row's whole error, noise and all. So after a takeover, the error must also be this many
    // times the recent one.
    private double caution;
    private double recentSquaredError;
    // For each input, how many of the first units were made while it was constant.
    private final int[] blindUnits;

    GrowthRule(NetworkDraft network, Metric metric, GrowthSettings settings) {
        this.network = network;
        this.metric = metric;
        this.settings = settings;
        this.blindUnits = new int[network.inputs()];
    }

    void inherit(Inheritance inheritance) {
        double known = inheritance.errors().get(0);
        double error = Double.isFinite(known) ? known : UNKNOWN_ERROR * metric.target();
        decay = StrictMath.pow(settings.gamma(), (double) inheritance.rows());
        inheritedUnits = network.units();
        caution = FIRST_CAUTION;
        recentSquaredError = error * error;
    }

    /** Gives the row a unit if it is novel, and returns the unit's index or {@link #NONE}. */
    int grow(double[] x, double error) {
        double epsilon = nextEpsilon();
        if (Math.abs(error) <= nextErrorThreshold(error)) {
            return NONE;
        }
        int unit = freeUnit();
        if (unit == NONE) {
            return NONE;
        }
        double distance = metric.nearest(network, x);
        if (distance <= epsilon) {
            return NONE;
        }
        place(unit, x, settings.kappa() * reach(distance, epsilon), error);
        return unit;
    }

    /** How far a new unit reaches: to its nearest neighbour, unless it would disturb what was learned far away. */
    private double reach(double distance, double epsilon) {
        if (network.units() == 0 || caution > LEAST_CAUTION) {
            return epsilon;
        }
        return settings.scaled() ? Math.min(distance, Math.max(epsilon, settings.epsilonMax())) : distance;
    }

    /** ε = max(εmax·γⁿ, εmin). */
    private double nextEpsilon() {
        double epsilon = settings.epsilonMax() * decay;
        if (epsilon <= settings.epsilonMin()) {
            return settings.epsilonMin();
        }
        decay *= settings.gamma();
        return epsilon;
    }

    private double nextErrorThreshold(double error) {
        double threshold = settings.errorMin() * metric.target();
        if (caution > LEAST_CAUTION) {
            threshold = Math.max(threshold, caution * Math.sqrt(recentSquaredError));
            caution *= CAUTION_DECAY;
            recentSquaredError = ERROR_MEMORY * recentSquaredError + (1 - ERROR_MEMORY) * error * error;
        }
        return threshold;
    }

    /** The next unit or, at the cap, one that has become a speck, as those fitted to an idle plant's noise do. */
    private int freeUnit() {
        if (network.units() < settings.maxUnits()) {
            return network.units();
        }
        double speck = SPECK * settings.kappa() * settings.epsilonMin();
        for (int unit = inheritedUnits; settings.scaled() && unit < settings.maxUnits(); unit++) {
            if (metric.size(network, unit) < speck) {
                return unit;
            }
        }
        return NONE;
    }

    private void place(int unit, double[] x, double size, double weight) {
        double[] widths = new double[x.length];
        for (int j = 0; j < x.length; j++) {
            widths[j] = metric.width(size, j);
            if (metric.input(j) == 0) {
                blindUnits[j] = Math.max(blindUnits[j], unit + 1);
            }
        }
        if (unit == network.units()) {
            network.addUnit(x, widths, new double[] {weight});
            return;
        }
        network.setWeight(unit, 0, weight);
        for (int j = 0; j < x.length; j++) {
            network.setCentre(unit, j, x[j]);
            network.setWidth(unit, j, widths[j]);
        }
    }

    /** Units made while an input was constant know nothing of its scale, so their widths follow its length. */
    void lengthChanged(int input, double oldLength) {
        double length = metric.input(input);
        for (int unit = inheritedUnits; unit < blindUnits[input]; unit++) {
            double size = oldLength == 0 || length == 0
                    ? settings.kappa() * settings.epsilonMax()
                    : network.width(unit, input) / oldLength;
            network.setWidth(unit, input, metric.width(size, input));
        }
    }

    double[] toArray() {
        double[] values = new double[SCALARS + blindUnits.length];
        values[0] = decay;
        values[1] = inheritedUnits;
        values[2] = caution;
        values[3] = recentSquaredError;
        for (int j = 0; j < blindUnits.length; j++) {
            values[SCALARS + j] = blindUnits[j];
        }
        return values;
    }

    void restore(double[] values) {
        decay = values[0];
        inheritedUnits = (int) values[1];
        caution = values[2];
        recentSquaredError = values[3];
        for (int j = 0; j < blindUnits.length; j++) {
            blindUnits[j] = (int) values[SCALARS + j];
        }
    }
}
