package org.rbfkit.simd;

import java.util.Arrays;
import java.util.Optional;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.rbfkit.model.kernels.Kernels;

/**
 * The kernels on the processor's widest vectors. They use neither {@code lanewise(EXP)} nor {@code reduceLanes}: both
 * give other bits once the JIT has compiled them.
 */
final class VectorKernels implements Kernels {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();
    private static final Kernels INSTANCE = new VectorKernels();

    private static final double LOG2_E = 0x1.71547652b82fep0;
    private static final double LN2_HIGH = 0x1.62e42fefa39efp-1;
    private static final double LN2_LOW = 0x1.abc9e3b39803fp-56;
    private static final double ROUNDER = 0x1.8p52;

    private VectorKernels() {}

    static Optional<Kernels> ifFast() {
        return LANES >= 2 && LANES <= BLOCK ? Optional.of(INSTANCE) : Optional.empty();
    }

    @Override
    public String name() {
        return "simd-" + SPECIES.vectorBitSize();
    }

    @Override
    public void activations(double[] x, double[] centres, double[] inverseWidths, int stride, double[] out) {
        for (int k = 0; k < stride; k += LANES) {
            DoubleVector distance = all(0);
            for (int j = 0, at = k; j < x.length; j++, at += stride) {
                DoubleVector z = all(x[j]).sub(load(centres, at)).mul(load(inverseWidths, at));
                distance = z.fma(z, distance);
            }
            exp(distance.neg()).intoArray(out, k);
        }
    }

    @Override
    public double weightedActivations(
            double[] x, double[] centres, double[] inverseWidths, double[] weights, int stride) {
        DoubleVector sum = all(0);
        for (int k = 0; k < stride; k += LANES) {
            DoubleVector distance = all(0);
            for (int j = 0, at = k; j < x.length; j++, at += stride) {
                DoubleVector z = all(x[j]).sub(load(centres, at)).mul(load(inverseWidths, at));
                distance = z.fma(z, distance);
            }
            sum = exp(distance.neg()).fma(load(weights, k), sum);
        }
        return total(sum);
    }

    @Override
    public void addSquaredDistances(double[] values, double centre, double inverseWidth, double[] out, int length) {
        // The JIT vectorises this loop by itself.
        Kernels.portable().addSquaredDistances(values, centre, inverseWidth, out, length);
    }

    @Override
    public void exp(double factor, double[] values, double[] out, int length) {
        int i = 0;
        for (int end = SPECIES.loopBound(length); i < end; i += LANES) {
            exp(load(values, i).mul(all(factor))).intoArray(out, i);
        }
        for (; i < length; i++) {
            out[i] = exp(all(factor * values[i])).lane(0);
        }
    }

    /** exp(x) = 2ⁿ · exp(r) with |r| ≤ ln 2 / 2, by the series to degree 12, split in even and odd terms. */
    private static DoubleVector exp(DoubleVector x) {
        DoubleVector shifted = x.fma(all(LOG2_E), all(ROUNDER));
        DoubleVector n = shifted.sub(all(ROUNDER));
        DoubleVector r = n.fma(all(-LN2_LOW), n.fma(all(-LN2_HIGH), x));
        DoubleVector square = r.mul(r);
        DoubleVector even = all(1.0 / 479001600)
                .fma(square, all(1.0 / 3628800))
                .fma(square, all(1.0 / 40320))
                .fma(square, all(1.0 / 720))
                .fma(square, all(1.0 / 24))
                .fma(square, all(0.5));
        DoubleVector odd = all(1.0 / 39916800)
                .fma(square, all(1.0 / 362880))
                .fma(square, all(1.0 / 5040))
                .fma(square, all(1.0 / 120))
                .fma(square, all(1.0 / 6));
        DoubleVector series = odd.fma(r, even).fma(square, r);
        DoubleVector power = shifted.add(all(1023))
                .reinterpretAsLongs()
                .lanewise(VectorOperators.LSHL, 52)
                .reinterpretAsDoubles();
        return series.fma(power, power).blend(all(0), x.lt(all(EXP_CUTOFF)));
    }

