package org.rbfkit.adapters.ekf.tracker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.MatrixFeatures_DDRM;
import org.junit.jupiter.api.Test;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.kernels.Covariance;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.model.role.Penalty;
import org.rbfkit.model.strategy.Context;

class ExtendedFilterTest {
    private static final Kernels KERNELS = Kernels.portable();
    private static final Scaling SCALING =
            new Scaling(new double[] {500, -3}, new double[] {100, 0.01}, new double[] {70}, new double[] {9});
    private static final Network TRUTH = SCALING.toUser(bump(0.3, 0.8));
    private static final double NOISE = 0.05;

    private final Random random = new Random(1);
    private final double[] error = new double[1];

    @Test
    void findsAUnitsCentreAndWidthInTheUsersUnits() {
        ExtendedFilter filter = started();
        feed(filter, 2000, 2);
        assertThat(filter.network().centre(0, 0)).isCloseTo(530, within(1.0));
        assertThat(filter.network().width(0, 0)).isCloseTo(80, within(1.0));
        double[] x = {520, -3};
        double predicted = filter.network().value(x, KERNELS);
        filter.learn(x, new double[] {80}, error);
        assertThat(error[0]).isCloseTo(80 - predicted, within(1e-9));
    }

    @Test
    void itsCovarianceStaysPositiveAndDoesNotWindUpWhileIdle() {
        ExtendedFilter filter = started();
        feed(filter, 500, 2);
        feed(filter, 400_000, 1e-6);
        Covariance covariance = filter.covariance();
        DMatrixRMaj matrix = new DMatrixRMaj(covariance.size(), covariance.size());
        Arrays.setAll(matrix.data, i -> covariance.get(i / covariance.size(), i % covariance.size()));
        assertThat(MatrixFeatures_DDRM.isSymmetric(matrix, 0)).isTrue();
        assertThat(MatrixFeatures_DDRM.isPositiveDefinite(matrix)).isTrue();
        assertThat(feed(filter, 200, 2)).isLessThan(2 * NOISE);
    }

    @Test
    void oneLargeErrorMovesItLittle() {
        ExtendedFilter filter = started();
        feed(filter, 1000, 2);
        filter.learn(new double[] {500, -3}, new double[] {1e6}, error);
        assertThat(feed(filter, 50, 2)).isLessThan(2 * NOISE);
    }

    private ExtendedFilter started() {
        Samples one = Samples.of(new double[][] {{2, 2}}, new double[] {0.01});
        return ExtendedFilter.after(
                Parameters.of(bump(0.1, 1)), Penalty.forNoise(2, 1e-3), one, SCALING, Context.of(KERNELS, 1));
    }

    /** Learns rows within so many scales of the offsets, and returns the root mean square error. */
    private double feed(ExtendedFilter filter, int rows, double reach) {
        double squares = 0;
        for (int row = 0; row < rows; row++) {
            double[] x = {500 + 100 * random.nextDouble(-reach, reach), -3 + 0.01 * random.nextDouble(-reach, reach)};
            filter.learn(x, new double[] {TRUTH.value(x, KERNELS) + NOISE * random.nextGaussian()}, error);
            squares += error[0] * error[0];
        }
        return Math.sqrt(squares / rows);
    }

    private static Network bump(double centre, double width) {
        NetworkDraft draft = new NetworkDraft(2, 1);
        draft.addUnit(new double[] {centre, 0}, new double[] {width, 1}, new double[] {1});
        return draft.toNetwork();
    }
}
