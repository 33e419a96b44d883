package org.rbfkit.model.stream;

import java.util.Arrays;
import java.util.List;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.NetworkView;

/** Adds up changing networks after every row, reusing one draft. Not thread-safe. */
public final class NetworkSum {
    private final NetworkDraft sum;
    private final double[] origin;
    private final double[] ones;
    private final double[] noWeights;

    public NetworkSum(int inputs, int outputs) {
        sum = new NetworkDraft(inputs, outputs);
        origin = new double[inputs];
        ones = new double[inputs];
        Arrays.fill(ones, 1);
        noWeights = new double[outputs];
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
        int units = 0;
        for (int i = 0; i < factors.length; i++) {
            NetworkView part = parts.get(i);
            for (int unit = 0; factors[i] != 0 && unit < part.units(); unit++) {
                copyUnit(part, unit, factors[i], units++);
            }
        }
        while (sum.units() > units) {
            sum.removeUnit(sum.units() - 1);
        }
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

    private void copyUnit(NetworkView part, int unit, double factor, int place) {
        if (place == sum.units()) {
            sum.addUnit(origin, ones, noWeights);
        }
        for (int j = 0; j < origin.length; j++) {
            sum.setCentre(place, j, part.centre(unit, j));
            if (sum.width(place, j) != part.width(unit, j)) {
                sum.setWidth(place, j, part.width(unit, j));
            }
        }
        for (int output = 0; output < noWeights.length; output++) {
            sum.setWeight(place, output, factor * part.weight(unit, output));
        }
    }
}
