package org.rbfkit.auto.batch;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Context;

/** Makes up points where new rows are likely to fall, by blending a row with a near one. */
final class Probes {
    /** A row's neighbour is the nearest of a random share of the rows, up to a limit. */
    private static final double SEARCHED_SHARE = 0.15;

    private static final int MOST_SEARCHED = 30;
    /** How often an input takes the neighbour's value outright. */
    private static final double SWAPPED = 0.3;
    /** An input with no more values than this is stepped, and only seldom falls between them. */
    private static final int MOST_LEVELS = 20;

    private static final double BETWEEN_LEVELS = 0.1;
    private static final int ROWS_PER_LEVEL = 10;
    private static final int LEVEL_ROWS = 1000;
    /** So many deviations out, rows are too sparse to blend, and values are stretched at random as well. */
    private static final double TAIL = 3;

    /** The fewer the rows, the further new ones fall beyond them: by so many deviations over their number. */
    private static final double REACH = 6;

    private static final int BLOCK = 500;

    private final Samples rows;
    private final SplittableRandom random;
    private final boolean[] stepped;

    private Probes(Samples rows, long seed) {
        this.rows = rows;
        this.random = new SplittableRandom(seed);
        Samples some = rows.sample(LEVEL_ROWS, seed);
        stepped = new boolean[rows.inputs()];
        for (int j = 0; j < stepped.length; j++) {
            long levels = Arrays.stream(some.column(j)).distinct().count();
            stepped[j] = levels <= Math.min(MOST_LEVELS, some.rows() / ROWS_PER_LEVEL);
        }
    }

    /** So many points with the estimate's values as their targets: first the rows themselves, then made-up ones. */
    static Samples of(Estimate estimate, Samples samples, int count, Context context) {
        Samples rows = samples.sample(count, context.seed());
        Probes probes = new Probes(rows, context.seed());
        int[] order = rows.shuffled(context.seed());
        double[][] x = new double[count][];
        for (int i = 0; i < count; i++) {
            context.checkCancelled();
            double[] row = rows.input(order[i % order.length]);
            x[i] = i < order.length ? row : probes.near(row);
        }
        double[][] y = new double[rows.outputs()][count];
        Samples points = Samples.of(x, y).withClasses(rows.isClasses());
        context.inParallel((count + BLOCK - 1) / BLOCK, block -> {
            double[][] values = estimate.values(points.slice(block * BLOCK, Math.min(count, (block + 1) * BLOCK)));
            for (int output = 0; output < y.length; output++) {
                System.arraycopy(values[output], 0, y[output], block * BLOCK, values[output].length);
            }
            return values;
        });
        return points;
    }

    private double[] near(double[] row) {
        double[] other = neighbour(row);
        double along = random.nextDouble(-0.2, 0.6);
        double[] point = row.clone();
        for (int j = 0; j < point.length; j++) {
            if (random.nextDouble() < SWAPPED) {
                point[j] = other[j];
            } else if (!stepped[j] || random.nextDouble() < BETWEEN_LEVELS) {
                point[j] += (along + random.nextDouble(-0.3, 0.3)) * (other[j] - row[j]);
                point[j] += random.nextDouble(-1, 1) * REACH / rows.rows();
            }
            if (!stepped[j] && Math.abs(point[j]) > TAIL) {
                point[j] *= StrictMath.exp(random.nextDouble(-1, 1));
            }
        }
        return point;
    }

    private double[] neighbour(double[] row) {
        double[] nearest = row;
        double least = Double.POSITIVE_INFINITY;
        for (int draw = 0; draw < Math.min(MOST_SEARCHED, 1 + SEARCHED_SHARE * rows.rows()); draw++) {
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
}
