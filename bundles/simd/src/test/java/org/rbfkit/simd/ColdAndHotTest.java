package org.rbfkit.simd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.rbfkit.model.kernels.Kernels;

/** Exact resume needs the same bits from the interpreter as from the JIT. */
class ColdAndHotTest {
    private static final int ROUNDS = 400;

    @Test
    void aFreshJvmGivesTheSameBitsColdAndHot() throws Exception {
        // With -Xbatch, a loop that has passed its threshold has been compiled, however busy the machine is.
        String output = Jvm.output(Fresh.class, "-Xbatch", "-XX:-TieredCompilation", "-XX:CompileThreshold=1000");
        assertThat(output).contains("steady: portable", "steady: simd");
    }

    static final class Fresh {
        private Fresh() {}

        public static void main(String[] arguments) {
            for (Kernels kernels : List.of(Kernels.portable(), KernelsTest.simd())) {
                for (Loop loop : Loop.values()) {
                    double[][] cold = results(loop, kernels);
                    for (int round = 0; round < ROUNDS; round++) {
                        if (!Arrays.deepEquals(cold, results(loop, kernels))) {
                            throw new AssertionError(kernels.name() + " " + loop + " changed in round " + round);
                        }
                    }
                }
                System.out.println("steady: " + kernels.name());
            }
        }

        private static double[][] results(Loop loop, Kernels kernels) {
            return Arrays.stream(new int[] {3, 9, 16, 23, 37, 52})
                    .mapToObj(length -> loop.run(kernels, length))
                    .toArray(double[][]::new);
        }
    }
}
