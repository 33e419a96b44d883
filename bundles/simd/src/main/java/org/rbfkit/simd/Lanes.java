package org.rbfkit.simd;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.rbfkit.model.kernels.Kernels;

/**
 * Operations on one of the processor's widest vectors. In a large method the JIT stops inlining helpers, and then
 * allocates the vectors that pass through them. So these two are the only helpers, and they call none.
 */
final class Lanes {
    static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    static final int LANES = SPECIES.length();

    private static final DoubleVector ZERO = all(0);
    private static final DoubleVector CUTOFF = all(-Kernels.EXP_CUTOFF);
    private static final DoubleVector MINUS_LOG2_E = all(-0x1.71547652b82fep0);
    private static final DoubleVector LN2_HIGH = all(0x1.62e42fefa39efp-1);
    private static final DoubleVector LN2_LOW = all(0x1.abc9e3b39803fp-56);
    /** Adding this rounds to a whole number n, and leaves the exponent bits of 2ⁿ at the low end. */
    private static final DoubleVector ROUNDER = all(0x1.8p52 + 1023);

    private static final DoubleVector TERM_2 = all(1.0 / 2);
    private static final DoubleVector TERM_3 = all(-1.0 / 6);
    private static final DoubleVector TERM_4 = all(1.0 / 24);
    private static final DoubleVector TERM_5 = all(-1.0 / 120);
    private static final DoubleVector TERM_6 = all(1.0 / 720);
    private static final DoubleVector TERM_7 = all(-1.0 / 5040);
    private static final DoubleVector TERM_8 = all(1.0 / 40320);
    private static final DoubleVector TERM_9 = all(-1.0 / 362880);
    private static final DoubleVector TERM_10 = all(1.0 / 3628800);
    private static final DoubleVector TERM_11 = all(-1.0 / 39916800);
    private static final DoubleVector TERM_12 = all(1.0 / 479001600);

    private Lanes() {}

    /** exp(−x) = 2ⁿ · exp(−r) with |r| ≤ ln 2 / 2, by the series to degree 12, split in even and odd terms. */
    static DoubleVector decay(DoubleVector x) {
        DoubleVector shifted = x.fma(MINUS_LOG2_E, ROUNDER);
        DoubleVector n = shifted.sub(ROUNDER);
        DoubleVector r = n.fma(LN2_LOW, n.fma(LN2_HIGH, x));
        DoubleVector square = r.mul(r);
        DoubleVector even = square.fma(TERM_12, TERM_10)
                .fma(square, TERM_8)
                .fma(square, TERM_6)
                .fma(square, TERM_4)
                .fma(square, TERM_2);
        DoubleVector odd = square.fma(TERM_11, TERM_9)
                .fma(square, TERM_7)
                .fma(square, TERM_5)
                .fma(square, TERM_3);
        DoubleVector series = odd.fma(r, even).fma(square, r.neg());
        DoubleVector power =
                shifted.reinterpretAsLongs().lanewise(VectorOperators.LSHL, 52).reinterpretAsDoubles();
        return series.fma(power, power).blend(ZERO, CUTOFF.lt(x));
    }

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

    private static DoubleVector all(double value) {
        return DoubleVector.broadcast(SPECIES, value);
    }
}
