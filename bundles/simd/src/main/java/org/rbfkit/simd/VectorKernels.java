package org.rbfkit.simd;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.DoubleVector.zero;
import static org.rbfkit.simd.Lanes.LANES;
import static org.rbfkit.simd.Lanes.SPECIES;

import java.util.Arrays;
import java.util.Optional;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;
import org.rbfkit.model.kernels.Kernels;

/**
 * The kernels on the processor's widest vectors. They use neither {@code lanewise(EXP)} nor {@code reduceLanes}: both
 * give other bits once the JIT has compiled them.
 */
final class VectorKernels implements Kernels {
    /** The widest vectors of which two fit in a block. */
    private static final VectorSpecies<Double> HALF = LANES > BLOCK / 2 ? DoubleVector.SPECIES_256 : SPECIES;

    private static final int HALF_LANES = HALF.length();
    private static final Kernels INSTANCE = new VectorKernels();

    private VectorKernels() {}

    static Optional<Kernels> ifFast() {
        // On x86, narrower vectors mean no AVX2, without which the exponential is not compiled to vector code.
        int fewest = "aarch64".equals(System.getProperty("os.arch")) ? 2 : 4;
        return LANES >= fewest && LANES <= BLOCK ? Optional.of(INSTANCE) : Optional.empty();
    }

    @Override
    public String name() {
        return "simd-" + SPECIES.vectorBitSize();
    }

    @Override
    public void activations(double[] x, double[] centres, double[] inverseWidths, int stride, double[] out) {
        for (int k = 0; k < stride; k += 2 * HALF_LANES) {
            DoubleVector low = zero(HALF);
            DoubleVector high = zero(HALF);
            for (int j = 0, at = k; j < x.length; j++, at += stride) {
                DoubleVector value = broadcast(HALF, x[j]);
                DoubleVector z0 = value.sub(fromArray(HALF, centres, at)).mul(fromArray(HALF, inverseWidths, at));
                DoubleVector z1 = value.sub(fromArray(HALF, centres, at + HALF_LANES))
                        .mul(fromArray(HALF, inverseWidths, at + HALF_LANES));
                low = z0.fma(z0, low);
                high = z1.fma(z1, high);
            }
            low.intoArray(out, k);
            high.intoArray(out, k + HALF_LANES);
        }
        // One loop for both would have too long a chain of operations for the processor to overlap its turns.
        Exponential.decay(1, out, out, stride);
    }

    @Override
    public void addSquaredDistances(double[] values, double centre, double inverseWidth, double[] out, int length) {
        // The JIT vectorises this loop by itself.
        Kernels.portable().addSquaredDistances(values, centre, inverseWidth, out, length);
    }

    @Override
    public void exp(double factor, double[] values, double[] out, int length) {
        int whole = SPECIES.loopBound(length);
        Exponential.decay(-factor, values, out, whole);
        for (int i = whole; i < length; i++) {
            out[i] = Kernels.exp(factor * values[i]);
        }
    }

    @Override
    public double dot(double[] a, int aFrom, double[] b, int bFrom, int length) {
        DoubleVector sum0 = zero(SPECIES);
        DoubleVector sum1 = zero(SPECIES);
        int i = 0;
        for (int end = length & -(2 * LANES); i < end; i += 2 * LANES) {
            sum0 = fromArray(SPECIES, a, aFrom + i).fma(fromArray(SPECIES, b, bFrom + i), sum0);
            sum1 = fromArray(SPECIES, a, aFrom + i + LANES).fma(fromArray(SPECIES, b, bFrom + i + LANES), sum1);
        }
        // The JIT inlines this short method into long ones, where a call of total() would allocate.
        DoubleVector v = sum0.add(sum1);
        double sum = v.lane(0) + v.lane(1);
        sum += LANES > 2 ? v.lane(2) + v.lane(3) : 0;
        sum += LANES > 4 ? (v.lane(4) + v.lane(5)) + (v.lane(6) + v.lane(7)) : 0;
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
        for (int r = 0; r < count; r += 4) {
            FourRows.multiply(rows, r, count - 1, vector, length, out);
        }
    }

    @Override
    public void addRows(double[][] rows, int count, double[] factors, int length, double[] out) {
        for (int r = 0; r < count; r += 4) {
            FourRows.add(rows, r, count - 1, factors, length, out);
        }
    }

