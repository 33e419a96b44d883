package org.rbfkit.auto.online;

import java.util.OptionalInt;
import org.rbfkit.model.Network;

/**
 * How many units each tracker may have.
 *
 * @param growing those of one shape
 * @param refined those whose every parameter is tracked, at a cost that grows with the square of their parameters
 */
record Budget(int growing, int refined) {
    private static final int USUAL_UNITS = 124;
    private static final int MOST_USUAL_UNITS = 400;
    private static final int REFINED_UNITS = 24;
    private static final int REFINED_PARAMETERS = 280;
    /** With no more units than this, all are refined, as each then does more. */
    private static final int FEW_UNITS = 32;

    private static final int FEW_UNITS_PARAMETERS = 600;
    private static final int LEAST_REFINED_UNITS = 4;

    /** The units left beside a frozen network. */
    static Budget beside(Network base, OptionalInt maxUnits, boolean local) {
        int total = maxUnits.orElse(Math.min(base.units() + USUAL_UNITS, MOST_USUAL_UNITS));
        int room = Math.max(0, total - base.units());
        boolean few = room <= FEW_UNITS;
        int affordable = (few ? FEW_UNITS_PARAMETERS : REFINED_PARAMETERS) / (2 * base.inputs() + 1);
        if (local || base.outputs() > 1 || affordable < LEAST_REFINED_UNITS) {
            return new Budget(room, 0);
        }
        int refined = Math.min(few ? room : REFINED_UNITS, affordable);
        return new Budget(room - refined, refined);
    }
}
