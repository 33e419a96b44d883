package org.rbfkit.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.mult.VectorVectorMult_DDRM;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Covariance;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.OnlineStrategy;
import org.rbfkit.model.strategy.Settings;

/** A whole {@code ran-ekf} step against the two covariance operations alone, in OpenBLAS and in EJML. */
final class KalmanAgainstBlas implements Comparison {
    private static final int[] UNITS = {56, 200, 500};
    private static final int MOST_UNITS_FOR_EJML = 200;
    private static final int CHECKED_STEPS = 12;
    private static final String EJML = "EJML mult + rank1Update";

    @Override
    public String name() {
        return "ekf";
    }

    @Override
    public List<Ratio> measure() throws Exception {
        List<Ratio> ratios = new ArrayList<>();
        for (int units : UNITS) {
            int size = 1 + units * (Networks.INPUTS + 2);
            double[][] gradients = gradients(size);
            double[] product = lastProduct(gradients);
            double[] blas = Python.numbers("covariance", gradients);
            Agreement.require("P·a", product, Arrays.copyOfRange(blas, 1, blas.length));
            String work = "ran-ekf step at " + size + " parameters";
            double ours = Jmh.seconds(Step.class, units);
            ratios.add(new Ratio(work, "OpenBLAS dsymv + dsyr", ours, blas[0], 2, Bandwidth.remark(size, 1, ours)));
            if (units <= MOST_UNITS_FOR_EJML) {
                Agreement.require("P·a", product, new EjmlStep(size).product.data);
                double ejml = Jmh.seconds(EjmlStep.class, size);
                double portable = Jmh.seconds(Step.class, units, Jmh.PORTABLE);
                ratios.add(new Ratio(work, EJML, ours, ejml, 10, ""));
                ratios.add(new Ratio(work + " (portable)", EJML, portable, ejml, 3, ""));
            }
        }
        return ratios;
    }

    private static double[][] gradients(int size) {
        Random random = new Random(1);
        double[][] gradients = new double[CHECKED_STEPS][];
        Arrays.setAll(gradients, step -> random.doubles(size).toArray());
        return gradients;
    }

    /** The last {@code P·a} of Kalman steps from the identity. */
    private static double[] lastProduct(double[][] gradients) {
        int size = gradients[0].length;
        Kernels kernels = Rbf.create().context(Options.DEFAULT).kernels();
        Covariance covariance = new Covariance(kernels);
        covariance.grow(size, 1);
        double[] product = new double[Kernels.padded(size)];
        for (double[] a : gradients) {
            covariance.multiply(Arrays.copyOf(a, product.length), product);
            covariance.downdate(product, 1 + kernels.dot(a, 0, product, 0, size));
        }
        return Arrays.copyOf(product, size);
    }

    /** Learns one row, with the default settings, in a network that has all its units. */
    static final class Step implements DoubleSupplier {
        private final Samples rows = Networks.rows(10_000);
        private final Learner learner;
        private int row;

        Step(int units) {
            Rbf rbf = Rbf.create();
            Context context = rbf.context(Options.DEFAULT);
            OnlineStrategy ekf = rbf.onlineStrategy("ran-ekf");
            Network network = Networks.model(units).network();
            Settings settings = Settings.of(ekf, Map.of("max-units", Integer.toString(units)));
            learner = ekf.start(Inheritance.of(network, rows, context.kernels()), settings, context);
        }

        @Override
        public double getAsDouble() {
            row = (row + 1) % rows.rows();
            learner.learn(rows.input(row), rows.targets(row));
            return row;
        }
    }

    static final class EjmlStep implements DoubleSupplier {
        /** So small that no number of steps changes the matrix much. */
        private static final double TIMED_FACTOR = -1e-12;

        private final DMatrixRMaj covariance;
        private final DMatrixRMaj gradient;
        private final DMatrixRMaj product;

        EjmlStep(int size) {
            covariance = CommonOps_DDRM.identity(size);
            gradient = new DMatrixRMaj(size, 1);
            product = new DMatrixRMaj(size, 1);
            for (double[] a : gradients(size)) {
                gradient.setData(a);
                CommonOps_DDRM.mult(covariance, gradient, product);
                double variance = 1 + CommonOps_DDRM.dot(gradient, product);
                VectorVectorMult_DDRM.rank1Update(-1 / variance, covariance, product, product);
            }
        }

        @Override
        public double getAsDouble() {
            CommonOps_DDRM.mult(covariance, gradient, product);
            VectorVectorMult_DDRM.rank1Update(TIMED_FACTOR, covariance, product, product);
            return product.get(0);
        }
    }
}
