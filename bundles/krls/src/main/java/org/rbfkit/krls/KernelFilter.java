package org.rbfkit.krls;

import java.util.Arrays;
import org.rbfkit.krls.Design.Frame;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.NetworkView;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.role.Tracker;
import org.rbfkit.model.stream.Mixture;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/**
 * The KRLS-T recursion. Its beliefs are about the slopes and the constant, if any, followed by the {@link Dictionary}'s
 * coordinates. Unless a forgetting factor is given, beliefs that drift at several rates share the dictionary, and are
 * mixed by their recent errors.
 */
final class KernelFilter implements Tracker.Track {
    /** The variance by which each belief drifts in a row, over that of the noise. */
    private static final double[] DRIFTS = {0, 1e-3, 0.1};

    private static final double AGILITY_RATE = 0.02;
    private static final double LEAST_AGILITY = 0.1;
    private static final double MOST_AGILITY = 100;
    private static final double MOST_DIFFUSION = 0.3;
    private static final double LEAST_NOVELTY = 1e-6;
    /** With more inputs there are no slopes, whose covariance would outgrow all else. */
    private static final int MOST_SLOPES = 512;
    /** The prior deviation of a standardised slope. */
    private static final double SLOPE_DEVIATION = 0.3;

    private final Frame frame;
    private final Design design;
    private final Scaling scaling;
    private final Kernels kernels;
    private final NetworkDraft network;
    private final Dictionary dictionary;
    private final Belief[] beliefs;
    private final double[][] beliefErrors;
    private final Mixture mixture;
    private final int linearTerms;
    private final double[] widths;
    private final double[] targets;
    private final double[] activations;
    private final double[] coordinates;
    private final double[] features;
    private final double[] weights;
    // For each unit, the sum of the sizes of its scaled weights.
    private final double[] magnitudes;
    // Scales the drifts. It rises while the fastest belief has a larger share than the next, and falls otherwise.
    private double agility = 1;

    KernelFilter(Frame frame, Design design, int inputs, int outputs, Scaling scaling, Kernels kernels) {
        this.frame = frame;
        this.design = design;
        this.scaling = scaling;
        this.kernels = kernels;
        int capacity = frame.units() + 1;
        linearTerms = frame.linear() ? 1 + (inputs <= MOST_SLOPES ? inputs : 0) : 0;
        network = new NetworkDraft(inputs, outputs);
        dictionary = new Dictionary(capacity, kernels);
        beliefs = new Belief[frame.keep().isPresent() ? 1 : DRIFTS.length];
        Arrays.setAll(beliefs, i -> new Belief(linearTerms, linearTerms + capacity, outputs, kernels));
        beliefErrors = Arrays.stream(beliefs).map(Belief::errors).toArray(double[][]::new);
        mixture = new Mixture(beliefs.length);
        widths = new double[inputs];
        targets = new double[outputs];
        activations = new double[Kernels.padded(capacity)];
        coordinates = new double[capacity];
        features = new double[Kernels.padded(linearTerms + capacity)];
        weights = new double[capacity];
        magnitudes = new double[capacity];
        for (int j = 0; j < inputs; j++) {
            widths[j] = design.width(j) * scaling.inputScale(j);
            network.setOrigin(j, scaling.inputOffset(j));
        }
    }

    static KernelFilter fromArray(double[] values, Kernels kernels) {
        Unpacker saved = new Unpacker(values);
        Network units = saved.network();
        int inputs = units.inputs();
        KernelFilter filter = new KernelFilter(
                Frame.restore(saved),
                Design.fromArray(saved.array(), inputs),
                inputs,
                units.outputs(),
                Scaling.fromArray(saved.array(), inputs),
                kernels);
        filter.network.add(1, units);
        filter.agility = saved.number();
        filter.dictionary.restore(saved);
        filter.mixture.restore(saved);
        Arrays.stream(filter.beliefs).forEach(belief -> belief.restore(saved));
        filter.publish();
        return filter;
    }

    @Override
    public double[] toArray() {
        Packer out = new Packer().network(network);
        frame.save(out);
        out.array(design.toArray()).array(scaling.toArray()).number(agility);
        dictionary.save(out);
        mixture.save(out);
        Arrays.stream(beliefs).forEach(belief -> belief.save(out));
        return out.toArray();
    }

    @Override
    public double[] design() {
        return design.toArray();
    }

    @Override
    public NetworkView network() {
        return network;
    }

    Belief[] beliefs() {
        return beliefs;
    }

