package org.rbfkit.model.strategy;

import java.util.Collections;
import java.util.List;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Statistics;
import org.rbfkit.model.kernels.Kernels;

/**
 * What a host can tell a new learner about the past, whichever strategy made it.
 *
 * @param network the network to carry on from
 * @param inputs the inputs of the rows that it was learned from; copy before adding to them
 * @param targets those rows' targets, likewise
 * @param errors the network's recent root mean square error for each output, NaN where unknown
 */
public record Inheritance(Network network, Statistics inputs, Statistics targets, List<Double> errors) {
    public Inheritance {
        errors = List.copyOf(errors);
    }

    /** A fresh start. */
    public static Inheritance nothing(int inputs, int outputs) {
        return new Inheritance(
                Network.empty(inputs, outputs),
                new Statistics(inputs),
                new Statistics(outputs),
                Collections.nCopies(outputs, Double.NaN));
    }

    /** A network with the rows that it was learned from, and its error on them. */
    public static Inheritance of(Network network, Samples samples, Kernels kernels) {
        return new Inheritance(
                network, samples.inputStatistics(), samples.targetStatistics(), samples.errors(network, kernels));
    }

    /** How many rows the network was learned from. */
    public long rows() {
        return inputs.rows();
    }
}
