package org.rbfkit.auto.batch;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Context;

/**
 * Gradient boosting of regression trees. Each node tries one random threshold for each input, which is cheap and makes
 * the sum of many trees fairly smooth. Comparisons use sign bits, as branches on them could not be predicted.
 */
final class BoostedTrees {
    /** The learning rate times the number of trees. */
    private static final double TOTAL_RATE = 20;

    private static final double MOST_RATE = 0.4;
    private static final int ROWS_PER_LEAF = 8;
    private static final int LEAST_DEPTH = 3;
    private static final int MOST_DEPTH = 9;
    /** A leaf's mean is taken as if it had so many more rows, with no error. */
    private static final double LEAF_PRIOR = 2;

    private static final double INPUT_SHARE = 0.85;

    private final int depth;
    private final double rate;
    // Complete binary trees: node n has the children 2n and 2n + 1, and holds a threshold or, in a leaf, a value.
    private final int[][] inputs;
    private final double[][] numbers;

    /** One sum of trees for each output. */
    static Estimate fit(Samples samples, int count, Context context) {
        double[][] columns = new double[samples.inputs()][];
        Arrays.setAll(columns, samples::column);
        List<BoostedTrees> sums = context.inParallel(
                samples.outputs(), output -> new BoostedTrees(columns, samples.target(output), count, context));
        return rows -> sums.stream().map(sum -> sum.at(rows)).toArray(double[][]::new);
    }

    private BoostedTrees(double[][] columns, double[] targets, int count, Context context) {
        int levels = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(targets.length / ROWS_PER_LEAF);
        depth = Math.max(LEAST_DEPTH, Math.min(MOST_DEPTH, levels));
        rate = Math.min(MOST_RATE, TOTAL_RATE / count);
        inputs = new int[count][1 << depth];
        numbers = new double[count][2 << depth];
        Grower grower = new Grower(columns, targets.clone(), new SplittableRandom(context.seed()));
        for (int tree = 0; tree < count; tree++) {
            context.checkCancelled();
            grower.grow(tree, 1, 0, targets.length);
        }
    }

    /** Takes all rows down one level at a time, so that the processor can overlap their steps. */
    private double[] at(Samples samples) {
        double[][] x = new double[samples.rows()][];
        Arrays.setAll(x, samples::input);
        double[] sums = new double[x.length];
        int[] nodes = new int[x.length];
        for (int tree = 0; tree < inputs.length; tree++) {
            Arrays.fill(nodes, 1);
            for (int level = 0; level < depth; level++) {
                descend(inputs[tree], numbers[tree], x, nodes);
            }
            for (int row = 0; row < x.length; row++) {
                sums[row] += numbers[tree][nodes[row]];
            }
        }
        return sums;
    }

    private static void descend(int[] inputs, double[] thresholds, double[][] x, int[] nodes) {
        for (int row = 0; row < nodes.length; row++) {
            int node = nodes[row];
            nodes[row] = 2 * node - (int) isAbove(x[row][inputs[node]], thresholds[node]);
        }
    }

    /** All ones if the value is above the threshold, else zero. */
    private static long isAbove(double value, double threshold) {
        return Double.doubleToRawLongBits(threshold - value) >> (Long.SIZE - 1);
    }

    /** Grows trees on the errors that earlier ones left. A node's rows are a range of {@code rows}. */
    private final class Grower {
        private final double[][] columns;
        private final double[] errors;
        private final int[] rows;
        private final SplittableRandom random;

        Grower(double[][] columns, double[] errors, SplittableRandom random) {
            this.columns = columns;
            this.errors = errors;
            this.rows = IntStream.range(0, errors.length).toArray();
            this.random = random;
        }

        void grow(int tree, int node, int from, int to) {
            double total = 0;
            for (int i = from; i < to; i++) {
                total += errors[rows[i]];
            }
            if (node < 1 << depth) {
                fork(tree, node, from, to, total);
                return;
            }
            double value = rate * total / (to - from + LEAF_PRIOR);
            numbers[tree][node] = value;
            for (int i = from; i < to; i++) {
                errors[rows[i]] -= value;
            }
        }

        private void fork(int tree, int node, int from, int to, double total) {
            double threshold = Double.POSITIVE_INFINITY;
            double best = explained(total, to - from);
            for (int j = 0; j < columns.length && to - from > 1; j++) {
                if (random.nextDouble() < INPUT_SHARE) {
                    double one = columns[j][rows[random.nextInt(from, to)]];
                    double cut = one + random.nextDouble() * (columns[j][rows[random.nextInt(from, to)]] - one);
                    double gain = explained(columns[j], cut, from, to, total);
                    if (gain > best) {
                        inputs[tree][node] = j;
                        threshold = cut;
                        best = gain;
                    }
                }
            }
            double[] column = columns[inputs[tree][node]];
            int middle = partition(column, threshold, from, to);
            numbers[tree][node] = middle == to ? Double.POSITIVE_INFINITY : between(column, from, middle, to);
            grow(tree, 2 * node, from, middle);
            if (middle < to) {
                grow(tree, 2 * node + 1, middle, to);
            }
        }

        private double explained(double[] column, double cut, int from, int to, double total) {
            double sum = 0;
            int above = 0;
            for (int i = from; i < to; i++) {
                long mask = isAbove(column[rows[i]], cut);
                sum += Double.longBitsToDouble(Double.doubleToRawLongBits(errors[rows[i]]) & mask);
                above -= (int) mask;
            }
            int below = to - from - above;
            return above == 0 || below == 0 ? 0 : explained(sum, above) + explained(total - sum, below);
        }

        private double explained(double sum, int count) {
            return sum * sum / (count + LEAF_PRIOR);
        }

        private int partition(double[] column, double cut, int from, int to) {
            int middle = from;
            for (int i = from; i < to; i++) {
                int row = rows[i];
                rows[i] = rows[middle];
                rows[middle] = row;
                middle += 1 + (int) isAbove(column[row], cut);
            }
            return middle;
        }

        /** A random point in the gap between the two sides, so that the steps of many trees make a ramp. */
        private double between(double[] column, int from, int middle, int to) {
            double low = Double.NEGATIVE_INFINITY;
            double high = Double.POSITIVE_INFINITY;
            for (int i = from; i < middle; i++) {
                low = column[rows[i]] > low ? column[rows[i]] : low;
            }
            for (int i = middle; i < to; i++) {
                high = column[rows[i]] < high ? column[rows[i]] : high;
            }
            return low + random.nextDouble(0.1, 0.9) * (high - low);
        }
    }
}