    @Override
    public void learn(double[] x, double[] y, double[] errors) {
        double novelty = describe(x, y);
        for (Belief belief : beliefs) {
            belief.observe(features, targets, design.noise() + novelty);
        }
        mixture.observe(beliefErrors, errors);
        for (int output = 0; output < errors.length; output++) {
            errors[output] *= scaling.targetScale(output);
        }
        if (novelty > LEAST_NOVELTY && isWorthTrying(novelty)) {
            addCentre(x, novelty);
        }
        forget();
        publish();
    }

    /** Writes a row's features and scaled targets, and returns its novelty. */
    private double describe(double[] x, double[] y) {
        network.activations(x, kernels, activations);
        double novelty = dictionary.locate(activations, coordinates);
        if (frame.linear()) {
            for (int j = 0; j < linearTerms - 1; j++) {
                features[j] = SLOPE_DEVIATION * (x[j] - scaling.inputOffset(j)) / scaling.inputScale(j);
            }
            features[linearTerms - 1] = 1;
        }
        System.arraycopy(coordinates, 0, features, linearTerms, network.units());
        for (int output = 0; output < y.length; output++) {
            targets[output] = scaling.scaleTarget(output, y[output]);
        }
        return novelty;
    }

    /** Whether there is room, or leaving the row out would lose more than dropping the least useful centre. */
    private boolean isWorthTrying(double novelty) {
        if (network.units() < frame.units() || frame.units() == 0) {
            return frame.units() > 0;
        }
        double magnitude = 0;
        for (int output = 0; output < targets.length; output++) {
            double weight = 0;
            for (int i = 0; i < beliefs.length; i++) {
                weight += mixture.share(i) * beliefs[i].newcomersWeight(output);
            }
            magnitude += Math.abs(weight);
        }
        return magnitude * novelty > dictionary.loss(dictionary.leastUseful(magnitudes), magnitudes);
    }

    private void addCentre(double[] x, double novelty) {
        dictionary.add(activations, coordinates);
        network.addUnit(x, widths, targets);
        for (Belief belief : beliefs) {
            belief.grow(Math.sqrt(novelty));
        }
        if (network.units() > frame.units()) {
            publish();
            removeCentre(dictionary.leastUseful(magnitudes));
        }
    }

    private void removeCentre(int unit) {
        int last = network.units() - 1;
        dictionary.remove(unit, coordinates);
        Arrays.fill(features, 0, linearTerms, 0);
        System.arraycopy(coordinates, 0, features, linearTerms, last + 1);
        for (Belief belief : beliefs) {
            belief.reflectAndShrink(features);
        }
        for (int j = 0; j < network.inputs(); j++) {
            network.setCentre(unit, j, network.centre(last, j));
        }
        network.removeUnit(last);
    }

    private void forget() {
        if (frame.keep().isPresent()) {
            beliefs[0].forget(frame.keep().getAsDouble());
            return;
        }
        agility *= 1 + AGILITY_RATE * (mixture.share(2) - mixture.share(1));
        agility = Math.max(LEAST_AGILITY, Math.min(MOST_AGILITY, agility));
        for (int i = 1; i < beliefs.length; i++) {
            beliefs[i].diffuse(Math.min(MOST_DIFFUSION, agility * DRIFTS[i] * design.noise()));
        }
    }

    /** Writes the mixed beliefs into the network. */
    private void publish() {
        Arrays.fill(magnitudes, 0);
        for (int output = 0; output < targets.length; output++) {
            Arrays.fill(features, 0);
            for (int i = 0; i < beliefs.length; i++) {
                kernels.addScaled(mixture.share(i), beliefs[i].mean(output), features, features.length);
            }
            publishLinearPart(output, features);
            System.arraycopy(features, linearTerms, coordinates, 0, network.units());
            dictionary.weights(coordinates, weights);
            for (int unit = 0; unit < network.units(); unit++) {
                network.setWeight(unit, output, weights[unit] * scaling.targetScale(output));
                magnitudes[unit] += Math.abs(weights[unit]);
            }
        }
    }

    private void publishLinearPart(int output, double[] mean) {
        double scale = scaling.targetScale(output);
        for (int j = 0; j < linearTerms - 1; j++) {
            network.setSlope(output, j, scale * SLOPE_DEVIATION * mean[j] / scaling.inputScale(j));
        }
        network.setBias(output, scaling.targetOffset(output) + (frame.linear() ? scale * mean[linearTerms - 1] : 0));
    }
}
