package org.rbfkit.model;

/** The one test of whether numbers can be learned from. */
public final class Finite {
    /** The largest magnitude taken. Sums of squares of larger numbers would overflow. */
    public static final double LIMIT = 1e100;

    private Finite() {}

    /** Whether a value is a number no larger than {@link #LIMIT}. */
    public static boolean isUsable(double value) {
        return Math.abs(value) <= LIMIT;
    }

    /** Refuses a row that does not have the network's shape, or that holds a value which is not usable. */
    public static void requireRow(NetworkView network, double[] x, double[] y) {
        require(x, network.inputs(), "input");
        require(y, network.outputs(), "target");
    }

    /** Refuses values that are too few, too many or not usable; {@code kind} is what one of them is called. */
    public static void require(double[] values, int length, String kind) {
        if (values.length != length) {
            throw new RbfException("Expected " + length + " " + kind + " values, but got " + values.length + ".");
        }
        for (int i = 0; i < length; i++) {
            if (!isUsable(values[i])) {
                throw new RbfException("The " + kind + " value at index " + i + " is " + values[i]
                        + "; only finite numbers up to " + LIMIT + " can be learned.");
            }
        }
    }
}
