package org.rbfkit.krls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.MatrixFeatures_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.krls.Design.Frame;
import org.rbfkit.model.NetworkView;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.kernels.Kernels;

class KernelFilterTest {
    private static final double WIDTH = 0.5;
    private static final double NOISE = 0.01;

    @ParameterizedTest
    @ValueSource(doubles = {1, 0.98})
    void agreesWithThePapersRecursion(double keep) {
        KernelFilter filter = filter(new Frame(12, false, OptionalDouble.of(keep)), WIDTH, NOISE);
        Textbook textbook = new Textbook();
        Random random = new Random(1);
        double[] error = new double[1];
        for (int row = 0; row < 300; row++) {
            double[] x = random.doubles(2, -2, 2).toArray();
            double y = response(x) + 0.1 * random.nextGaussian();
            double predicted = filter.network().value(x, Kernels.portable());
            filter.learn(x, new double[] {y}, error);
            assertThat(predicted).isCloseTo(textbook.learn(x, y, keep, filter.network()), within(1e-9));
            assertThat(error[0]).isCloseTo(y - predicted, within(1e-9));
        }
        assertThat(filter.network().units()).isEqualTo(12);
    }

    @Test
    void covariancesStaySymmetricAndPositiveWithWideUnitsAndLittleNoise() {
        KernelFilter filter = filter(new Frame(30, true, OptionalDouble.empty()), 2, 1e-8);
        Random random = new Random(2);
        double[] error = new double[1];
        for (int row = 0; row < 30_000; row++) {
            double reach = row / 10_000 == 1 ? 1e-4 : 2;
            double[] x = random.doubles(2, -reach, reach).toArray();
            filter.learn(x, new double[] {response(x)}, error);
        }
        for (Belief belief : filter.beliefs()) {
            DMatrixRMaj covariance = new DMatrixRMaj(belief.size(), belief.size());
            for (int i = 0; i < covariance.getNumElements(); i++) {
                covariance.set(i, belief.covariance(i / belief.size(), i % belief.size()));
            }
            assertThat(MatrixFeatures_DDRM.isSymmetric(covariance, 0)).isTrue();
            assertThat(MatrixFeatures_DDRM.isPositiveDefinite(covariance)).isTrue();
            assertThat(CommonOps_DDRM.trace(covariance)).isLessThan(belief.size());
        }
        double[] probe = {1, -1};
        assertThat(filter.network().value(probe, Kernels.portable())).isCloseTo(response(probe), within(0.05));
    }

    @Test
    void followsADriftingTargetUnlessToldToKeepEverything() {
        assertThat(errorUnderDrift(OptionalDouble.empty())).isLessThan(0.25 * errorUnderDrift(OptionalDouble.of(1)));
    }

    private static double errorUnderDrift(OptionalDouble keep) {
        KernelFilter filter = filter(new Frame(30, true, keep), 1.5, NOISE);
        Random random = new Random(3);
        double[] error = new double[1];
        double squares = 0;
        for (int row = 0; row < 4000; row++) {
            double[] x = random.doubles(2, -2, 2).toArray();
            filter.learn(x, new double[] {Math.sin(x[0] + row / 500.0) + 0.03 * random.nextGaussian()}, error);
            squares += row < 1000 ? 0 : error[0] * error[0];
        }
        return Math.sqrt(squares);
    }

    private static KernelFilter filter(Frame frame, double width, double noise) {
        Design design = Tuning.first(2, false).with(width, noise);
        return new KernelFilter(frame, design, 2, 1, Scaling.none(2, 1), Kernels.portable());
    }

    private static double response(double[] x) {
        return Math.sin(x[0]) * Math.cos(x[1]);
    }

    /** The mean and covariance of the function at the centres, with the kernel matrix inverted afresh for each row. */
    private static final class Textbook {
        private List<double[]> centres = new ArrayList<>();
        private double[] mean = new double[0];
        private double[][] covariance = new double[0][];

        /** Returns the prediction made before learning, and keeps the same centres as the network. */
        double learn(double[] x, double y, double keep, NetworkView network) {
            int n = centres.size();
            double[] q = projection(x);
            double[] h = new double[n + 1];
            h[n] = kernel(x, x);
            double predicted = 0;
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    h[i] += covariance[i][j] * q[j];
                }
                h[n] += q[i] * (h[i] - kernel(centres.get(i), x));
                predicted += q[i] * mean[i];
            }
            centres.add(x);
            int[] kept = IntStream.rangeClosed(0, n)
                    .filter(i -> IntStream.range(0, network.units())
                            .anyMatch(unit -> network.centre(unit, 0) == centres.get(i)[0]))
                    .toArray();
            double[] newMean = new double[kept.length];
            double[][] newCovariance = new double[kept.length][kept.length];
            for (int a = 0; a < kept.length; a++) {
                int i = kept[a];
                newMean[a] =
                        Math.sqrt(keep) * ((i < n ? mean[i] : predicted) + h[i] * (y - predicted) / (NOISE + h[n]));
                for (int b = 0; b < kept.length; b++) {
                    int j = kept[b];
                    double before = i < n && j < n ? covariance[i][j] : h[Math.min(i, j)];
                    newCovariance[a][b] = keep * (before - h[i] * h[j] / (NOISE + h[n]))
                            + (1 - keep) * kernel(centres.get(i), centres.get(j));
                }
            }
            centres = new ArrayList<>(IntStream.of(kept).mapToObj(centres::get).toList());
            mean = newMean;
            covariance = newCovariance;
            return predicted;
        }

        private double[] projection(double[] x) {
            int n = centres.size();
            DMatrixRMaj matrix = new DMatrixRMaj(n, n);
            DMatrixRMaj k = new DMatrixRMaj(n, 1);
            DMatrixRMaj q = new DMatrixRMaj(n, 1);
            for (int i = 0; i < n; i++) {
                k.set(i, kernel(centres.get(i), x));
                for (int j = 0; j < n; j++) {
                    matrix.set(i, j, kernel(centres.get(i), centres.get(j)));
                }
            }
            assertThat(n == 0 || CommonOps_DDRM.solve(matrix, k, q)).isTrue();
            return q.data;
        }

        private static double kernel(double[] a, double[] b) {
            double meanSquare = (Math.pow(a[0] - b[0], 2) + Math.pow(a[1] - b[1], 2)) / 2;
            return Math.exp(-meanSquare / (WIDTH * WIDTH)) + (a == b ? 1e-7 : 0);
        }
    }
}
