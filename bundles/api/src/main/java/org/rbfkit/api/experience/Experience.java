package org.rbfkit.api.experience;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.rbfkit.model.Network;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.Statistics;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Inheritance;

/**
 * What a model knows besides its network, whichever strategy made that: the rows it learned, and its errors on rows
 * that it had not fitted. Intervals, probabilities and imputation all come from here. Immutable and of bounded size.
 */
public final class Experience {
    /** A target rests at zero if it is never less, and is zero in this share of rows. */
    private static final double RESTING_SHARE = 0.02;

    private static final int RESTING_ROWS = 3;
    private static final double CLASS_MEMORY = 0.998;
    /** The share of the target's spread that an interval gains for each unit of remoteness. */
    private static final double REMOTE_SPREAD = 0.5;

    private final Ground ground;
    private final Statistics targets;
    private final double[] zeros;
    private final List<RecentErrors> errors;
    private final Sharpness sharpness;

    private Experience(
            Ground ground, Statistics targets, double[] zeros, List<RecentErrors> errors, Sharpness sharpness) {
        this.ground = ground;
        this.targets = targets;
        this.zeros = zeros;
        this.errors = errors;
        this.sharpness = sharpness;
    }

    /** The experience of no rows. */
    public static Experience none(int features, int outputs) {
        return untested(Ground.none(features), new Statistics(outputs), new double[outputs]);
    }

    /** The experience of these rows, with no errors yet. */
    public static Experience of(Samples samples, Kernels kernels) {
        double[] zeros = new double[samples.outputs()];
        Arrays.setAll(zeros, output -> (double)
                Arrays.stream(samples.target(output)).filter(y -> y == 0).count());
        return untested(Ground.of(samples, kernels), samples.targetStatistics(), zeros);
    }

    private static Experience untested(Ground ground, Statistics targets, double[] zeros) {
        return new Experience(
                ground, targets, zeros, Collections.nCopies(zeros.length, RecentErrors.NONE), Sharpness.UNTRIED);
    }

    /** The inverse of {@link #toArrays}. */
    public static Experience fromArrays(Map<String, double[]> arrays) {
        try {
            Statistics targets = Statistics.fromArray(array(arrays, "targets"));
            return new Experience(
                    Ground.fromArrays(
                            array(arrays, "inputs"), array(arrays, "landmarks"), array(arrays, "typical-rows")),
                    targets,
                    Arrays.copyOf(array(arrays, "zeros"), targets.columns()),
                    IntStream.range(0, targets.columns())
                            .mapToObj(output -> RecentErrors.fromArray(array(arrays, "errors-" + output)))
                            .toList(),
                    new Sharpness(array(arrays, "class-losses").clone()));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new RbfException("The saved experience is inconsistent: " + e.getMessage(), e);
        }
    }

    private static double[] array(Map<String, double[]> arrays, String name) {
        double[] values = arrays.get(name);
        if (values == null) {
            throw new RbfException("The saved experience lacks its array '" + name + "'.");
        }
        return values;
    }

    /** All of it as named arrays, in the order of their names. */
    public Map<String, double[]> toArrays() {
        Map<String, double[]> arrays = new TreeMap<>(ground.toArrays());
        arrays.put("targets", targets.toArray());
        arrays.put("zeros", zeros.clone());
        arrays.put("class-losses", sharpness.toArray());
        for (int output = 0; output < errors.size(); output++) {
            arrays.put("errors-" + output, errors.get(output).toArray());
        }
        return arrays;
    }

    /** This experience after one more row was learned. */
    public Experience plusRow(double[] x, double[] y, Kernels kernels) {
        Statistics moreTargets = targets.copy();
        moreTargets.add(y);
        double[] moreZeros = zeros.clone();
        for (int output = 0; output < y.length; output++) {
            moreZeros[output] += y[output] == 0 ? 1 : 0;
        }
        return new Experience(ground.plus(x, kernels), moreTargets, moreZeros, errors, sharpness);
    }

    /**
     * This experience after one more error: {@code predicted} are the outputs from before {@code y} was learned.
     *
     * @param classes how many of the outputs indicate known classes; 0 for numeric targets
     */
    public Experience plusError(double[] predicted, double[] y, int classes) {
        List<RecentErrors> more = new ArrayList<>(y.length);
        for (int output = 0; output < y.length; output++) {
            more.add(errors.get(output).plus(y[output] - predicted[output]));
        }
        Sharpness tried =
                classes == 0 ? sharpness : sharpness.plus(Arrays.copyOf(predicted, classes), largest(y), CLASS_MEMORY);
        return new Experience(ground, targets, zeros, more, tried);
    }

    /** This experience with the errors on held-out rows, given as the outputs and the targets of each. */
    public Experience withErrors(List<double[]> predicted, List<double[]> truth, boolean classes) {
        List<RecentErrors> held = IntStream.range(0, outputs())
                .mapToObj(output -> RecentErrors.of(IntStream.range(0, truth.size())
                        .mapToDouble(row -> truth.get(row)[output] - predicted.get(row)[output])
                        .toArray()))
                .toList();
        Sharpness tried = Sharpness.UNTRIED;
        for (int row = 0; classes && row < truth.size(); row += 1 + truth.size() / 5_000) {
            tried = tried.plus(predicted.get(row), largest(truth.get(row)), 1);
        }
        return new Experience(ground, targets, zeros, held, tried);
    }

    /** The index of the largest value, the first among equals: the class that outputs name. */
    public static int largest(double[] values) {
        int best = 0;
        for (int i = 1; i < values.length; i++) {
            best = values[i] > values[best] ? i : best;
        }
        return best;
    }

    /** How many rows were learned. */
    public long rows() {
        return ground.rows();
    }

    public int features() {
        return ground.features();
    }

    public int outputs() {
        return zeros.length;
    }

    public Ground ground() {
        return ground;
    }

    /** A copy of each output's mean, spread and range. */
    public Statistics targets() {
        return targets.copy();
    }

    /** An output's root mean square error on the latest rows that it had not fitted; NaN if there are none. */
    public double recentError(int output) {
        return errors.get(output).rootMeanSquare();
    }

    /** Whether an output is zero in many rows and never less, as solar power and counts are. */
    public boolean restsAtZero(int output) {
        return targets.min(output) == 0 && zeros[output] >= Math.max(RESTING_ROWS, RESTING_SHARE * (double) rows());
    }

    /** Half the width of the interval that holds an output with probability {@code level}, at a {@link Ground#remoteness}. */
    public double halfWidth(int output, double level, double remoteness) {
        RecentErrors recent = errors.get(output);
        double usual = recent.count() > 0
                ? recent.quantile(level)
                : RecentErrors.of(new double[] {Scaling.scale(targets, output)}).quantile(level);
        return remoteness == 0 ? usual : usual + remoteness * (usual + REMOTE_SPREAD * targets.deviation(output));
    }

    /** Each class's probability, given the outputs that indicate them. */
    public double[] probabilities(double[] scores) {
        return sharpness.probabilities(scores);
    }

    /** The factor of the scores in the softmax that gives the {@link #probabilities}. */
    public double sharpness() {
        return sharpness.best();
    }

    /** What a new learner is told about a network with this experience. */
    public Inheritance inheritance(Network network) {
        List<Double> recent = errors.stream().map(RecentErrors::rootMeanSquare).toList();
        return new Inheritance(network, ground.statistics(), targets(), recent);
    }
}
