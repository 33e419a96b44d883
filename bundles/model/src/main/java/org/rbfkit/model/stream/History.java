package org.rbfkit.model.stream;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.Statistics;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Inheritance;

/**
 * A bounded memory of a stream, and the scaling that suits it. It holds the latest rows and a spread of older ones
 * from every operating point, and turns away lone wild rows and the repeats of a frozen feed. Not thread-safe.
 */
public final class History {
    private static final int CAPACITY = 1024;
    /** The scaling is outgrown when recent rows' mean square, in deviations, passes this. */
    private static final double OUTGROWN = 9;

    private static final double MOST_SQUARE = 100;
    private static final double RECENT_ROWS = 64;
    /** Older rows within so many of the newer rows' own spacings are superseded by them. */
    private static final double SUPERSEDING_SPACINGS = 3;

    private static final double COVERING_SHARE = 0.7;

    private final int inputs;
    private final int outputs;
    private final RowGate gate;
    private final RowMemory memory;
    private final double[] row;
    private final double[] inheritedDeviations;
    private final double[] deviations;
    private final double[] recentSquares;
    private Scaling scaling;
    private long count;
    private boolean covers;

    /** An empty history that never scales finer than the inherited rows spread. */
    public History(Inheritance inheritance, Kernels kernels) {
        inputs = inheritance.network().inputs();
        outputs = inheritance.network().outputs();
        gate = new RowGate(inputs + outputs);
        memory = new RowMemory(inputs, outputs, (int)CAPACITY, kernels);
        row = new double[inputs + outputs];
        inheritedDeviations = IntStream.range(0, row.length)
                .mapToDouble(j -> j < inputs
                        ? inheritance.inputs().deviation(j)
                        : inheritance.targets().deviation(j - inputs))
                .toArray();
        deviations = inheritedDeviations.clone();
        recentSquares = new double[row.length];
        scaling = Scaling.standard(inheritance.inputs(), inheritance.targets());
    }

    /** The inverse of {@link #toArray}. */
    public History(double[] values, int inputs, int outputs, Kernels kernels) {
        Unpacker saved = new Unpacker(values);
        this.inputs = inputs;
        this.outputs = outputs;
        row = new double[inputs + outputs];
        gate = new RowGate(row.length, saved);
        memory = new RowMemory(inputs, outputs, saved, kernels);
        inheritedDeviations = saved.array(row.length);
        deviations = saved.array(row.length);
        recentSquares = saved.array(row.length);
        scaling = Scaling.fromArray(saved.array(2 * row.length), inputs);
        count = saved.whole();
        covers = saved.flag();
    }

    public double[] toArray() {
        Packer out = new Packer();
        gate.save(out);
        memory.save(out);
        out.array(inheritedDeviations).array(deviations).array(recentSquares);
        return out.array(scaling.toArray()).whole(count).flag(covers).toArray();
    }

    /** Whether a row should be learned. Ask once for each row of the stream. */
    public boolean admits(double[] x, double[] y) {
        return gate.admits(joined(x, y));
    }

    /** Remembers an admitted row. */
    public void add(double[] x, double[] y) {
        memory.add(joined(x, y), count++, scaling);
        for (int j = 0; j < row.length; j++) {
            double offset = row[j] - (j < inputs ? scaling.inputOffset(j) : scaling.targetOffset(j - inputs));
            double z = offset == 0 ? 0 : offset / deviations[j];
            recentSquares[j] += (Math.min(z * z, MOST_SQUARE) - recentSquares[j]) / RECENT_ROWS;
        }
    }

    /** How many rows were ever added. */
    public long count() {
        return count;
    }

    /** The most rows that it holds. */
    public int capacity() {
        return CAPACITY;
    }

    /** Whether it still holds every row added. */
    public boolean isComplete() {
        return count == memory.size();
    }

    /** The scaling of the last {@link #rescale}. */
    public Scaling scaling() {
        return scaling;
    }

