package org.rbfkit.runtime.live;

import java.util.Arrays;
import java.util.Objects;
import java.util.SplittableRandom;
import org.rbfkit.api.data.Row;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/**
 * The fingerprint of the rows taken from one source, in bounded memory. Rows are counted from 1, and fall into
 * segments that each have the sum of their hashes: the first rows and the last stand alone, and those between lie in
 * blocks that double in length as the source grows.
 */
final class Trail {
    /** A source that shares so many first rows with another is taken for the same one. */
    static final int HEAD = 32;

    private static final int MOST_BLOCKS = 1024;
    /** Sums are kept to 53 bits, which a double holds. */
    private static final long BITS = (1L << 53) - 1;

    private long[] sums = new long[HEAD];
    private long blockRows = 1;
    private long rows;
    private long last;

    static Trail unpack(Unpacker saved) {
        Trail trail = new Trail();
        trail.rows = (long) saved.number();
        trail.blockRows = Math.max(1, (long) saved.number());
        trail.last = (long) saved.number();
        trail.sums = Arrays.stream(saved.array()).mapToLong(sum -> (long) sum).toArray();
        return trail;
    }

    void pack(Packer packer) {
        packer.number((double) rows).number((double) blockRows).number((double) last);
        packer.array(Arrays.stream(sums, 0, used()).asDoubleStream().toArray());
    }

    /** The hash of a row's cells. All unreadable rows have the same. */
    static long hash(Row row, int columns) {
        long hash = 0;
        for (int column = 0; column < columns && row.problem() == null; column++) {
            String text = Objects.requireNonNullElse(row.text(column), "");
            for (int i = 0; i < text.length(); i++) {
                hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
            }
            hash = mixed(hash + 1);
        }
        return hash;
    }

    /** A sum with one more row, which has this hash and stands at this place. */
    static long plus(long sum, long hash, long row) {
        return (sum + mixed(hash + mixed(row))) & BITS;
    }

    long rows() {
        return rows;
    }

    void append(long hash) {
        if (rows > 0) {
            coarsen(MOST_BLOCKS);
            int index = indexOf(rows);
            sums = index < sums.length ? sums : Arrays.copyOf(sums, 2 * index + 1);
            sums[index] = (sums[index] + last) & BITS;
        }
        last = plus(0, hash, ++rows);
    }

    boolean endsSegment(long row) {
        return row <= HEAD || row >= rows - 1 || (row - HEAD) % blockRows == 0;
    }

    /** The sum of the segment that a row ends. */
    long sumTo(long row) {
        return row == rows ? last : sums[indexOf(row)];
    }

    /** Replaces that sum. */
    void setSumTo(long row, long sum) {
        if (row == rows) {
            last = sum;
        } else {
            sums[indexOf(row)] = sum;
        }
    }

    /** Forgets what follows a row that ends a segment before the last, and has this hash. */
    void cutAfter(long row, long hash) {
        int index = indexOf(row);
        rows = row;
        last = plus(0, hash, row);
        sums[index] = (sums[index] - last) & BITS;
        Arrays.fill(sums, index + 1, sums.length, 0);
    }

    /** Joins neighbouring blocks until there are no more than so many. */
    void coarsen(int blocks) {
        while (indexOf(rows) >= HEAD + blocks) {
            long[] joined = Arrays.copyOf(Arrays.copyOf(sums, HEAD), HEAD + (sums.length - HEAD) / 2 + 1);
            for (int block = 0; HEAD + block < sums.length; block++) {
                joined[HEAD + block / 2] = (joined[HEAD + block / 2] + sums[HEAD + block]) & BITS;
            }
            sums = joined;
            blockRows *= 2;
        }
    }

    private int used() {
        return rows < 2 ? 0 : indexOf(rows - 1) + 1;
    }

    private int indexOf(long row) {
        return (int) (row <= HEAD ? row - 1 : HEAD + (row - HEAD - 1) / blockRows);
    }

    /** Spreads every bit over all others. */
    private static long mixed(long value) {
        return new SplittableRandom(value).nextLong();
    }
}
