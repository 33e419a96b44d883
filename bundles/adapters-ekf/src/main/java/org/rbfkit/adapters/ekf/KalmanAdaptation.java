package org.rbfkit.adapters.ekf;

import java.util.Map;
import org.rbfkit.model.growth.Adaptation;
import org.rbfkit.model.growth.ParameterVector;
import org.rbfkit.model.kernels.Covariance;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.LearnerState;

/** The extended Kalman filter over every parameter: equations 43 to 47 of the 1992 paper. A step allocates nothing. */
final class KalmanAdaptation implements Adaptation {
    private static final String COVARIANCE = "covariance";

    /** Drift stops adding to a variance at this multiple of {@code p0}, so that idle rows cannot wind it up. */
    private static final double VARIANCE_CAP = 10;

    private final double p0;
    private final double r;
    private final double q0;
    private final Kernels kernels;
    private Covariance covariance;
    private double[] direction = new double[0];

    KalmanAdaptation(double p0, double r, double q0, Kernels kernels) {
        this.p0 = p0;
        this.r = r;
        this.q0 = q0;
        this.kernels = kernels;
        this.covariance = new Covariance(kernels);
    }

    @Override
    public void adapt(ParameterVector parameters, double error) {
        // v = P·a and s = r + aᵀ·P·a
        double[] a = parameters.gradient();
        covariance.multiply(a, direction);
        double s = r + kernels.dot(a, 0, direction, 0, a.length);
        if (!(s >= r / 2 && s < Double.POSITIVE_INFINITY)) {
            // Rounding has cost P its definiteness, as it can when r and q0 are tiny.
            inherit(covariance.size());
            return;
        }
        // w += e·v / s
        parameters.move(direction, error / s);
        // P += q0·I − v·vᵀ / s
        covariance.downdate(direction, s);
        double drift = q0 * parameters.excitation();
        for (int i = 0; i < covariance.size(); i++) {
            covariance.addToVariance(i, drift, VARIANCE_CAP * p0);
        }
    }

    @Override
    public boolean movesWidths() {
        return true;
    }

    @Override
    public long bytes(long parameters) {
        return Covariance.bytes(parameters);
    }

    @Override
    public void renew(int from, int to) {
        if (from == covariance.size()) {
            covariance.grow(to - from, p0);
            use(covariance);
            return;
        }
        for (int i = from; i < to; i++) {
            for (int j = 0; j < covariance.size(); j++) {
                covariance.set(i, j, i == j ? p0 : 0);
            }
        }
    }

    /** Learned parameters are trusted: together, they begin about as uncertain as one row. */
    @Override
    public void inherit(int count) {
        use(new Covariance(kernels));
        covariance.grow(count, Math.min(p0, r / Math.sqrt(count)));
        use(covariance);
    }

    @Override
    public Map<String, double[]> save() {
        return Map.of(COVARIANCE, covariance.toArray());
    }

    @Override
    public void restore(LearnerState state, int count) {
        use(Covariance.fromArray(state.array(COVARIANCE), count, kernels));
    }

    private void use(Covariance matrix) {
        covariance = matrix;
        direction = new double[Kernels.padded(matrix.size())];
    }
}
