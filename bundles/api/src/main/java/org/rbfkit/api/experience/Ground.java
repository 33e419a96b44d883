package org.rbfkit.api.experience;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.Statistics;
import org.rbfkit.model.kernels.Kernels;

/** Where a model has been: the features of the rows that it learned, in a bounded summary. Immutable. */
public final class Ground {
    private static final int TYPICAL_ROWS = 64;
    private static final int MOST_SURVEYED = 20_000;

    private final Statistics statistics;
    private final Landmarks landmarks;
    private final List<double[]> typical;

    private Ground(Statistics statistics, Landmarks landmarks, List<double[]> typical) {
        this.statistics = statistics;
        this.landmarks = landmarks;
        this.typical = typical;
    }

    static Ground none(int features) {
        return new Ground(new Statistics(features), Landmarks.none(features), List.of());
    }

    static Ground of(Samples samples, Kernels kernels) {
        Statistics statistics = samples.inputStatistics();
        Landmarks landmarks = Landmarks.none(samples.inputs());
        List<double[]> typical = new ArrayList<>();
        int[] order = samples.shuffled(0);
        for (int i = 0; i < Math.min(order.length, MOST_SURVEYED); i++) {
            landmarks = landmarks.plus(samples.input(order[i]), statistics, kernels);
            if (i < TYPICAL_ROWS) {
                typical.add(samples.input(order[i]).clone());
            }
        }
        return new Ground(statistics, landmarks, typical);
    }

    static Ground fromArrays(double[] statistics, double[] landmarks, double[] typical) {
        Statistics inputs = Statistics.fromArray(statistics);
        int features = inputs.columns();
        List<double[]> rows = new ArrayList<>();
        for (int at = 0; at < typical.length; at += features) {
            rows.add(Arrays.copyOfRange(typical, at, at + features));
        }
        return new Ground(inputs, Landmarks.fromArray(landmarks, features), rows);
    }

    Map<String, double[]> toArrays() {
        return Map.of(
                "inputs", statistics.toArray(),
                "landmarks", landmarks.toArray(),
                "typical-rows", typical.stream().flatMapToDouble(Arrays::stream).toArray());
    }

    Ground plus(double[] x, Kernels kernels) {
        Statistics more = statistics.copy();
        more.add(x);
        long rows = more.rows();
        Landmarks current = Long.bitCount(rows) == 1 || rows < 16 ? landmarks.rescaled(more, kernels) : landmarks;
        return new Ground(more, current.plus(x, more, kernels), sampled(x, rows));
    }

    /** Reservoir sampling, seeded by the row's number so that no generator need be saved. */
    private List<double[]> sampled(double[] x, long rows) {
        long slot = typical.size() < TYPICAL_ROWS ? typical.size() : new SplittableRandom(rows).nextLong(rows);
        if (slot >= TYPICAL_ROWS) {
            return typical;
        }
        List<double[]> changed = new ArrayList<>(typical);
        if (slot == changed.size()) {
            changed.add(x.clone());
        } else {
            changed.set((int) slot, x.clone());
        }
        return changed;
    }

    long rows() {
        return statistics.rows();
    }

    int features() {
        return statistics.columns();
    }

    /** A copy of each feature's mean, spread and range. */
    public Statistics statistics() {
        return statistics.copy();
    }

    /** Copies of a few rows, drawn evenly from all that were learned. */
    public List<double[]> typicalRows() {
        return typical.stream().map(double[]::clone).toList();
    }

    /** Replaces each NaN, in place, by that feature's mean over the rows learned. */
    public void impute(double[] x) {
        for (int j = 0; j < x.length; j++) {
            if (Double.isNaN(x[j])) {
                x[j] = statistics.mean(j);
            }
        }
    }

    /** Whether a feature is beyond the range seen. */
    public boolean isOutside(double[] x) {
        for (int j = 0; j < x.length; j++) {
            if (x[j] < statistics.min(j) || x[j] > statistics.max(j)) {
                return true;
            }
        }
        return false;
    }

    /** How far a row is from the data: 0 among it, up to 1 in a gap, and a further 1 per deviation beyond its range. */
    public double remoteness(double[] x, Kernels kernels) {
        double squares = 0;
        for (int j = 0; j < x.length; j++) {
            double excess = x[j] < statistics.min(j) ? statistics.min(j) - x[j] : x[j] - statistics.max(j);
            if (excess > 0) {
                excess /= Scaling.scale(statistics, j);
                squares += excess * excess;
            }
        }
        return landmarks.strangeness(x, kernels) + Math.sqrt(squares);
    }
}
