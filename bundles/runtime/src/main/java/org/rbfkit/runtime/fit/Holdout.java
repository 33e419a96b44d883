package org.rbfkit.runtime.fit;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.model.Samples;

/** The numbers of rows to fit on, and of other rows to score on. */
final class Holdout {
    /** Scores and intervals from fewer rows vary too much, so small tables are held out block by block. */
    private static final int ENOUGH_ROWS = 200;

    private static final int BLOCKS = 5;

    final int[] training;
    final int[] scoring;

    private Holdout(int[] training, int[] scoring) {
        this.training = training;
        this.scoring = scoring;
    }

    /**
     * Holds out a fifth of the rows at a time, until there are enough. In time order only the rows before a block are
     * fitted, and small tables give up a tenth at a time from the end, as far back as the middle.
     */
    static List<Holdout> plan(Samples samples, long seed) {
        int rows = samples.rows();
        boolean time = samples.isTimeOrdered();
        int[] order = time ? IntStream.range(0, rows).toArray() : samples.shuffled(seed);
        int parts = Math.min(rows, time && rows < BLOCKS * ENOUGH_ROWS ? 2 * BLOCKS : BLOCKS);
        int wanted = (ENOUGH_ROWS * parts + rows - 1) / rows;
        return IntStream.range(parts - Math.min(wanted, time ? parts / 2 : parts), parts)
                .mapToObj(block -> {
                    int from = (int) ((long) rows * block / parts);
                    int to = (int) ((long) rows * (block + 1) / parts);
                    IntStream training =
                            IntStream.concat(Arrays.stream(order, 0, from), Arrays.stream(order, to, time ? to : rows));
                    return new Holdout(
                            training.sorted().toArray(),
                            Arrays.stream(order, from, to).sorted().toArray());
                })
                .toList();
    }
}
