package org.rbfkit.adapters.ekf.tracker;

import java.util.Arrays;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.NetworkView;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.kernels.Covariance;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.model.role.Penalty;
import org.rbfkit.model.role.Tracker;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/**
 * An extended Kalman filter over scaled {@link Parameters}. Variances are in units of the noise's. They drift up
 * slowly, but never past their priors, so they cannot wind up. Learning allocates nothing.
 */
final class ExtendedFilter implements Tracker.Track {
    private static final double DRIFT = 1.7e-5;
    /** The share of the penalty's prior variance that is used. More lets steps outrun the linearisation. */
    private static final double TRUSTED_SHARE = 0.02;

    private static final double MOST_VARIANCE = 1e10;
    /** An error of more than so many deviations moves the parameters no further than one of that size. */
    private static final double MOST_DEVIATIONS = 4;

    /** After so many rows, an error within one deviation is not learned: two rows in three, which teach a fifth. */
    private static final long SETTLED_ROWS = 500;

    private static final double NOISE_ROWS = 50;
    private static final double LEAST_NOISE = 1e-16;
    private static final double LEAST_SHARPNESS = 1e-9;

    private final Parameters parameters;
    private final Penalty penalty;
    private final Scaling scaling;
    private final Kernels kernels;
    private final Covariance covariance;
    private final NetworkDraft network;
    private final double[] priors;
    private final double[] scaled;
    private final double[] gradient;
    private final double[] product;
    private double noise;
    private long learned;

    private ExtendedFilter(
            Parameters parameters, Penalty penalty, Scaling scaling, Covariance covariance, Kernels kernels) {
        this.parameters = parameters;
        this.penalty = penalty;
        this.scaling = scaling;
        this.covariance = covariance;
        this.kernels = kernels;
        network = scaling.toUser(parameters.toNetwork()).toDraft();
        priors = Arrays.stream(penalty.strengths(parameters))
                .map(strength -> Math.min(MOST_VARIANCE, TRUSTED_SHARE / strength))
                .toArray();
        scaled = new double[parameters.inputs()];
        gradient = new double[Kernels.padded(parameters.size())];
        product = new double[gradient.length];
        publish();
    }

    /** A filter whose covariance has seen the rows of a refinement. The later half moves the parameters too. */
    static ExtendedFilter after(Parameters refined, Penalty penalty, Samples rows, Scaling scaling, Context context) {
        Kernels kernels = context.kernels();
        ExtendedFilter filter = new ExtendedFilter(refined.copy(), penalty, scaling, new Covariance(kernels), kernels);
        Arrays.stream(filter.priors).forEach(prior -> filter.covariance.grow(1, prior));
        double squares = 0;
        for (int row = 0; row < rows.rows(); row++) {
            context.checkCancelled();
            double error =
                    rows.target(0)[row] - filter.parameters.gradient(rows.input(row), 0, kernels, filter.gradient);
            squares += error * error;
            double variance = filter.project();
            filter.narrow(variance);
            if (2 * row >= rows.rows()) {
                filter.parameters.add(error / variance, filter.product);
            }
        }
        filter.noise = Math.max(LEAST_NOISE, squares / rows.rows());
        filter.publish();
        return filter;
    }

    static ExtendedFilter fromArray(double[] values, Kernels kernels) {
        Unpacker saved = new Unpacker(values);
        int inputs = saved.count();
        Parameters parameters = Parameters.fromArray(saved.array(), inputs, 1);
        ExtendedFilter filter = new ExtendedFilter(
                parameters,
                Penalty.fromArray(saved.array()),
                Scaling.fromArray(saved.array(), inputs),
                Covariance.fromArray(saved.array(), parameters.size(), kernels),
                kernels);
        filter.noise = saved.number();
        filter.learned = saved.whole();
        return filter;
    }

    @Override
    public double[] toArray() {
        Packer out = new Packer().number(parameters.inputs()).array(parameters.toArray());
        out.array(penalty.toArray()).array(scaling.toArray()).array(covariance.toArray());
        return out.number(noise).whole(learned).toArray();
    }

    @Override
    public double[] design() {
        return penalty.toArray();
    }

    @Override
    public NetworkView network() {
        return network;
    }

    Covariance covariance() {
        return covariance;
    }

    @Override
    public void learn(double[] x, double[] y, double[] errors) {
        scaling.scaleInputs(x, scaled);
        double error = scaling.scaleTarget(0, y[0]) - parameters.gradient(scaled, 0, kernels, gradient);
        errors[0] = error * scaling.targetScale(0);
        if (++learned > SETTLED_ROWS && error * error < noise) {
            noise = Math.max(LEAST_NOISE, noise + (error * error - noise) / NOISE_ROWS);
            return;
        }
        double variance = project();
        double deviations = Math.abs(error) / Math.sqrt(variance * noise);
        double capped = Math.min(deviations, MOST_DEVIATIONS);
        noise = Math.max(LEAST_NOISE, noise + (capped * capped - 1) * noise / NOISE_ROWS);
        // θ += P·a·e / s, where Huber's weight widens s for a large error
        variance *= Math.max(1, deviations / MOST_DEVIATIONS);
        parameters.add(error / variance, product);
        narrow(variance);
        publish();
    }

    /** Forms {@code P·a}, and returns the error's variance {@code s = 1 + aᵀPa}. */
    private double project() {
        covariance.multiply(gradient, product);
        return 1 + Math.max(0, kernels.dot(gradient, 0, product, 0, priors.length));
    }

    /** {@code P −= P·a·aᵀ·P / s}, and then the drift. */
    private void narrow(double variance) {
        covariance.downdate(product, variance);
        for (int i = 0; i < priors.length; i++) {
            covariance.addToVariance(i, DRIFT, priors[i]);
        }
    }

    /** Writes the parameters into the network in the user's units, whose origin is that of the scaling. */
    private void publish() {
        double scale = scaling.targetScale(0);
        network.setBias(0, scaling.targetOffset(0) + scale * parameters.get(parameters.biasAt(0)));
        for (int j = 0; j < scaled.length; j++) {
            network.setSlope(0, j, scale * parameters.get(parameters.slopeAt(0, j)) / scaling.inputScale(j));
        }
        for (int unit = 0; unit < parameters.units(); unit++) {
            network.setWeight(unit, 0, scale * parameters.get(parameters.weightAt(unit, 0)));
            for (int j = 0; j < scaled.length; j++) {
                double centre = parameters.get(parameters.centreAt(unit, j));
                double sharpness = Math.abs(parameters.get(parameters.sharpnessAt(unit, j)));
                network.setCentre(unit, j, scaling.inputOffset(j) + scaling.inputScale(j) * centre);
                network.setWidth(unit, j, scaling.inputScale(j) / Math.max(sharpness, LEAST_SHARPNESS));
            }
        }
    }
}
