package org.rbfkit.adapters.ekf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.MatrixFeatures_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.model.UsageException;
import org.rbfkit.model.kernels.Covariance;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.LearnerState;
import org.rbfkit.model.strategy.Settings;

class RanEkfTest {
    private static final RanEkf STRATEGY = new RanEkf();
    private static final Kernels KERNELS = Kernels.portable();
    private static final Context CONTEXT = Context.of(KERNELS, 1);

    private final SplittableRandom random = new SplittableRandom(1);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void agreesWithTheTextbookFilter(int inputs) {
        Learner fast = start(
                inputs,
                Map.of(
                        "scaling", "none",
                        "epsilon-max", TextbookRanEkf.EPSILON_MAX,
                        "epsilon-min", TextbookRanEkf.EPSILON_MIN,
                        "gamma", TextbookRanEkf.GAMMA,
                        "error-min", TextbookRanEkf.ERROR_MIN,
                        "kappa", TextbookRanEkf.KAPPA,
                        "p0", TextbookRanEkf.P0,
                        "r", TextbookRanEkf.R,
                        "q0", TextbookRanEkf.Q0));
        TextbookRanEkf textbook = new TextbookRanEkf(inputs);
        for (int row = 0; row < 200; row++) {
            double[] x = random.doubles(inputs, -1, 1).toArray();
            assertThat(fast.network().value(x, KERNELS)).isCloseTo(textbook.predict(x), within(1e-9));
            fast.learn(x, target(x));
            textbook.learn(x, target(x)[0]);
        }
        assertThat(fast.network().units()).isGreaterThan(2);
    }

    @Test
    void anAdaptingRowAllocatesNothing() {
        Learner learner = feed(start(2, Map.of("max-units", 6)), 2, 500);
        assertThat(learner.network().units()).isEqualTo(6);
        double[][] x = new double[1000][];
        double[][] y = new double[x.length][];
        for (int row = 0; row < x.length; row++) {
            x[row] = random.doubles(2, -1, 1).toArray();
            y[row] = target(x[row]);
        }
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // The JVM itself allocates a little, once, as it links and compiles.
        for (int pass = 0; pass < 10; pass++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int row = 0; row < x.length; row++) {
                learner.learn(x[row], y[row]);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void theCovarianceStaysPositiveAndBoundedThroughIdleRows() {
        Learner learner = feed(start(2, Map.of("max-units", 6, "scaling", "none", "p0", 1, "q0", 0.01)), 2, 500);
        double[] idle = {0.3, -0.2};
        for (int row = 0; row < 400_000; row++) {
            learner.learn(idle, target(idle));
        }
        int size = 1 + 4 * learner.network().units();
        Covariance covariance = Covariance.fromArray(learner.state().array("covariance"), size, KERNELS);
        DMatrixRMaj dense = new DMatrixRMaj(size, size);
        for (int i = 0; i < size * size; i++) {
            dense.set(i, covariance.get(i / size, i % size));
        }
        assertThat(MatrixFeatures_DDRM.isSymmetric(dense, 0)).isTrue();
        assertThat(MatrixFeatures_DDRM.isPositiveDefinite(dense)).isTrue();
        assertThat(dense.data).doesNotContain(Double.NaN);
        for (int i = 0; i < size; i++) {
            assertThat(dense.get(i, i)).isLessThanOrEqualTo(10);
        }
    }

    @Test
    void rareGlitchesNeverAddUpToANewScale() {
        Learner learner = start(2, Map.of("max-units", 12));
        for (int glitch = 0; glitch < 20; glitch++) {
            feed(learner, 2, 2000).learn(new double[] {1e6, 0}, new double[] {1e6});
        }
        double[] x = {0.5, 0.2};
        assertThat(feed(learner, 2, 500).network().value(x, KERNELS)).isCloseTo(target(x)[0], within(0.02));
    }

    @Test
    void aCovarianceThatCannotFitIsRefusedByName() {
        assertThatThrownBy(() -> start(50, Map.of("max-units", 10_000)))
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll("max-units=10000", "50 inputs", "Set max-units to");
    }

    @Test
    void theDefaultCapKeepsWideInputsWithinTheBudget() {
        LearnerState state = feed(start(200, Map.of()), 200, 150).state();
        assertThat(state.network().units()).isEqualTo(10);
        assertThat((long) state.array("covariance").length * Double.BYTES).isLessThan(16 << 20);
    }

    @Test
    void resumingWithALowerCapKeepsTheNetworkAndGoesOnLearning() {
        LearnerState state = feed(start(2, Map.of()), 2, 300).state();
        Learner capped = STRATEGY.resume(state, Settings.of(STRATEGY, Map.of("max-units", "3")), CONTEXT);
        assertThat(capped.network()).isEqualTo(state.network());
        double[] x = {0.1, 0.2};
        assertThat(feed(capped, 2, 100).network().value(x, KERNELS)).isCloseTo(target(x)[0], within(0.05));
        assertThat(capped.network().units()).isEqualTo(state.network().units());
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "none"})
    void theLargestUsableNumbersLeaveTheNetworkFinite(String scaling) {
        Learner learner = start(2, Map.of("scaling", scaling, "max-units", 8));
        for (int row = 0; row < 3000; row++) {
            double[] values = random.doubles(3, -1, 1)
                    .map(value -> value * Math.pow(10, 100 * (random.nextInt(3) - 1)))
                    .toArray();
            learner.learn(new double[] {values[0], values[1]}, new double[] {values[2]});
        }
        assertThat(learner.network().isFinite()).isTrue();
    }

    private static Learner start(int inputs, Map<String, Object> given) {
        Map<String, String> text = new HashMap<>();
        given.forEach((name, value) -> text.put(name, value.toString()));
        return STRATEGY.start(Inheritance.nothing(inputs, 1), Settings.of(STRATEGY, text), CONTEXT);
    }

    private Learner feed(Learner learner, int inputs, int rows) {
        for (int row = 0; row < rows; row++) {
            double[] x = random.doubles(inputs, -1, 1).toArray();
            learner.learn(x, target(x));
        }
        return learner;
    }

    private static double[] target(double[] x) {
        return new double[] {Math.sin(3 * x[0]) + x[x.length - 1] * x[x.length - 1]};
    }
}
