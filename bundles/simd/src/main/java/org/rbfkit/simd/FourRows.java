package org.rbfkit.simd;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.DoubleVector.zero;
import static org.rbfkit.simd.Lanes.LANES;
import static org.rbfkit.simd.Lanes.SPECIES;
import static org.rbfkit.simd.Lanes.total;

import jdk.incubator.vector.DoubleVector;

/** Loops along four rows of a matrix at once. The last row stands in for those past it. */
final class FourRows {
    private FourRows() {}

    /** Sets each row's product with the vector. */
    static void multiply(double[][] rows, int first, int last, double[] vector, int length, double[] out) {
        double[] row0 = rows[first];
        double[] row1 = rows[Math.min(first + 1, last)];
        double[] row2 = rows[Math.min(first + 2, last)];
        double[] row3 = rows[Math.min(first + 3, last)];
        DoubleVector sum0 = zero(SPECIES);
        DoubleVector sum1 = zero(SPECIES);
        DoubleVector sum2 = zero(SPECIES);
        DoubleVector sum3 = zero(SPECIES);
        int i = 0;
        for (int end = SPECIES.loopBound(length); i < end; i += LANES) {
            DoubleVector v = fromArray(SPECIES, vector, i);
            sum0 = fromArray(SPECIES, row0, i).fma(v, sum0);
            sum1 = fromArray(SPECIES, row1, i).fma(v, sum1);
            sum2 = fromArray(SPECIES, row2, i).fma(v, sum2);
            sum3 = fromArray(SPECIES, row3, i).fma(v, sum3);
        }
        double total0 = total(sum0);
        double total1 = total(sum1);
        double total2 = total(sum2);
        double total3 = total(sum3);
        for (; i < length; i++) {
            total0 += row0[i] * vector[i];
            total1 += row1[i] * vector[i];
            total2 += row2[i] * vector[i];
            total3 += row3[i] * vector[i];
        }
        out[first] = total0;
        out[Math.min(first + 1, last)] = total1;
        out[Math.min(first + 2, last)] = total2;
        out[Math.min(first + 3, last)] = total3;
    }

    /** Adds each row times its factor. */
    static void add(double[][] rows, int first, int last, double[] factors, int length, double[] out) {
        double[] row0 = rows[first];
        double[] row1 = rows[Math.min(first + 1, last)];
        double[] row2 = rows[Math.min(first + 2, last)];
        double[] row3 = rows[Math.min(first + 3, last)];
        double f0 = factors[first];
        double f1 = first + 1 <= last ? factors[first + 1] : 0;
        double f2 = first + 2 <= last ? factors[first + 2] : 0;
        double f3 = first + 3 <= last ? factors[first + 3] : 0;
        int i = 0;
        for (int end = SPECIES.loopBound(length); i < end; i += LANES) {
            DoubleVector sum = fromArray(SPECIES, row0, i).fma(broadcast(SPECIES, f0), fromArray(SPECIES, out, i));
            sum = fromArray(SPECIES, row1, i).fma(broadcast(SPECIES, f1), sum);
            sum = fromArray(SPECIES, row2, i).fma(broadcast(SPECIES, f2), sum);
            fromArray(SPECIES, row3, i).fma(broadcast(SPECIES, f3), sum).intoArray(out, i);
        }
        for (; i < length; i++) {
            out[i] += row0[i] * f0 + row1[i] * f1 + (row2[i] * f2 + row3[i] * f3);
        }
    }
}
