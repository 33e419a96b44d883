package org.rbfkit.krls;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.history.Packer;
import org.rbfkit.model.history.Unpacker;
import org.rbfkit.model.kernels.Kernels;

/**
 * The KRLS-T recursion for one width and noise level, in the user's units. Its belief is about the constant and the
 * slopes, if any, followed by the {@link Dictionary}'s coordinates.
 */
final class KernelFilter {
    private static final double LEAST_NOVELTY = 1e-6;

    /** What stays fixed while a filter runs. An empty {@code keep} forgets by {@link Surprise}. */
    record Design(int budget, double width, double noise, OptionalDouble keep, boolean linear) {
        Design with(double newWidth, double newNoise) {
            return new Design(budget, newWidth, newNoise, keep, linear);
        }
    }

    private final Design design;
    private final Scaling scaling;
    private final Kernels kernels;
    private final NetworkDraft network;
    private final Dictionary dictionary;
    private final Belief belief;
    private final Surprise surprise = new Surprise();
    private final int linearTerms;
    private final double[] widths;
    private final double[] activations;
    private final double[] coordinates;
    private final double[] features;
    private final double[] weights;

    KernelFilter(Design design, int inputs, Scaling scaling, Kernels kernels) {
        this.design = design;
        this.scaling = scaling;
        this.kernels = kernels;
        int capacity = design.budget() + 1;
        linearTerms = design.linear() ? 1 + inputs : 0;
        network = new NetworkDraft(inputs, 1);
        dictionary = new Dictionary(capacity, kernels);
        belief = new Belief(linearTerms + capacity, kernels);
        widths = new double[inputs];
        activations = new double[Kernels.padded(capacity)];
        coordinates = new double[capacity];
        features = new double[linearTerms + capacity];
        weights = new double[capacity];
        for (int j = 0; j < inputs; j++) {
            widths[j] = design.width() * scaling.inputScale(j);
            network.setOrigin(j, scaling.inputOffset(j));
        }
        while (belief.size() < linearTerms) {
            belief.grow();
        }
    }

    static KernelFilter restore(double[] values, int inputs, OptionalDouble keep, Scaling scaling, Kernels kernels) {
        Unpacker saved = new Unpacker(values);
        Design design = new Design(saved.count(), saved.number(), saved.number(), keep, saved.flag());
        KernelFilter filter = new KernelFilter(design, inputs, scaling, kernels);
        filter.network.add(1, saved.network());
        int units = filter.network.units();
        filter.dictionary.restore(units, saved);
        filter.belief.restore(filter.linearTerms + units, saved);
        filter.surprise.restore(saved);
        filter.publish();
        return filter;
    }

    double[] toArray() {
        Packer out = new Packer().number(design.budget()).number(design.width());
        out.number(design.noise()).flag(design.linear()).network(network);
        dictionary.save(out);
        belief.save(out);
        surprise.save(out);
        return out.toArray();
    }

    Design design() {
        return design;
    }

    Belief belief() {
        return belief;
    }

    Network network() {
        return network.toNetwork();
    }

    /** Learns a row, and returns the error of the prediction made before it. */
    double learn(double[] x, double y) {
        int units = network.units();
        network.activations(x, kernels, activations);
        double novelty = dictionary.locate(activations, coordinates);
        writeLinearFeatures(x);
        System.arraycopy(coordinates, 0, features, linearTerms, units);
        double error = y - belief.expected(features);
        if (novelty > LEAST_NOVELTY) {
            dictionary.add(activations, coordinates);
            network.addUnit(x, widths, new double[1]);
            belief.grow();
            features[linearTerms + units] = Math.sqrt(novelty);
        }
        double variance = belief.observe(features, error, design.noise() + (novelty > LEAST_NOVELTY ? 0 : novelty));
        if (network.units() > design.budget()) {
            prune();
        }
        forget(error * error / variance);
        publish();
        return error;
    }

    private void writeLinearFeatures(double[] x) {
        if (design.linear()) {
            scaling.scaleInputs(x, features);
            features[x.length] = 1;
        }
    }

    private void prune() {
        solveWeights();
        int weakest = dictionary.leastUseful(weights);
        int last = network.units() - 1;
        dictionary.remove(weakest, coordinates);
        Arrays.fill(features, 0, linearTerms, 0);
        System.arraycopy(coordinates, 0, features, linearTerms, last + 1);
        belief.reflectAndShrink(features);
        for (int j = 0; j < network.inputs(); j++) {
            network.setCentre(weakest, j, network.centre(last, j));
        }
        network.removeUnit(last);
    }

    private void forget(double relativeSquare) {
        double excess = surprise.excess(relativeSquare);
        double keep = design.keep().orElse(1 / (1 + design.noise() * excess));
        if (keep < 1) {
            // Left to itself it keeps the mean, so that trouble in one place does not erase the others.
            belief.forget(keep, design.keep().isPresent() ? Math.sqrt(keep) : 1);
        }
    }

    private void publish() {
        solveWeights();
        for (int unit = 0; unit < network.units(); unit++) {
            network.setWeight(unit, 0, weights[unit]);
        }
        if (design.linear()) {
            for (int j = 0; j < network.inputs(); j++) {
                network.setSlope(0, j, belief.mean(j) / scaling.inputScale(j));
            }
            network.setBias(0, belief.mean(network.inputs()));
        }
    }

    private void solveWeights() {
        for (int unit = 0; unit < network.units(); unit++) {
            coordinates[unit] = belief.mean(linearTerms + unit);
        }
        dictionary.weights(coordinates, weights);
    }
}
