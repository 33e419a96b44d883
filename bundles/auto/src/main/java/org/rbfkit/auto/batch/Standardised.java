package org.rbfkit.auto.batch;

import java.util.Arrays;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.Statistics;

/**
 * Rows with mean 0 and deviation 1, but for class indicators, which stay 0 and 1. The values are rounded to a fine
 * grid: training magnifies the last bits, and these depend on the units that the data came in.
 */
final class Standardised {
    private static final double GRID = 0x1p20;
    private static final double IGNORING_WIDTH = 1e12;

    private final Scaling scaling;
    private final Samples rows;

    Standardised(Samples samples) {
        scaling = Scaling.standard(
                samples.inputStatistics(),
                samples.isClasses() ? new Statistics(samples.outputs()) : samples.targetStatistics());
        // The scaled copy is ours alone.
        rows = scaling.apply(samples);
        for (int row = 0; row < rows.rows(); row++) {
            round(rows.input(row));
        }
        for (int output = 0; output < rows.outputs(); output++) {
            round(rows.target(output));
        }
    }

    private static void round(double[] values) {
        Arrays.setAll(values, i -> Math.rint(values[i] * GRID) / GRID + 0.0);
    }

    Samples rows() {
        return rows;
    }

    /** The network in the user's units. It ignores the inputs that never changed. */
    Network toUser(Network network) {
        NetworkDraft draft = network.toDraft();
        Statistics inputs = rows.inputStatistics();
        for (int j = 0; j < draft.inputs(); j++) {
            for (int unit = 0; unit < draft.units() && inputs.deviation(j) == 0; unit++) {
                draft.setWidth(unit, j, IGNORING_WIDTH);
            }
        }
        return scaling.toUser(draft);
    }
}