    @Override
    public void addOuter(double[] factors, double[] values, int stride, double[] out) {
        for (int k = 0; k < stride; k += LANES) {
            DoubleVector v = fromArray(SPECIES, values, k);
            for (int f = 0, at = k; f < factors.length; f++, at += stride) {
                v.fma(broadcast(SPECIES, factors[f]), fromArray(SPECIES, out, at))
                        .intoArray(out, at);
            }
        }
    }

    @Override
    public void combine(double[] factors, double[] rows, double[] scales, int stride, double[] out) {
        for (int k = 0; k < stride; k += LANES) {
            DoubleVector sum = zero(SPECIES);
            for (int f = 0, at = k; f < factors.length; f++, at += stride) {
                sum = fromArray(SPECIES, rows, at).fma(broadcast(SPECIES, factors[f]), sum);
            }
            sum.mul(fromArray(SPECIES, scales, k)).intoArray(out, k);
        }
    }

    @Override
    public void multiplyPanels(double[] a, double[] b, int from, int to, double[] tile) {
        for (int i = 0; i < BLOCK; i += 2 * HALF_LANES) {
            multiplyTwoByFour(a, i, b, 0, from * BLOCK, to * BLOCK, tile);
            multiplyTwoByFour(a, i, b, 4, from * BLOCK, to * BLOCK, tile);
        }
    }

    /** Two vectors of {@code a} times four numbers of {@code b}: three times as fast as one times eight. */
    private static void multiplyTwoByFour(double[] a, int i, double[] b, int j, int from, int to, double[] tile) {
        DoubleVector low0 = zero(HALF);
        DoubleVector high0 = zero(HALF);
        DoubleVector low1 = zero(HALF);
        DoubleVector high1 = zero(HALF);
        DoubleVector low2 = zero(HALF);
        DoubleVector high2 = zero(HALF);
        DoubleVector low3 = zero(HALF);
        DoubleVector high3 = zero(HALF);
        for (int k = from; k < to; k += BLOCK) {
            DoubleVector low = fromArray(HALF, a, k + i);
            DoubleVector high = fromArray(HALF, a, k + i + HALF_LANES);
            DoubleVector b0 = broadcast(HALF, b[k + j]);
            low0 = b0.fma(low, low0);
            high0 = b0.fma(high, high0);
            DoubleVector b1 = broadcast(HALF, b[k + j + 1]);
            low1 = b1.fma(low, low1);
            high1 = b1.fma(high, high1);
            DoubleVector b2 = broadcast(HALF, b[k + j + 2]);
            low2 = b2.fma(low, low2);
            high2 = b2.fma(high, high2);
            DoubleVector b3 = broadcast(HALF, b[k + j + 3]);
            low3 = b3.fma(low, low3);
            high3 = b3.fma(high, high3);
        }
        int at = j * BLOCK + i;
        low0.intoArray(tile, at);
        high0.intoArray(tile, at + HALF_LANES);
        low1.intoArray(tile, at + BLOCK);
        high1.intoArray(tile, at + BLOCK + HALF_LANES);
        low2.intoArray(tile, at + 2 * BLOCK);
        high2.intoArray(tile, at + 2 * BLOCK + HALF_LANES);
        low3.intoArray(tile, at + 3 * BLOCK);
        high3.intoArray(tile, at + 3 * BLOCK + HALF_LANES);
    }

    @Override
    public void multiplySymmetric(double[][] lower, int size, double[] a, double[] out, boolean upwards) {
        Arrays.fill(out, 0, Kernels.padded(size), 0);
        for (int i = 0; i < size; i += 4) {
            TriangleRows.multiplyFour(lower, upwards ? size - 4 - i : i, a, out);
        }
    }

    @Override
    public void addSquares(double[][] lower, int size, double[][] vectors, double[][] panels) {
        for (int i = 0; i < size; i += 4) {
            TriangleRows.addSquaresToFour(lower, i, panels, vectors.length * BLOCK);
        }
    }

    @Override
    public void downdateAndMultiply(double[][] lower, int size, double[] g, double[] a, double[] out) {
        Arrays.fill(out, 0, size, 0);
        for (int i = 0; i < size; i += 4) {
            TriangleRows.downdateAndMultiplyFour(lower, i, g, a, out);
        }
    }
}
