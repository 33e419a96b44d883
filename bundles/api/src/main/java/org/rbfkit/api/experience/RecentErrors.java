package org.rbfkit.api.experience;

import java.util.Arrays;

/** The sizes of one output's latest errors on rows that it had not fitted, and the intervals that follow. Immutable. */
final class RecentErrors {
    static final RecentErrors NONE = new RecentErrors(new double[0], new double[0]);

    private static final int WINDOW = 307;
    /** Sorting for every row would cost more than learning it, so a full window takes in its errors in batches. */
    private static final int BATCH = 16;

    private final double[] window;
    private final double[] sorted;
    private final double[] waiting;

    private RecentErrors(double[] window, double[] waiting) {
        this(window, sorted(window), waiting);
    }

    private RecentErrors(double[] window, double[] sorted, double[] waiting) {
        this.window = window;
        this.sorted = sorted;
        this.waiting = waiting;
    }

    /** Of more errors than the window holds, it keeps evenly spaced quantiles. */
    static RecentErrors of(double[] errors) {
        double[] sizes = Arrays.stream(errors).map(Math::abs).toArray();
        if (sizes.length <= WINDOW) {
            return new RecentErrors(sizes, new double[0]);
        }
        Arrays.sort(sizes);
        double[] window = new double[WINDOW];
        for (int i = 0; i < WINDOW; i++) {
            // The window's length is prime, so this stride mixes the sizes, and later errors displace them evenly.
            window[i * 118 % WINDOW] = sizes[(int) ((i + 1L) * sizes.length / (WINDOW + 1))];
        }
        return new RecentErrors(window, new double[0]);
    }

    static RecentErrors fromArray(double[] values) {
        int end = 1 + (int) values[0];
        return new RecentErrors(Arrays.copyOfRange(values, 1, end), Arrays.copyOfRange(values, end, values.length));
    }

    /** The window's length, the window, and the errors that wait to enter it. */
    double[] toArray() {
        return joined(joined(new double[] {window.length}, window), waiting);
    }

    RecentErrors plus(double error) {
        double[] more = Arrays.copyOf(waiting, waiting.length + 1);
        more[waiting.length] = Math.abs(error);
        if (more.length < Math.min(BATCH, window.length / BATCH)) {
            return new RecentErrors(window, sorted, more);
        }
        int leaving = Math.max(0, window.length + more.length - WINDOW);
        double[] next = Arrays.copyOfRange(window, leaving, window.length + more.length);
        System.arraycopy(more, 0, next, window.length - leaving, more.length);
        return new RecentErrors(next, resorted(sorted(more), sorted(Arrays.copyOf(window, leaving))), NONE.waiting);
    }

    /** The sorted window after some errors have entered it and others have left. Both are sorted. */
    private double[] resorted(double[] entering, double[] leaving) {
        double[] next = new double[sorted.length + entering.length - leaving.length];
        int size = 0;
        int entered = 0;
        int left = 0;
        for (double error : sorted) {
            while (entered < entering.length && entering[entered] < error) {
                next[size++] = entering[entered++];
            }
            if (left < leaving.length && !(leaving[left] > error)) {
                left++;
            } else {
                next[size++] = error;
            }
        }
        System.arraycopy(entering, entered, next, size, entering.length - entered);
        return next;
    }

    int count() {
        return window.length;
    }

    /** NaN while there are none. */
    double rootMeanSquare() {
        double sum = 0;
        for (double error : window) {
            sum += error * error;
        }
        return Math.sqrt(sum / window.length);
    }

    /** The size that the next error stays within with probability {@code level}: the conformal quantile. */
    double quantile(double level) {
        int count = sorted.length;
        int rank = (int) Math.ceil((count + 1) * level);
        if (rank <= count) {
            return sorted[rank - 1];
        }
        // Too few errors to have met one so rare: stretch the largest, about as Student's t would.
        double shortfall = level / ((1 - level) * count);
        return sorted[count - 1] * StrictMath.pow(shortfall, Math.max(0.2, 1 / Math.sqrt(count)));
    }

    private static double[] sorted(double[] values) {
        double[] copy = values.clone();
        Arrays.sort(copy);
        return copy;
    }

    private static double[] joined(double[] first, double[] second) {
        double[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }
}
