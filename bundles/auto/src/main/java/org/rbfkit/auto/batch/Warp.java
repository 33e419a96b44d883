package org.rbfkit.auto.batch;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Statistics;

/** Pulls in the long tails of inputs, as a logarithm would, so that one width suits the whole of their range. */
final class Warp {
    /** An input has a long tail if its extremes lie this much further out on one side than on the other. */
    private static final double LOPSIDED = 2.5;
    /** It also has if its deviation is this many times the distance between its quartiles. */
    private static final double HEAVY = 2;

    private static final double KNEE = 0.3;
    private static final int MOST_ROWS = 2000;

    private final DoubleUnaryOperator[] warps;

    Warp(Samples samples, long seed) {
        Samples some = samples.sample(MOST_ROWS, seed);
        warps = IntStream.range(0, some.inputs())
                .mapToObj(j -> of(some.column(j)))
                .toArray(DoubleUnaryOperator[]::new);
    }

    private static DoubleUnaryOperator of(double[] values) {
        Arrays.sort(values);
        double median = quantile(values, 0.5);
        double below = median - quantile(values, 0.02);
        double above = quantile(values, 0.98) - median;
        double middle = quantile(values, 0.75) - quantile(values, 0.25);
        if (below > 0 && above > LOPSIDED * below) {
            return standardised(values, median - below, KNEE * below);
        }
        if (above > 0 && below > LOPSIDED * above) {
            return standardised(values, median + above, KNEE * above);
        }
        return middle > 0 && HEAVY * middle < 1 ? standardised(values, median, middle) : x -> x;
    }

    private static double quantile(double[] sorted, double share) {
        return sorted[(int) Math.round(share * (sorted.length - 1))];
    }

    private static DoubleUnaryOperator standardised(double[] values, double anchor, double knee) {
        DoubleUnaryOperator warp = x -> asinh((x - anchor) / knee);
        Statistics statistics = new Statistics(1);
        Arrays.stream(values).forEach(x -> statistics.add(new double[] {warp.applyAsDouble(x)}));
        double mean = statistics.mean(0);
        double deviation = statistics.deviation(0);
        return x -> (warp.applyAsDouble(x) - mean) / deviation;
    }

    private static double asinh(double x) {
        return Math.copySign(StrictMath.log(Math.abs(x) + Math.sqrt(x * x + 1)), x);
    }

    private double[] apply(double[] x) {
        double[] warped = new double[x.length];
        Arrays.setAll(warped, j -> warps[j].applyAsDouble(x[j]));
        return warped;
    }

    Samples apply(Samples samples) {
        double[][] x = new double[samples.rows()][];
        Arrays.setAll(x, row -> apply(samples.input(row)));
        double[][] y = new double[samples.outputs()][];
        Arrays.setAll(y, samples::target);
        return Samples.of(x, y).withClasses(samples.isClasses());
    }
}
