package org.rbfkit.model.stream;

import java.util.List;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.NetworkView;

/** Adds up changing networks after every row, reusing one draft. Not thread-safe. */
public final class NetworkSum {
    private final NetworkDraft sum;
    private final double[] origin;

    public NetworkSum(int inputs, int outputs) {
        sum = new NetworkDraft(inputs, outputs);
        origin = new double[inputs];
    }

    /** The parts times their factors, about the last part's origin. A part whose factor is zero adds no units. */
    public Network of(List<NetworkView> parts, double[] factors) {
        for (int j = 0; j < origin.length; j++) {
            origin[j] = parts.get(parts.size() - 1).origin(j);
            sum.setOrigin(j, origin[j]);
        }
        for (int output = 0; output < sum.outputs(); output++) {
            addLinearParts(parts, factors, output);
        }
        sum.setUnits(parts, factors);
        return sum.toNetwork();
    }

    private void addLinearParts(List<NetworkView> parts, double[] factors, int output) {
        double bias = 0;
        for (int i = 0; i < factors.length; i++) {
            bias += factors[i] * parts.get(i).linearPart(output, origin);
        }
        sum.setBias(output, bias);
        for (int j = 0; j < origin.length; j++) {
            double slope = 0;
            for (int i = 0; i < factors.length; i++) {
                slope += factors[i] * parts.get(i).slope(output, j);
            }
            sum.setSlope(output, j, slope);
        }
    }
}
