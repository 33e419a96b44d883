package org.rbfkit.simd;

import static org.rbfkit.simd.Lanes.LANES;
import static org.rbfkit.simd.Lanes.SPECIES;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import org.rbfkit.model.kernels.Kernels;

/** The exponential function on vectors, with the same bits from the interpreter as from the JIT. */
final class Exponential {
    private static final DoubleVector ZERO = all(0);
    private static final DoubleVector CUTOFF = all(-Kernels.EXP_CUTOFF);
    private static final DoubleVector MINUS_LOG2_E = all(-0x1.71547652b82fep0);
    private static final DoubleVector LN2_HIGH = all(0x1.62e42fefa39efp-1);
    private static final DoubleVector LN2_LOW = all(0x1.abc9e3b39803fp-56);
    /** Adding this rounds to a whole number n, and leaves the exponent bits of 2ⁿ at the low end. */
    private static final DoubleVector ROUNDER = all(0x1.8p52 + 1023);

    // 1 − r + r²·p(r), where p interpolates at ten Chebyshev points, is within 2e-17 of exp(−r) for |r| ≤ ln 2 / 2.
    private static final DoubleVector ONE = all(1);
    private static final DoubleVector TERM_2 = all(0x1.0000000000001p-1);
    private static final DoubleVector TERM_3 = all(-0x1.5555555555556p-3);
    private static final DoubleVector TERM_4 = all(0x1.5555555553d63p-5);
    private static final DoubleVector TERM_5 = all(-0x1.11111111109b3p-7);
    private static final DoubleVector TERM_6 = all(0x1.6c16c1788bd90p-10);
    private static final DoubleVector TERM_7 = all(-0x1.a01a01a7c41d5p-13);
    private static final DoubleVector TERM_8 = all(0x1.a019b90d2ae7ap-16);
    private static final DoubleVector TERM_9 = all(-0x1.71de0dae63bb3p-19);
    private static final DoubleVector TERM_10 = all(0x1.289185613a3d6p-22);
    private static final DoubleVector TERM_11 = all(-0x1.af38a9b0ec854p-26);

    private Exponential() {}

    /**
     * {@code out[i] = exp(−factor · values[i])} over whole vectors, as 2ⁿ · exp(−r). The polynomial is summed as a tree,
     * so that few operations wait for each other.
     */
    static void decay(double factor, double[] values, double[] out, int length) {
        for (int i = 0; i < length; i += LANES) {
            DoubleVector x = DoubleVector.fromArray(SPECIES, values, i).mul(DoubleVector.broadcast(SPECIES, factor));
            DoubleVector shifted = x.fma(MINUS_LOG2_E, ROUNDER);
            DoubleVector n = shifted.sub(ROUNDER);
            DoubleVector r = n.fma(LN2_LOW, n.fma(LN2_HIGH, x));
            DoubleVector square = r.mul(r);
            DoubleVector fourth = square.mul(square);
            DoubleVector low = r.fma(TERM_3, TERM_2).fma(square, ONE.sub(r));
            DoubleVector middle = r.fma(TERM_7, TERM_6).fma(square, r.fma(TERM_5, TERM_4));
            DoubleVector high = r.fma(TERM_11, TERM_10).fma(square, r.fma(TERM_9, TERM_8));
            DoubleVector power = shifted.reinterpretAsLongs()
                    .lanewise(VectorOperators.LSHL, 52)
                    .reinterpretAsDoubles();
            high.fma(fourth, middle)
                    .fma(fourth, low)
                    .mul(power)
                    .blend(ZERO, CUTOFF.lt(x))
                    .intoArray(out, i);
        }
    }

    private static DoubleVector all(double value) {
        return DoubleVector.broadcast(SPECIES, value);
    }
}
