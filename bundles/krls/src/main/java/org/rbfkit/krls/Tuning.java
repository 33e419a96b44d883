package org.rbfkit.krls;

import org.rbfkit.krls.KernelFilter.Design;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.strategy.Context;

/** Climbs to the width and noise level with which a filter would best have predicted the remembered rows. */
final class Tuning {
    private static final double WIDTH_STEP = 1.5;
    private static final double NOISE_STEP = 5;
    private static final double LEAST_NOISE = 1e-7;
    private static final int MOST_STEPS = 3;
    /** A step must take the squared error below this share. */
    private static final double WORTHWHILE = 0.995;

    private final Samples rows;
    private final double[] targets;
    private final Scaling scaling;
    private final Context context;
    private KernelFilter best;
    private double leastError;

    Tuning(Design start, Samples rows, double[] targets, Scaling scaling, Context context) {
        this.rows = rows;
        this.targets = targets;
        this.scaling = scaling;
        this.context = context;
        best = new KernelFilter(start, rows.inputs(), scaling, context.kernels());
        leastError = replay(best);
    }

    /** The best filter so far, which has learned the rows. */
    KernelFilter best() {
        return best;
    }

    void tuneWidth() {
        if (!climb(WIDTH_STEP, 1)) {
            climb(1 / WIDTH_STEP, 1);
        }
    }

    void tuneNoise() {
        if (!climb(1, 1 / NOISE_STEP)) {
            climb(1, NOISE_STEP);
        }
    }

    private boolean climb(double widthFactor, double noiseFactor) {
        int steps = 0;
        while (steps < MOST_STEPS && improves(widthFactor, noiseFactor)) {
            steps++;
        }
        return steps > 0;
    }

    private boolean improves(double widthFactor, double noiseFactor) {
        Design design = best.design();
        double noise = design.noise() * noiseFactor;
        if (noiseFactor < 1 && noise < LEAST_NOISE) {
            return false;
        }
        KernelFilter filter = new KernelFilter(
                design.with(design.width() * widthFactor, noise), rows.inputs(), scaling, context.kernels());
        double error = replay(filter);
        boolean better = error < WORTHWHILE * leastError;
        if (better) {
            best = filter;
            leastError = error;
        }
        return better;
    }

    /** Learns all rows, and returns the squared error on the later half. */
    private double replay(KernelFilter filter) {
        double sum = 0;
        for (int row = 0; row < targets.length; row++) {
            context.checkCancelled();
            double error = filter.learn(rows.input(row), targets[row]);
            sum += 2 * row >= targets.length ? error * error : 0;
        }
        return sum;
    }
}
