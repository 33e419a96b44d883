package org.rbfkit.datasets.examples;

import java.util.Arrays;
import java.util.Random;
import java.util.SplittableRandom;

/** The synthetic data of the two papers. A seed gives the same numbers on every JVM. */
public final class Generators {
    private static final int DELAY = 17;
    private static final int STEPS_PER_SAMPLE = 10;
    private static final int TRANSIENT_SAMPLES = 1000;

    private Generators() {}

    /** The 1992 paper's Hermite polynomial, 1.1·(1 − x + 2x²)·exp(−x² / 2), which it samples from −4 to 4. */
    public static double hermite(double x) {
        return 1.1 * (1 - x + 2 * x * x) * StrictMath.exp(-x * x / 2);
    }

    /** The 1995 paper's sin(2πx), which it samples from 0 to 1. */
    public static double sine(double x) {
        return StrictMath.sin(2 * Math.PI * x);
    }

    /** Uniform draws from an interval. */
    public static double[] uniform(int count, double from, double to, long seed) {
        return new SplittableRandom(seed).doubles(count, from, to).toArray();
    }

    /** A copy of the values with Gaussian noise of this variance added. */
    public static double[] withNoise(double[] values, double variance, long seed) {
        // Only Random specifies its Gaussians, but its first draws from neighbouring seeds are alike.
        Random random = new Random(new SplittableRandom(seed).nextLong());
        double deviation = Math.sqrt(variance);
        return Arrays.stream(values)
                .map(value -> value + deviation * random.nextGaussian())
                .toArray();
    }

    /**
     * The Mackey-Glass series ds/dt = 0.2·s(t − 17) / (1 + s(t − 17)¹⁰) − 0.1·s(t), at whole times. The seed picks the
     * starting level, and the transient is left out.
     */
    public static double[] mackeyGlass(int samples, long seed) {
        int lag = DELAY * STEPS_PER_SAMPLE;
        int first = lag + TRANSIENT_SAMPLES * STEPS_PER_SAMPLE;
        double[] s = new double[first + samples * STEPS_PER_SAMPLE];
        Arrays.fill(s, 0, lag + 1, new SplittableRandom(seed).nextDouble(0.5, 1.3));
        double half = 0.5 / STEPS_PER_SAMPLE;
        for (int i = lag; i + 1 < s.length; i++) {
            // The trapezoidal rule, solved for the next value.
            double production = production(s[i - lag]) + production(s[i + 1 - lag]);
            s[i + 1] = (s[i] * (1 - 0.1 * half) + half * production) / (1 + 0.1 * half);
        }
        double[] series = new double[samples];
        Arrays.setAll(series, n -> s[first + n * STEPS_PER_SAMPLE]);
        return series;
    }

    private static double production(double delayed) {
        return 0.2 * delayed / (1 + StrictMath.pow(delayed, 10));
    }
}
