package org.rbfkit.itests;

import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A smooth function of two inputs, whose rows can be asked for in any order and from any thread. */
public final class Surface {
    private Surface() {}

    public static double[] inputs(long row) {
        return new SplittableRandom(row).doubles(2, -2, 2).toArray();
    }

    public static double target(long row) {
        double[] x = inputs(row);
        return StrictMath.sin(x[0]) * StrictMath.cos(x[1]);
    }

    public static double[][] inputRows(int rows) {
        return IntStream.range(0, rows).mapToObj(Surface::inputs).toArray(double[][]::new);
    }

    public static double[] targets(int rows) {
        return IntStream.range(0, rows).mapToDouble(Surface::target).toArray();
    }

    /** A predictor's RMSE on unseen rows, as a share of that of answering zero. */
    public static double relativeError(ToDoubleFunction<double[]> predictor) {
        double errors = 0;
        double squares = 0;
        for (long row = -200; row < 0; row++) {
            errors += Math.pow(target(row) - predictor.applyAsDouble(inputs(row)), 2);
            squares += Math.pow(target(row), 2);
        }
        return Math.sqrt(errors / squares);
    }
}
