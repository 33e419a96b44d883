package org.rbfkit.auto.batch;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The share of the committee that each kind of member earns by its errors on held-out rows. */
final class Vote {
    private static final int SEATS = 10;
    /** Units must beat the linear model by so many standard errors of the difference. */
    private static final double SIGNIFICANCE = 1;
    /** A mean squared error below this is the rounding of the standardised rows. */
    private static final double EXACT = 1e-11;

    private final double[][] errors;
    private final double[] shares;

    /** Takes each kind of member's errors, in the order of {@link Member}. */
    Vote(double[][] errors) {
        this.errors = errors;
        double[] all = elect(errors.length);
        double[] linear = elect((int) Arrays.stream(Member.values()).filter(Member::isLinear).count());
        shares = isClearlyBetter(blend(all), blend(linear)) ? all : linear;
    }

    double share(Member member) {
        return shares[member.ordinal()];
    }

    /** The committee's mean squared error. */
    double error() {
        return meanSquare(blend(shares));
    }

    /** Gives seat after seat to whichever of the first kinds lowers the error of the mean most. */
    private double[] elect(int kinds) {
        double[] seats = new double[errors.length];
        for (int seat = 0; seat < SEATS; seat++) {
            int best = 0;
            double leastError = Double.POSITIVE_INFINITY;
            for (int kind = 0; kind < kinds; kind++) {
                seats[kind]++;
                double error = meanSquare(blend(seats));
                seats[kind]--;
                if (error < leastError) {
                    best = kind;
                    leastError = error;
                }
            }
            seats[best]++;
        }
        return Arrays.stream(seats).map(count -> count / SEATS).toArray();
    }

    private double[] blend(double[] weights) {
        double[] sum = new double[errors[0].length];
        for (int kind = 0; kind < weights.length; kind++) {
            for (int i = 0; i < sum.length; i++) {
                sum[i] += weights[kind] * errors[kind][i];
            }
        }
        return sum;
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