    @Override
    public double dot(double[] a, int aFrom, double[] b, int bFrom, int length) {
        DoubleVector sum0 = all(0);
        DoubleVector sum1 = all(0);
        int i = 0;
        for (int end = length & -(2 * LANES); i < end; i += 2 * LANES) {
            sum0 = load(a, aFrom + i).fma(load(b, bFrom + i), sum0);
            sum1 = load(a, aFrom + i + LANES).fma(load(b, bFrom + i + LANES), sum1);
        }
        double sum = total(sum0.add(sum1));
        for (; i < length; i++) {
            sum += a[aFrom + i] * b[bFrom + i];
        }
        return sum;
    }

    @Override
    public void addScaled(double factor, double[] x, double[] y, int length) {
        // The JIT vectorises this loop by itself.
        Kernels.portable().addScaled(factor, x, y, length);
    }

    @Override
    public void multiply(double[][] rows, int count, double[] vector, int length, double[] out) {
        Arrays.fill(out, 0, count, 0);
        int r = 0;
        for (; r < count - 3; r += 4) {
            addFourProducts(rows, r, vector, length, out);
        }
        for (; r < count; r++) {
            out[r] += dot(rows[r], 0, vector, 0, length);
        }
    }

    private static void addFourProducts(double[][] rows, int first, double[] vector, int length, double[] out) {
        double[] row0 = rows[first];
        double[] row1 = rows[first + 1];
        double[] row2 = rows[first + 2];
        double[] row3 = rows[first + 3];
        DoubleVector sum0 = all(0);
        DoubleVector sum1 = all(0);
        DoubleVector sum2 = all(0);
        DoubleVector sum3 = all(0);
        int i = 0;
        for (int end = SPECIES.loopBound(length); i < end; i += LANES) {
            DoubleVector v = load(vector, i);
            sum0 = load(row0, i).fma(v, sum0);
            sum1 = load(row1, i).fma(v, sum1);
            sum2 = load(row2, i).fma(v, sum2);
            sum3 = load(row3, i).fma(v, sum3);
        }
        out[first] += total(sum0);
        out[first + 1] += total(sum1);
        out[first + 2] += total(sum2);
        out[first + 3] += total(sum3);
        for (; i < length; i++) {
            out[first] += row0[i] * vector[i];
            out[first + 1] += row1[i] * vector[i];
            out[first + 2] += row2[i] * vector[i];
            out[first + 3] += row3[i] * vector[i];
        }
    }

    @Override
    public void addBlockProducts(
            double sign, double[][] a, int r, double[][] b, int s, int from, int to, double[][] out) {
        for (int i = r; i < r + BLOCK; i += 4) {
            for (int j = s; j < s + BLOCK; j += 2) {
                addEightProducts(sign, a, i, b, j, from, to, out);
            }
        }
    }

    private static void addEightProducts(
            double sign, double[][] a, int r, double[][] b, int s, int from, int to, double[][] out) {
        double[] a0 = a[r];
        double[] a1 = a[r + 1];
        double[] a2 = a[r + 2];
        double[] a3 = a[r + 3];
        double[] b0 = b[s];
        double[] b1 = b[s + 1];
        DoubleVector sum00 = all(0);
        DoubleVector sum01 = all(0);
        DoubleVector sum10 = all(0);
        DoubleVector sum11 = all(0);
        DoubleVector sum20 = all(0);
        DoubleVector sum21 = all(0);
        DoubleVector sum30 = all(0);
        DoubleVector sum31 = all(0);
        for (int k = from; k < to; k += LANES) {
            DoubleVector first = load(b0, k);
            DoubleVector second = load(b1, k);
            DoubleVector v0 = load(a0, k);
            sum00 = v0.fma(first, sum00);
            sum01 = v0.fma(second, sum01);
            DoubleVector v1 = load(a1, k);
            sum10 = v1.fma(first, sum10);
            sum11 = v1.fma(second, sum11);
            DoubleVector v2 = load(a2, k);
            sum20 = v2.fma(first, sum20);
            sum21 = v2.fma(second, sum21);
            DoubleVector v3 = load(a3, k);
            sum30 = v3.fma(first, sum30);
            sum31 = v3.fma(second, sum31);
        }
        out[r][s] += sign * total(sum00);
        out[r][s + 1] += sign * total(sum01);
        out[r + 1][s] += sign * total(sum10);
        out[r + 1][s + 1] += sign * total(sum11);
        out[r + 2][s] += sign * total(sum20);
        out[r + 2][s + 1] += sign * total(sum21);
        out[r + 3][s] += sign * total(sum30);
        out[r + 3][s + 1] += sign * total(sum31);
    }

