package org.rbfkit.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The immutable network that every strategy reads and writes, in the user's own units.
 *
 * <pre>{@code
 * NetworkDraft draft = new NetworkDraft(1, 1);
 * draft.addUnit(new double[] {0.5}, new double[] {0.2}, new double[] {3});
 * Network network = draft.toNetwork();
 * double y = network.value(new double[] {0.4}, Kernels.portable());
 * }</pre>
 *
 * <p>Safe from any thread once safely published. Two networks are equal when every parameter has the same bits.
 */
public final class Network extends NetworkView {
    Network(NetworkView parameters) {
        super(parameters);
    }

    /** The network that answers zero everywhere. */
    public static Network empty(int inputs, int outputs) {
        return new NetworkDraft(inputs, outputs).toNetwork();
    }

    /** How many numbers were learned: the biases, the slopes in use, and each unit's centre, widths and weights. */
    public int parameters() {
        int slopes = (int) Arrays.stream(linear).filter(slope -> slope != 0).count();
        return outputs() + slopes + units * (2 * inputs() + outputs());
    }

    /** Whether every parameter is a finite number. */
    public boolean isFinite() {
        return finite(bias) && finite(origin) && finite(linear) && finite(centres) && finite(widths) && finite(weights);
    }

    private static boolean finite(double[] values) {
        for (double value : values) {
            if (!Double.isFinite(value)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Network that
                && Arrays.equals(bias, that.bias)
                && Arrays.equals(origin, that.origin)
                && Arrays.equals(linear, that.linear)
                && Arrays.equals(centres, that.centres)
                && Arrays.equals(widths, that.widths)
                && Arrays.equals(weights, that.weights);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(bias) + Arrays.hashCode(weights);
    }

    @Override
    public String toString() {
        return "Network[inputs=" + inputs() + ", units=" + units + ", outputs=" + outputs() + "]";
    }
}
