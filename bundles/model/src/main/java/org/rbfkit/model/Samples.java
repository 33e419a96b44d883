package org.rbfkit.model;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.rbfkit.model.kernels.Kernels;

/**
 * Finite rows to learn from. The arrays are shared with the caller and between selections, never copied, so that a
 * million rows fit a small heap: nobody may change them.
 */
public final class Samples {
    private final double[][] x;
    private final double[][] y;
    private final boolean timeOrdered;
    private final boolean classes;

    /** Rows to fit on, and other rows to judge that fit by. */
    public record Split(Samples training, Samples validation) {}

    private Samples(double[][] x, double[][] y, boolean timeOrdered, boolean classes) {
        this.x = x;
        this.y = y;
        this.timeOrdered = timeOrdered;
        this.classes = classes;
    }

    /** Samples from one array of inputs per row and one array of values per target. Refuses what is not finite. */
    public static Samples of(double[][] inputRows, double[]... targetColumns) {
        if (inputRows.length == 0 || inputRows[0].length == 0 || targetColumns.length == 0) {
            throw new RbfException("Learning needs at least one row, one input and one target.");
        }
        for (int row = 0; row < inputRows.length; row++) {
            try {
                Finite.require(inputRows[row], inputRows[0].length, "input");
            } catch (RbfException e) {
                throw new RbfException("Row " + row + ": " + e.getMessage(), e);
            }
        }
        for (double[] column : targetColumns) {
            Finite.require(column, inputRows.length, "target");
        }
        return new Samples(inputRows, targetColumns, false, false);
    }

    /** The same rows, marked as following each other in time or not. */
    public Samples withTimeOrder(boolean ordered) {
        return new Samples(x, y, ordered, classes);
    }

    /** The same rows, marked as having a 0-or-1 target for each class or not. */
    public Samples withClasses(boolean indicators) {
        return new Samples(x, y, timeOrdered, indicators);
    }

    Samples withValues(double[][] inputRows, double[][] targetColumns) {
        return new Samples(inputRows, targetColumns, timeOrdered, classes);
    }

    /** Whether neighbouring rows resemble each other, so that only later blocks can judge a fit. */
    public boolean isTimeOrdered() {
        return timeOrdered;
    }

    /** Whether the targets indicate classes. The largest output then names the class. */
    public boolean isClasses() {
        return classes;
    }

    public int rows() {
        return x.length;
    }

    public int inputs() {
        return x[0].length;
    }

    public int outputs() {
        return y.length;
    }

    /** One row's inputs. Do not change them. */
    public double[] input(int row) {
        return x[row];
    }

    /** One target's value in every row. Do not change them. */
    public double[] target(int output) {
        return y[output];
    }

    /** A copy of one row's targets. */
    public double[] targets(int row) {
        double[] values = new double[y.length];
        for (int output = 0; output < y.length; output++) {
            values[output] = y[output][row];
        }
        return values;
    }

    /** A copy of one input's value in every row. */
    public double[] column(int input) {
        double[] values = new double[x.length];
        for (int row = 0; row < x.length; row++) {
            values[row] = x[row][input];
        }
        return values;
    }

    public Statistics inputStatistics() {
        Statistics statistics = new Statistics(inputs());
        for (double[] row : x) {
            statistics.add(row);
        }
        return statistics;
    }

    public Statistics targetStatistics() {
        Statistics statistics = new Statistics(outputs());
        for (int row = 0; row < x.length; row++) {
            statistics.add(targets(row));
        }
        return statistics;
    }

    /** A network's root mean square error on these rows, for each output. */
    public List<Double> errors(NetworkView network, Kernels kernels) {
        double[] squares = new double[outputs()];
        for (int row = 0; row < x.length; row++) {
            double[] values = network.values(x[row], kernels);
            for (int output = 0; output < squares.length; output++) {
                double error = y[output][row] - values[output];
                squares[output] += error * error;
            }
        }
        return Arrays.stream(squares).mapToObj(sum -> Math.sqrt(sum / rows())).toList();
    }

    /** The given rows, at least one, in the given order. */
    public Samples select(int[] rows) {
        double[][] inputRows = new double[rows.length][];
        double[][] targetColumns = new double[y.length][rows.length];
        for (int i = 0; i < rows.length; i++) {
            inputRows[i] = x[rows[i]];
            for (int output = 0; output < y.length; output++) {
                targetColumns[output][i] = y[output][rows[i]];
            }
        }
        return withValues(inputRows, targetColumns);
    }

    /** The rows from {@code from} up to but without {@code to}. */
    public Samples slice(int from, int to) {
        return select(IntStream.range(from, to).toArray());
    }

    /** At most {@code limit} rows drawn at random, in their own order. */
    public Samples sample(int limit, long seed) {
        return rows() <= limit ? this : select(sorted(shuffled(seed), 0, limit));
    }

    /** Holds out a share of two or more rows: the last ones if they are in time order, else a random draw. */
    public Split split(double validationShare, long seed) {
        int held = Math.max(1, Math.min(rows() - 1, (int) Math.round(rows() * validationShare)));
        return holdOut(order(seed), rows() - held, rows(), rows());
    }

    /**
     * Cross-validation splits of more than {@code count} rows. In time order, the later half is cut into blocks, and
     * each is judged by the rows before it; otherwise every row is held out once.
     */
    public List<Split> folds(int count, long seed) {
        int[] order = order(seed);
        int first = timeOrdered ? Math.min(rows() / 2, rows() - count) : 0;
        long span = (long) rows() - first;
        return IntStream.range(0, count)
                .mapToObj(fold -> {
                    int to = first + (int) (span * (fold + 1) / count);
                    return holdOut(order, first + (int) (span * fold / count), to, timeOrdered ? to : rows());
                })
                .toList();
    }

    /** Validates on {@code order[from, to)} and trains on the rest of {@code order[0, end)}. */
    private Split holdOut(int[] order, int from, int to, int end) {
        int[] training = IntStream.concat(Arrays.stream(order, 0, from), Arrays.stream(order, to, end))
                .sorted()
                .toArray();
        return new Split(select(training), select(sorted(order, from, to)));
    }

    private int[] order(long seed) {
        return timeOrdered ? IntStream.range(0, rows()).toArray() : shuffled(seed);
    }

    /** The row numbers in a random order. */
    public int[] shuffled(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int[] order = new int[rows()];
        for (int i = 0; i < order.length; i++) {
            int other = random.nextInt(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }

    private static int[] sorted(int[] values, int from, int to) {
        return Arrays.stream(values, from, to).sorted().toArray();
    }
}
