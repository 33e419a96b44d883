package org.rbfkit.simd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.rbfkit.model.kernels.Kernels;

class KernelsTest {
    private static final int[] LENGTHS = IntStream.concat(
                    IntStream.rangeClosed(0, 70), IntStream.of(127, 128, 129, 255, 257))
            .toArray();

    /** Fails, and never skips, on a JVM without the Vector API. */
    static Kernels simd() {
        return new VectorKernelsProvider()
                .kernels()
                .orElseThrow(() -> new AssertionError("The SIMD kernels are not available."));
    }

    @Test
    void theVectorKernelsAreOnOffer() {
        assertThat(simd().name()).startsWith("simd");
    }

    @Test
    void everyLoopIsTested() {
        assertThat(Kernels.class.getMethods())
                .filteredOn(method -> Modifier.isAbstract(method.getModifiers()))
                .extracting(
                        method -> method.getName().replaceAll("([A-Z])", "_$1").toUpperCase(Locale.ROOT))
                .filteredOn(name -> !name.equals("NAME"))
                .containsExactlyInAnyOrder(
                        Arrays.stream(Loop.values()).map(Loop::name).toArray(String[]::new));
    }

    @ParameterizedTest
    @EnumSource
    void bothSetsAgreeWithThePlainFormulaAndEachOther(Loop loop) {
        for (int length : LENGTHS) {
            double[] plain = loop.run(new PlainKernels(), length);
            double[] portable = loop.run(Kernels.portable(), length);
            double[] vector = loop.run(simd(), length);
            assertArrayEquals(plain, portable, 1e-12, "portable, length " + length);
            assertArrayEquals(plain, vector, 1e-12, "SIMD, length " + length);
            assertArrayEquals(portable, vector, 1e-12, "both, length " + length);
        }
    }

    @Test
    void theExponentialIsAccurateOverItsWholeRange() {
        double[] x = IntStream.rangeClosed(0, 20_002)
                .mapToDouble(i -> Kernels.EXP_CUTOFF + i * 0.04499)
                .toArray();
        for (Kernels kernels : new Kernels[] {Kernels.portable(), simd()}) {
            double[] out = new double[x.length];
            kernels.exp(1, x, out, x.length);
            for (int i = 0; i < x.length; i++) {
                assertThat(out[i] / StrictMath.exp(x[i])).isCloseTo(1, within(1e-15));
            }
        }
    }

    @Test
    void theExponentialIsExactlyOneAtZeroAndZeroFarAway() {
        double[] x = {0, 200.001, 710, 1e5, 1e19, 1e300, Double.POSITIVE_INFINITY, 1e9, 1e300};
        for (Kernels kernels : new Kernels[] {Kernels.portable(), simd()}) {
            double[] out = x.clone();
            kernels.exp(-1, out, out, out.length);
            assertThat(out).containsExactly(1, 0, 0, 0, 0, 0, 0, 0, 0);
        }
    }

    @Test
    void theExponentialWorksInPlaceAtEveryLength() {
        for (int length : LENGTHS) {
            double[] values = IntStream.range(0, length + 3).asDoubleStream().toArray();
            double[] expected = values.clone();
            new PlainKernels().exp(-0.01, values, expected, length);
            simd().exp(-0.01, values, values, length);
            assertArrayEquals(expected, values, 1e-15, "length " + length);
        }
    }

    @Test
    void distancesStayExactOnEpochMilliseconds() {
        double[] centres = new double[Kernels.BLOCK];
        Arrays.setAll(centres, unit -> 1.7e12 + unit);
        double[] inverseWidths = new double[Kernels.BLOCK];
        Arrays.fill(inverseWidths, 0.5);
        for (Kernels kernels : new Kernels[] {Kernels.portable(), simd()}) {
            double[] out = new double[Kernels.BLOCK];
            kernels.activations(new double[] {1.7e12}, centres, inverseWidths, Kernels.BLOCK, out);
            assertThat(out[2]).isCloseTo(Math.exp(-1), within(1e-15));
        }
    }
}
