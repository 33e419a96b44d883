package org.rbfkit.model.role;

import org.osgi.annotation.versioning.ConsumerType;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Role;

/**
 * Improves all of a network's parameters by Levenberg-Marquardt steps on the squared errors plus a {@link Penalty}.
 *
 * <pre>{@code
 * Refiner.Descent descent = refiner.start(Parameters.of(selected), Penalty.forNoise(inputs, 0.1), rows, context);
 * descent.run(30);
 * Network network = descent.parameters().toNetwork();
 * }</pre>
 *
 * <p>Rows and networks are over standardised values. A step on N rows and P parameters takes about
 * {@code N·P²/2 + P³/6} multiplications, and memory that does not grow with N.
 */
@ConsumerType
public interface Refiner extends Role {
    /** A descent on the errors of these rows, from a copy of the parameters. */
    Descent start(Parameters parameters, Penalty penalty, Samples samples, Context context);

    /** A descent on errors of the caller's own, such as those of a free run. */
    Descent start(Parameters parameters, Penalty penalty, Residuals residuals, Context context);

    /**
     * Trains by small stochastic steps instead, whose cost is linear in the parameters and does not depend on the rows.
     * That suits large networks and noisy rows; a descent suits small networks and exact rows. On
     * {@link Samples#isClasses classes}, an output beyond a target of 0 or 1 is no error.
     */
    Network train(Network start, Samples samples, Training plan, Context context);

    /** A refinement under way. Not thread-safe. */
    @ConsumerType
    interface Descent {
        /** Takes one step under the present penalty. False, with nothing changed, if no step lowers the cost. */
        boolean step();

        /** Takes up to so many steps, tunes the penalty by the evidence on the way, and stops once little is gained. */
        void run(int steps);

        /** A copy of the parameters reached. */
        Parameters parameters();

        /** The present penalty, from which a later descent can start. */
        Penalty penalty();

        /** The estimated variance of the errors on new rows, which allows for the parameters fitted. */
        double noise();
    }

    /** Errors as a function of the parameters, which it may evaluate but must not change. */
    @ConsumerType
    interface Residuals {
        /** The sum of squared errors. A step that makes it infinite or NaN is not taken. */
        double squaredError(Parameters parameters);

        /** Hands each of the same errors to the sink. */
        void linearise(Parameters parameters, Sink sink);
    }

    /** Takes the rows of a Jacobian. */
    @ConsumerType
    @FunctionalInterface
    interface Sink {
        /** Takes the target less the prediction, and the prediction's derivatives. The array may be reused. */
        void add(double error, double[] gradient);
    }
}
