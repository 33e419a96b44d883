package org.rbfkit.simd;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Operations on one of the processor's widest vectors. In a large method the JIT stops inlining helpers, and then
 * allocates the vectors that pass through them. So this is the only helper, and it calls none.
 */
final class Lanes {
    static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    static final int LANES = SPECIES.length();

    private Lanes() {}

    /** The sum of the lanes, in a fixed order. */
    static double total(DoubleVector v) {
        double sum = v.lane(0) + v.lane(1);
        if (LANES > 2) {
            sum += v.lane(2) + v.lane(3);
        }
        if (LANES > 4) {
            sum += (v.lane(4) + v.lane(5)) + (v.lane(6) + v.lane(7));
        }
        return sum;
    }
}
