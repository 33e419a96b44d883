package org.rbfkit.model.stream;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.rbfkit.model.Network;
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
    private static final int MOST_ROWS = 1024;
    private static final int LEAST_ROWS = 128;
    /** Wide rows get fewer places, so that the memory holds about so many numbers. */
    private static final int MOST_NUMBERS = 1 << 18;

    /** The scaling is outgrown when recent rows' mean square, in deviations, passes this. */
    private static final double OUTGROWN = 9;

    private static final double MOST_SQUARE = 100;
    private static final double RECENT_ROWS = 64;
    private static final int LATEST_ROWS = 8;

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
    private double coverage;

    /** An empty history that never scales finer than the inherited rows spread. */
    public History(Inheritance inheritance, Kernels kernels) {
        inputs = inheritance.network().inputs();
        outputs = inheritance.network().outputs();
        gate = new RowGate(inputs + outputs);
        int capacity = Math.max(LEAST_ROWS, Math.min(MOST_ROWS, MOST_NUMBERS / (inputs + outputs)));
        memory = new RowMemory(inputs, outputs, capacity, kernels);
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
        coverage = saved.number();
    }

    public double[] toArray() {
        Packer out = new Packer();
        gate.save(out);
        memory.save(out);
        out.array(inheritedDeviations).array(deviations).array(recentSquares);
        return out.array(scaling.toArray()).whole(count).number(coverage).toArray();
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
        return memory.capacity();
    }

    /** Whether it still holds every row added. */
    public boolean isComplete() {
        return count == memory.size();
    }

    /** The scaling of the last {@link #rescale}. */
    public Scaling scaling() {
        return scaling;
    }

    /** The share of the inputs along which the rows of the last {@link #rescale} spread about as the inherited did. */
    public double coverage() {
        return coverage;
    }

    /** The factor by which an output's errors count, so that all count alike, in the first one's units. */
    public double weight(int output) {
        return scaling.targetScale(0) / scaling.targetScale(output);
    }

    /** The median of a network's squared errors, {@link #weight weighted}, on the rows numbered in this range. */
    double misfit(Network network, long from, long to) {
        double[] squares = Arrays.stream(memory.rows())
                .filter(values -> values[row.length] >= (double) from && values[row.length] < (double) to)
                .mapToDouble(values -> squaredError(network, values))
                .sorted()
                .toArray();
        return squares.length == 0 ? 0 : squares[squares.length / 2];
    }

    private double squaredError(Network network, double[] values) {
        double[] predicted = network.values(Arrays.copyOf(values, inputs), Kernels.portable());
        double sum = 0;
        for (int output = 0; output < outputs; output++) {
            double error = (values[inputs + output] - predicted[output]) * weight(output);
            sum += error * error;
        }
        return sum;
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
        // Rows that have outgrown the scaling look wild while they are few.
        double[][] tame = Sifting.tame(memory.rows(), isOutgrown() ? LATEST_ROWS : 0);
        double[][] rows = Sifting.notSuperseded(tame, regimeStart, inputs, scaling);
        Statistics held = new Statistics(row.length);
        Statistics latest = new Statistics(row.length);
        for (int i = 0; i < rows.length; i++) {
            held.add(rows[i]);
            if (i >= rows.length - LATEST_ROWS) {
                latest.add(rows[i]);
            }
        }
        standardise(held, latest);
        long covered = IntStream.range(0, inputs)
                .filter(j -> held.deviation(j) >= COVERING_SHARE * inheritedDeviations[j])
                .count();
        coverage = (double) covered / inputs;
        Arrays.fill(recentSquares, 0);
        return samplesOf(rows);
    }

    /** No scale is so fine that the inherited rows, or the latest, would lie far out. */
    private void standardise(Statistics held, Statistics latest) {
        double[] offsets = new double[row.length];
        double[] scales = new double[row.length];
        for (int j = 0; j < row.length; j++) {
            offsets[j] = held.mean(j);
            double reach = StrictMath.hypot(latest.mean(j) - offsets[j], latest.deviation(j));
            double least = Math.max(inheritedDeviations[j], reach / 2);
            deviations[j] = Math.max(least, held.deviation(j));
            scales[j] = least > held.deviation(j) ? least : Scaling.scale(held, j);
        }
        scaling = new Scaling(
                Arrays.copyOf(offsets, inputs),
                Arrays.copyOf(scales, inputs),
                Arrays.copyOfRange(offsets, inputs, row.length),
                Arrays.copyOfRange(scales, inputs, row.length));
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
