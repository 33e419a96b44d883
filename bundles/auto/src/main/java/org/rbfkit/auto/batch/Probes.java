package org.rbfkit.auto.batch;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Context;

/** Points where new rows are likely to fall, with a network's outputs there as their targets. */
final class Probes {
    /** A row's neighbour is the nearest of this share of the rows. */
    private static final double SEARCHED_SHARE = 0.15;

    private static final double MOST_SEARCHED = 100;
    private static final double SWAP = 0.3;

    private Probes() {}

    /** The rows themselves, and then blends of a row with a near one. */
    static Samples of(Network network, Samples samples, int count, Context context) {
        SplittableRandom random = new SplittableRandom(context.seed());
        Samples rows = samples.sample(count, context.seed());
        double[][] x = new double[count][];
        double[][] y = new double[rows.outputs()][count];
        for (int i = 0; i < count; i++) {
            context.checkCancelled();
            double[] row = rows.input(i % rows.rows());
            x[i] = i < rows.rows() ? row : blend(row, neighbour(row, rows, random), random);
            double[] values = Errors.outputs(network, x[i], rows.isClasses(), context.kernels());
            for (int output = 0; output < values.length; output++) {
                y[output][i] = values[output];
            }
        }
        return Samples.of(x, y).withClasses(rows.isClasses());
    }

    private static double[] neighbour(double[] row, Samples rows, SplittableRandom random) {
        double[] nearest = row;
        double least = Double.POSITIVE_INFINITY;
        for (int draw = 0; draw < Math.min(MOST_SEARCHED, SEARCHED_SHARE * rows.rows()); draw++) {
            double[] other = rows.input(random.nextInt(rows.rows()));
            double distance = 0;
            for (int j = 0; j < row.length; j++) {
                distance += (row[j] - other[j]) * (row[j] - other[j]);
            }
            if (distance > 0 && distance < least) {
                nearest = other;
                least = distance;
            }
        }
        return nearest;
    }

    private static double[] blend(double[] row, double[] other, SplittableRandom random) {
        double along = random.nextDouble(-0.2, 0.6);
        double[] point = new double[row.length];
        Arrays.setAll(point, j -> random.nextDouble() < SWAP ? other[j] : row[j] + along * (other[j] - row[j]));
        return point;
    }
}
