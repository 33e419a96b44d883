package org.rbfkit.auto.batch;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Context;

/** The share of the committee that each kind of member earns by its errors on held-out rows. */
final class Vote {
    private static final int SEATS = 10;
    /** Kinds that need more units must beat the simpler ones by so many standard errors of the difference. */
    private static final double SIGNIFICANCE = 1;
    /** A mean squared error below this is the rounding of the standardised rows. */
    private static final double EXACT = 1e-11;

    private static final List<Member> KINDS = List.of(Member.values());
    private static final double HELD_OUT = 0.15;

    private final double[][] errors;
    private final double[] linearShares;
    private final double[] shares;

    /** Takes each kind of member's errors, in the order of {@link Member}. */
    Vote(double[][] errors) {
        this.errors = errors;
        linearShares = elect(Member.LINEAR_KINDS);
        shares = simplerUnlessBeaten(
                simplerUnlessBeaten(linearShares, elect(Member.SMOOTH_KINDS)), elect(errors.length));
    }

    /** Fits every kind on each fold of the rows, and judges it on the rest. */
    static Vote on(Samples rows, Budget budget, Context context) {
        List<Samples.Split> splits = budget.folds() == 1
                ? List.of(rows.split(HELD_OUT, context.seed()))
                : rows.folds(budget.folds(), context.seed());
        List<List<double[][]>> folds = context.inParallel(splits.size(), fold -> {
            Samples.Split split = splits.get(fold);
            return new Members(split.training(), budget, context.withSeed(context.seed() + 1 + fold))
                    .fit(KINDS).stream()
                            .map(model -> model.errors(split.validation()))
                            .toList();
        });
        double[][] errors = new double[KINDS.size()][];
        Arrays.setAll(
                errors,
                kind -> folds.stream()
                        .flatMap(fold -> Arrays.stream(fold.get(kind)))
                        .flatMapToDouble(Arrays::stream)
                        .toArray());
        return new Vote(errors);
    }

    /** Whether nothing did clearly better than the linear models. */
    boolean isLinear() {
        return Arrays.equals(shares, linearShares);
    }

    boolean prefersSparse() {
        return linearShares[KINDS.indexOf(Member.SPARSE)] >= 0.5;
    }

    double share(Member member) {
        return shares[KINDS.indexOf(member)];
    }

    /** The committee's mean squared error. */
    double error() {
        return meanSquare(blend(shares));
    }

    /** Gives seat after seat to whichever of the first kinds lowers the error of the mean most. */
    private double[] elect(int kinds) {
        double[] seats = new double[errors.length];
        double[] sum = new double[errors[0].length];
        for (int seat = 0; seat < SEATS; seat++) {
            int best = 0;
            double leastError = Double.POSITIVE_INFINITY;
            for (int kind = 0; kind < kinds; kind++) {
                double[] added = errors[kind];
                double error = meanSquare(IntStream.range(0, sum.length)
                        .mapToDouble(i -> sum[i] + added[i])
                        .toArray());
                if (error < leastError) {
                    best = kind;
                    leastError = error;
                }
            }
            seats[best]++;
            Kernels.portable().addScaled(1, errors[best], sum, sum.length);
        }
        return Arrays.stream(seats).map(count -> count / SEATS).toArray();
    }

    private double[] blend(double[] weights) {
        double[] sum = new double[errors[0].length];
        for (int kind = 0; kind < weights.length; kind++) {
            Kernels.portable().addScaled(weights[kind], errors[kind], sum, sum.length);
        }
        return sum;
    }

    private double[] simplerUnlessBeaten(double[] simpler, double[] other) {
        return isClearlyBetter(blend(other), blend(simpler)) ? other : simpler;
    }

    private static boolean isClearlyBetter(double[] errors, double[] rival) {
        double[] gains = IntStream.range(0, errors.length)
                .mapToDouble(i -> rival[i] * rival[i] - errors[i] * errors[i])
                .toArray();
        double mean = Arrays.stream(gains).average().orElse(0);
        double variance = Math.max(0, meanSquare(gains) - mean * mean);
        return mean > EXACT + SIGNIFICANCE * Math.sqrt(variance / gains.length);
    }

    private static double meanSquare(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value * value;
        }
        return sum / values.length;
    }
}
