package org.rbfkit.auto.batch;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Context;

/** Finds the few inputs that matter among very many. The others would cost time, and units to fit their noise. */
final class Screening {
    private static final int MANY_INPUTS = 48;
    /** An input matters if its width is within this factor of the narrowest, or of its own deviation. */
    private static final double WIDER = 20;
    /** It also does if it has a slope of this size. */
    private static final double LEAST_SLOPE = 1e-3;
    /** If a larger share seems to matter, the rest may well do so too. */
    private static final double FEW = 0.25;

    /** With fewer rows for each input kept, chance had a hand in the choice, and would flatter the held-out errors. */
    private static final int ROWS_PER_INPUT = 15;

    private static final int LEAST_ROWS = 50;
    private static final double HELD_OUT = 0.25;
    private static final double CLEARLY_LESS = 0.98;

    private Screening() {}

    /** The inputs to keep: all of them, unless they are many and few matter. */
    static int[] inputs(Samples rows, Budget budget, Context context) {
        int[] all = IntStream.range(0, rows.inputs()).toArray();
        if (all.length < MANY_INPUTS || rows.rows() < LEAST_ROWS || hasManyWeakSlopes(rows, context)) {
            return all;
        }
        double[] widths = Metric.of(rows, budget.metricRows(), context).widths();
        double widest = WIDER * Math.max(1, Arrays.stream(widths).min().orElse(1));
        Network linear = new LinearModel(rows, context).sparse();
        int[] kept = Arrays.stream(all)
                .filter(j -> widths[j] <= widest || hasSlope(linear, j))
                .toArray();
        return kept.length <= FEW * all.length && kept.length * ROWS_PER_INPUT <= rows.rows() ? kept : all;
    }

    /** Inputs that are each too weak to stand out can add up. Ridge regression then beats the sparse model. */
    private static boolean hasManyWeakSlopes(Samples rows, Context context) {
        Samples.Split split = rows.split(HELD_OUT, context.seed());
        LinearModel linear = new LinearModel(split.training(), context);
        return Estimate.of(linear.ridge(), context.kernels()).meanSquaredError(split.validation())
                < CLEARLY_LESS * Estimate.of(linear.sparse(), context.kernels()).meanSquaredError(split.validation());
    }

    private static boolean hasSlope(Network linear, int input) {
        return IntStream.range(0, linear.outputs())
                .anyMatch(output -> Math.abs(linear.slope(output, input)) > LEAST_SLOPE);
    }
}
