package org.rbfkit.runtime.live;

import java.lang.ref.SoftReference;

/**
 * Memory that the JVM takes back just before it would run out. That tells when the heap is full, and leaves room to
 * stop in good order.
 */
final class HeapReserve {
    private static final long BYTES = Math.min(48L << 20, Runtime.getRuntime().maxMemory() / 12);
    /** Small enough for every collector to move. */
    private static final int PIECE_BYTES = 1 << 16;

    private SoftReference<byte[][]> reserve = filled();

    boolean isHeapFull() {
        if (reserve.get() != null) {
            return false;
        }
        // A collector may also drop it for its age, and only a collection shows what is free.
        System.gc();
        Runtime heap = Runtime.getRuntime();
        if (heap.maxMemory() - heap.totalMemory() + heap.freeMemory() < 3 * BYTES) {
            return true;
        }
        reserve = filled();
        return false;
    }

    private static SoftReference<byte[][]> filled() {
        return new SoftReference<>(new byte[(int) (BYTES / PIECE_BYTES)][PIECE_BYTES]);
    }
}
