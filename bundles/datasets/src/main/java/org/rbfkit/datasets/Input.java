package org.rbfkit.datasets;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.rbfkit.api.data.Limits;

/**
 * A source's bytes, unpacked.
 *
 * @param source what messages call it
 * @param pace how its bytes arrive
 * @param kept whether it is read into a table, rather than as a stream of rows, which may be of any size
 */
record Input(String source, InputStream bytes, Pace pace, boolean kept) {
    private static final byte[] GZIP = {0x1f, (byte) 0x8b};
    private static final byte[] ZIP = {'P', 'K', 3, 4};
    private static final int BUFFER_SIZE = 1 << 16;

    enum Pace {
        /** All there, or the caller has nothing better to do than to wait. */
        AT_ONCE,
        /** May pause, and {@code available()} tells. */
        LIVE,
        /** May pause, and nothing tells. */
        UNKNOWN
    }

    /** Unpacks gzip. */
    static Input of(String source, InputStream raw, Pace pace, boolean kept) throws IOException {
        InputStream bytes = new BufferedInputStream(raw);
        if (!startsWith(bytes, GZIP)) {
            return new Input(source, bytes, pace, kept);
        }
        InputStream unpacked = new GZIPInputStream(new NeverIdle(bytes), BUFFER_SIZE);
        return new Input(
                source,
                new BufferedInputStream(new Unpacked(unpacked, source, kept)),
                pace == Pace.LIVE ? Pace.UNKNOWN : pace,
                kept);
    }

    boolean isWorkbook() throws IOException {
        return startsWith(bytes, ZIP);
    }

    /** Reads no further than the first byte that differs, so that a slow pipe is not waited for. */
    private static boolean startsWith(InputStream bytes, byte[] signature) throws IOException {
        bytes.mark(signature.length);
        int matched = 0;
        while (matched < signature.length && bytes.read() == Byte.toUnsignedInt(signature[matched])) {
            matched++;
        }
        bytes.reset();
        return matched == signature.length;
    }

    /** Java 17 takes a pause between the members of a gzip stream for its end, unless bytes seem to be available. */
    private static final class NeverIdle extends FilterInputStream {
        NeverIdle(InputStream in) {
            super(in);
        }

        @Override
        public int available() {
            return 1;
        }
    }

    /** Counts unpacked bytes, and does not claim to have any ready, as gzip always does. */
    private static final class Unpacked extends FilterInputStream {
        private final String source;
        private final boolean kept;
        private long size;

        Unpacked(InputStream in, String source, boolean kept) {
            super(in);
            this.source = source;
            this.kept = kept;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = in.read(buffer, offset, length);
            if (kept) {
                size += count;
                Limits.UNPACKED_SIZE.check(size, source);
            }
            return count;
        }

        @Override
        public int available() {
            return 0;
        }
    }
}
