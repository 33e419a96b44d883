package org.rbfkit.benchmarks;

import java.io.IOException;
import java.util.Locale;

/** How close a loop comes to the speed at which one core can read. */
final class Bandwidth {
    private Bandwidth() {}

    /** Words for work that reads a triangle of this order so many times in these seconds, and does all else too. */
    static String remark(int order, int passes, double seconds) throws IOException, InterruptedException {
        double bytes = Double.BYTES * order * (order + 1.0) / 2;
        double plainRead = Python.numbers("read", new double[] {bytes})[0];
        return String.format(
                Locale.ROOT,
                "reads %.1f MB at %.0f GB/s; a plain read gets %.0f",
                bytes / 1e6,
                bytes * passes / seconds / 1e9,
                bytes / plainRead / 1e9);
    }
}
