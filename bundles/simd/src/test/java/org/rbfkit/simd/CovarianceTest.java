package org.rbfkit.simd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.rbfkit.model.kernels.Covariance;
import org.rbfkit.model.kernels.Kernels;

class CovarianceTest {
    private static final int STEPS = 60;

    static Stream<Kernels> kernels() {
        return Stream.of(Kernels.portable(), KernelsTest.simd());
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void followsADenseMatrixThroughGrowthStepsAndEdits(Kernels kernels) {
        SplittableRandom random = new SplittableRandom(1);
        Covariance fast = new Covariance(kernels);
        double[][] dense = new double[STEPS][STEPS];
        for (int size = 1; size <= STEPS; size++) {
            // Each edit meets the downdate that the last step held back.
            fast.grow(1, 2);
            dense[size - 1][size - 1] = 2;
            int i = random.nextInt(size);
            int j = random.nextInt(size);
            dense[i][j] = dense[j][i] = dense[i][j] + 0.01;
            fast.set(i, j, dense[i][j]);
            dense[j][j] += 0.5;
            fast.addToVariance(j, 0.5, dense[j][j] + 0.01);
            fast.addToVariance(j, 0.5, dense[j][j] + 0.49);
            double[] a = random.doubles(Kernels.padded(size), -1, 1).toArray();
            assertThat(Arrays.copyOf(step(fast, a), size)).containsExactly(step(dense, size, a), within(1e-12));
            for (int row = 0; row < size; row++) {
                for (int column = 0; column < size; column++) {
                    assertThat(fast.get(row, column)).isCloseTo(dense[row][column], within(1e-12));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void continuesBitForBitFromItsArray(Kernels kernels) {
        SplittableRandom random = new SplittableRandom(2);
        Covariance straight = new Covariance(kernels);
        Covariance reloaded = new Covariance(kernels);
        for (int size = 1; size <= STEPS; size++) {
            straight.grow(1, 2);
            reloaded = Covariance.fromArray(reloaded.toArray(), size - 1, kernels);
            reloaded.grow(1, 2);
            double[] a = random.doubles(Kernels.padded(size), -1, 1).toArray();
            assertThat(step(reloaded, a)).containsExactly(step(straight, a));
        }
    }

    @Test
    void aLargeMatrixContinuesBitForBitAndKeepsEveryDowndate() {
        SplittableRandom random = new SplittableRandom(3);
        int size = 495;
        Covariance straight = new Covariance(KernelsTest.simd());
        straight.grow(size, 2);
        double first = 2;
        for (int step = 0; step < 70; step++, size++) {
            Covariance reloaded = Covariance.fromArray(straight.toArray(), size, KernelsTest.simd());
            double[] a = random.doubles(Kernels.padded(size), -1, 1).toArray();
            double[] v = step(straight, a);
            assertThat(Arrays.equals(step(reloaded, a), v)).isTrue();
            assertThat(Arrays.equals(reloaded.toArray(), straight.toArray())).isTrue();
            first -= v[0] * v[0] / (1 + new PlainKernels().dot(a, 0, v, 0, size));
            assertThat(straight.get(0, 0)).isCloseTo(first, within(1e-12));
            straight.grow(1, 2);
        }
    }

    @Test
    void takesAnArrayWithMoreDowndatesThanItWouldHoldBack() {
        double[] saved = new double[7 * 2 + 3];
        Arrays.fill(saved, 0, 14, 0.5);
        System.arraycopy(new double[] {5, 1, 6}, 0, saved, 14, 3);
        Covariance covariance = Covariance.fromArray(saved, 2, Kernels.portable());
        assertThat(new double[] {covariance.get(0, 0), covariance.get(0, 1), covariance.get(1, 1)})
                .containsExactly(3.25, -0.75, 4.25);
    }

    @Test
    void refusesAnArrayOfAnotherSize() {
        assertThatThrownBy(() -> Covariance.fromArray(new double[8], 3, Kernels.portable()))
                .hasMessageContaining("3 parameters");
    }

    private static double[] step(Covariance covariance, double[] a) {
        double[] v = new double[a.length];
        covariance.multiply(a, v);
        covariance.downdate(v, 1 + new PlainKernels().dot(a, 0, v, 0, a.length));
        return v;
    }

    private static double[] step(double[][] dense, int size, double[] a) {
        Kernels plain = new PlainKernels();
        double[] v = new double[size];
        plain.multiply(dense, size, a, size, v);
        double s = 1 + plain.dot(a, 0, v, 0, size);
        for (int i = 0; i < size; i++) {
            plain.addScaled(-v[i] / s, v, dense[i], size);
        }
        return v;
    }
}