    @Override
    public void multiplySymmetric(double[][] lower, int size, double[] a, double[] out) {
        Arrays.fill(out, 0, size, 0);
        for (int i = 0; i < size; i += 4) {
            multiplyFourRows(lower, i, a, out);
        }
    }

    private static void multiplyFourRows(double[][] lower, int first, double[] a, double[] out) {
        double[] row0 = lower[first];
        double[] row1 = lower[first + 1];
        double[] row2 = lower[first + 2];
        double[] row3 = lower[first + 3];
        DoubleVector a0 = all(a[first]);
        DoubleVector a1 = all(a[first + 1]);
        DoubleVector a2 = all(a[first + 2]);
        DoubleVector a3 = all(a[first + 3]);
        DoubleVector sum0 = all(0);
        DoubleVector sum1 = all(0);
        DoubleVector sum2 = all(0);
        DoubleVector sum3 = all(0);
        int diagonal = row0.length - BLOCK;
        for (int j = 0; j < row0.length; j += LANES) {
            DoubleVector p0 = load(row0, j);
            DoubleVector p1 = load(row1, j);
            DoubleVector p2 = load(row2, j);
            DoubleVector p3 = load(row3, j);
            DoubleVector aj = load(a, j);
            sum0 = p0.fma(aj, sum0);
            sum1 = p1.fma(aj, sum1);
            sum2 = p2.fma(aj, sum2);
            sum3 = p3.fma(aj, sum3);
            if (j < diagonal) {
                p3.fma(a3, p2.fma(a2, p1.fma(a1, p0.fma(a0, load(out, j))))).intoArray(out, j);
            }
        }
        out[first] += total(sum0);
        out[first + 1] += total(sum1);
        out[first + 2] += total(sum2);
        out[first + 3] += total(sum3);
    }

    @Override
    public void downdateAndMultiply(double[][] lower, int size, double[] g, double[] a, double[] out) {
        Arrays.fill(out, 0, size, 0);
        for (int i = 0; i < size; i += 4) {
            downdateFourRows(lower, i, g, a, out);
        }
    }

    private static void downdateFourRows(double[][] lower, int first, double[] g, double[] a, double[] out) {
        double[] row0 = lower[first];
        double[] row1 = lower[first + 1];
        double[] row2 = lower[first + 2];
        double[] row3 = lower[first + 3];
        DoubleVector g0 = all(-g[first]);
        DoubleVector g1 = all(-g[first + 1]);
        DoubleVector g2 = all(-g[first + 2]);
        DoubleVector g3 = all(-g[first + 3]);
        DoubleVector a0 = all(a[first]);
        DoubleVector a1 = all(a[first + 1]);
        DoubleVector a2 = all(a[first + 2]);
        DoubleVector a3 = all(a[first + 3]);
        DoubleVector sum0 = all(0);
        DoubleVector sum1 = all(0);
        DoubleVector sum2 = all(0);
        DoubleVector sum3 = all(0);
        int diagonal = row0.length - BLOCK;
        for (int j = 0; j < row0.length; j += LANES) {
            DoubleVector gj = load(g, j);
            DoubleVector p0 = g0.fma(gj, load(row0, j));
            DoubleVector p1 = g1.fma(gj, load(row1, j));
            DoubleVector p2 = g2.fma(gj, load(row2, j));
            DoubleVector p3 = g3.fma(gj, load(row3, j));
            p0.intoArray(row0, j);
            p1.intoArray(row1, j);
            p2.intoArray(row2, j);
            p3.intoArray(row3, j);
            DoubleVector aj = load(a, j);
            sum0 = p0.fma(aj, sum0);
            sum1 = p1.fma(aj, sum1);
            sum2 = p2.fma(aj, sum2);
            sum3 = p3.fma(aj, sum3);
            // Left of the diagonal block, an element also stands for its mirror image.
            if (j < diagonal) {
                p3.fma(a3, p2.fma(a2, p1.fma(a1, p0.fma(a0, load(out, j))))).intoArray(out, j);
            }
        }
        out[first] += total(sum0);
        out[first + 1] += total(sum1);
        out[first + 2] += total(sum2);
        out[first + 3] += total(sum3);
    }

    /** The sum of the lanes, in a fixed order. */
    private static double total(DoubleVector v) {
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

    private static DoubleVector load(double[] values, int from) {
        return DoubleVector.fromArray(SPECIES, values, from);
    }
}