    /** Whether the rows of the last {@link #rescale} spread about as widely as the inherited ones, along every input. */
    public boolean coversInheritance() {
        return covers;
    }

    /** Whether recent rows lie so far out that the scaling no longer suits them. */
    public boolean isOutgrown() {
        for (double square : recentSquares) {
            if (square > OUTGROWN) {
                return true;
            }
        }
        return false;
    }

    /**
     * Standardises the rows held, and returns those to refit on, unscaled and from the oldest to the latest. Left out
     * are rows that have turned out wild, and rows before {@code regimeStart} in places that later rows cover.
     */
    public Samples rescale(long regimeStart) {
        double[][] held = memory.rows();
        double[][] tame = Arrays.stream(held)
                .filter(values -> !gate.isWild(Arrays.copyOf(values, row.length)))
                .toArray(double[][]::new);
        Samples samples = samplesOf(notSuperseded(tame.length > 0 ? tame : held, regimeStart));
        Statistics inputStatistics = samples.inputStatistics();
        double[][] x = offsetsAndScales(inputStatistics, 0);
        double[][] y = offsetsAndScales(samples.targetStatistics(), inputs);
        scaling = new Scaling(x[0], x[1], y[0], y[1]);
        covers = IntStream.range(0, inputs)
                .allMatch(j -> inputStatistics.deviation(j) >= COVERING_SHARE * inheritedDeviations[j]);
        Arrays.fill(recentSquares, 0);
        return samples;
    }

    private double[][] notSuperseded(double[][] rows, long regimeStart) {
        int first = (int) Arrays.stream(rows)
                .filter(values -> values[row.length] < (double) regimeStart)
                .count();
        if (first == 0 || rows.length - first < 2) {
            return rows;
        }
        double[] spacings = IntStream.range(first, rows.length)
                .mapToDouble(i -> nearest(rows, i, first))
                .sorted()
                .toArray();
        double reach = SUPERSEDING_SPACINGS * spacings[spacings.length / 2];
        return IntStream.range(0, rows.length)
                .filter(i -> i >= first || nearest(rows, i, first) > reach)
                .mapToObj(i -> rows[i])
                .toArray(double[][]::new);
    }

    /** The distance from one row to the nearest other from {@code first} on. */
    private double nearest(double[][] rows, int from, int first) {
        double least = Double.POSITIVE_INFINITY;
        for (int other = first; other < rows.length; other++) {
            double sum = 0;
            for (int j = 0; j < inputs; j++) {
                double z = (rows[from][j] - rows[other][j]) / scaling.inputScale(j);
                sum += z * z;
            }
            least = other == from ? least : Math.min(least, sum);
        }
        return Math.sqrt(least);
    }

    private double[][] offsetsAndScales(Statistics statistics, int firstColumn) {
        double[][] result = new double[2][statistics.columns()];
        for (int j = 0; j < statistics.columns(); j++) {
            double inherited = inheritedDeviations[firstColumn + j];
            deviations[firstColumn + j] = Math.max(inherited, statistics.deviation(j));
            result[0][j] = statistics.mean(j);
            result[1][j] = inherited > statistics.deviation(j) ? inherited : Scaling.scale(statistics, j);
        }
        return result;
    }

    private Samples samplesOf(double[][] rows) {
        double[][] x = new double[rows.length][];
        double[][] y = new double[outputs][rows.length];
        for (int i = 0; i < rows.length; i++) {
            x[i] = Arrays.copyOf(rows[i], inputs);
            for (int output = 0; output < outputs; output++) {
                y[output][i] = rows[i][inputs + output];
            }
        }
        return Samples.of(x, y);
    }

    private double[] joined(double[] x, double[] y) {
        System.arraycopy(x, 0, row, 0, inputs);
        System.arraycopy(y, 0, row, inputs, outputs);
        return row;
    }
}
