package org.rbfkit.model.stream;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.kernels.Kernels;

/**
 * A bounded store of rows. One half is a ring of the latest. The other is an archive that spreads out over every place
 * visited, so a long stay at one operating point does not push out the others.
 */
final class RowMemory {
    private static final int FIRST_LENGTH = 32;

    private final Kernels kernels;
    private final int inputs;
    private final int capacity;
    private final int archived;
    // The inputs, the targets and each row's number. The archive comes first in each.
    private final double[][] columns;
    private double[] distances = new double[0];
    private int size;
    private int oldestInRing;
    private int challenged;

    RowMemory(int inputs, int outputs, int capacity, Kernels kernels) {
        this.kernels = kernels;
        this.inputs = inputs;
        this.capacity = capacity;
        archived = capacity / 2;
        oldestInRing = archived;
        columns = new double[inputs + outputs + 1][0];
    }

    RowMemory(int inputs, int outputs, Unpacker saved, Kernels kernels) {
        this(inputs, outputs, saved.count(), kernels);
        size = saved.count();
        oldestInRing = saved.count();
        challenged = saved.count();
        Arrays.setAll(columns, j -> saved.array(size));
    }

    void save(Packer out) {
        out.number(capacity).number(size).number(oldestInRing).number(challenged);
        for (double[] column : columns) {
            out.array(column, size);
        }
    }

    int size() {
        return size;
    }

    int capacity() {
        return capacity;
    }

    /** Adds a row, whose number is higher than all before. */
    void add(double[] row, long number, Scaling metric) {
        int slot = size < capacity ? append() : vacateOldestInRing(metric);
        for (int j = 0; j < row.length; j++) {
            columns[j][slot] = row[j];
        }
        columns[row.length][slot] = (double) number;
    }

    /** Copies of the rows, each followed by its number, from the oldest to the latest. */
    double[][] rows() {
        double[] numbers = columns[columns.length - 1];
        return IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparingDouble(slot -> numbers[slot]))
                .map(this::row)
                .toArray(double[][]::new);
    }

    private double[] row(int slot) {
        double[] row = new double[columns.length];
        for (int j = 0; j < row.length; j++) {
            row[j] = columns[j][slot];
        }
        return row;
    }

    private int append() {
        if (size == columns[0].length) {
            int length = Math.min(capacity, Math.max(FIRST_LENGTH, 2 * size));
            Arrays.setAll(columns, j -> Arrays.copyOf(columns[j], length));
        }
        return size++;
    }

    /** The row that leaves the ring replaces an archived row that is more crowded than itself, or else its nearest. */
    private int vacateOldestInRing(Scaling metric) {
        int leaving = oldestInRing;
        oldestInRing = leaving + 1 < capacity ? leaving + 1 : archived;
        challenged = (challenged + 1) % archived;
        int nearest = nearestArchived(leaving, metric);
        double novelty = distances[nearest];
        int neighbour = nearestArchived(challenged, metric);
        int replaced = distances[neighbour] < novelty ? challenged : nearest;
        for (double[] column : columns) {
            column[replaced] = column[leaving];
        }
        return leaving;
    }

    private int nearestArchived(int slot, Scaling metric) {
        if (distances.length == 0) {
            distances = new double[capacity];
        }
        Arrays.fill(distances, 0, archived, 0);
        for (int j = 0; j < inputs; j++) {
            kernels.addSquaredDistances(columns[j], columns[j][slot], 1 / metric.inputScale(j), distances, archived);
        }
        int nearest = slot == 0 ? 1 : 0;
        double least = distances[nearest];
        for (int other = 0; other < archived; other++) {
            if (distances[other] < least && other != slot) {
                least = distances[other];
                nearest = other;
            }
        }
        return nearest;
    }
}
