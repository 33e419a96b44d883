package org.rbfkit.rols;

import org.jspecify.annotations.Nullable;
import org.rbfkit.model.kernels.Kernels;

/**
 * What it costs most to know about one choice of a selection. It depends on the choices before it, but not on lambda,
 * so runs that begin alike share it. Its arrays are never changed. Safe from any thread.
 */
final class Step {
    /** The candidate that stands for the constant term. */
    static final int BIAS = -1;

    final int candidate;
    /** The candidate's parts along the earlier basis vectors, and then along its own. */
    final double[] coefficients;

    final double[] basisVector;
    /** The choices that runs have made next. */
    final StepTree next = new StepTree();

    private volatile double @Nullable [] products;

    Step(int candidate, double[] coefficients, double[] basisVector) {
        this.candidate = candidate;
        this.coefficients = coefficients;
        this.basisVector = basisVector;
    }

    /** {@code Φᵀq} for its basis vector {@code q}. */
    double[] products(Responses responses) {
        double[] known = products;
        if (known == null) {
            known = new double[Kernels.padded(responses.candidates())];
            responses.multiply(basisVector, known, coefficients.length);
            products = known;
        }
        return known;
    }
}
