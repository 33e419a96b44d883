package org.rbfkit.model.role;

import org.osgi.annotation.versioning.ConsumerType;
import org.rbfkit.model.NetworkView;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Role;

/** Starts from rows seen before, and then keeps a network up to date one row at a time by a Kalman-type filter. */
@ConsumerType
public interface Tracker extends Role {
    /** The inverse of {@link Track#toArray}, for a track that this tracker made. */
    Track resume(double[] saved, Kernels kernels);

    /** A network being tracked, in the user's units. Not thread-safe. */
    @ConsumerType
    interface Track {
        /** Learns a finite row, and writes each target less the prediction made before it into {@code errors}. */
        void learn(double[] x, double[] y, double[] errors);

        /** The network, which changes with every row learned. */
        NetworkView network();

        /** What was tuned, in a few numbers from which the next fit can start. */
        double[] design();

        /** Everything needed to continue bit for bit. */
        double[] toArray();
    }

    /** Puts units of one shape on the rows as they come, and drops the least useful. Learns any number of targets. */
    @ConsumerType
    interface Growing extends Tracker {
        /**
         * A track that is tuned on these rows and has learned them, in their order.
         *
         * @param units the most units that it may ever have
         * @param local whether it must fade to zero away from its rows, as a correction to a wider model should
         * @param design that of an earlier track, or empty
         */
        Track fit(Samples rows, Scaling scaling, int units, boolean local, double[] design, Context context);
    }

    /** Moves every parameter of a refined network with one output. */
    @ConsumerType
    interface Reshaping extends Tracker {
        /**
         * A track that is as sure of the parameters as the rows and penalty that they were refined on allow. Those
         * rows are scaled, and its design is the penalty.
         */
        Track start(Parameters refined, Penalty penalty, Samples scaledRows, Scaling scaling, Context context);
    }
}
