package org.rbfkit.adapters.ekf;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Equations 33 to 47 of the 1992 paper with dense matrices and no guards. w is α0, then α, u and σ of each unit. */
final class TextbookRanEkf {
    static final double EPSILON_MAX = 1.5;
    static final double EPSILON_MIN = 0.4;
    static final double GAMMA = 0.97;
    static final double ERROR_MIN = 0.05;
    static final double KAPPA = 0.87;
    static final double P0 = 0.5;
    static final double R = 0.8;
    static final double Q0 = 0.001;

    private final int inputs;
    private DMatrixRMaj w = new DMatrixRMaj(1, 1);
    private DMatrixRMaj p = CommonOps_DDRM.diag(P0);
    private int n;

    TextbookRanEkf(int inputs) {
        this.inputs = inputs;
    }

    double predict(double[] x) {
        double sum = w.get(0);
        for (int at = 1; at < w.numRows; at += inputs + 2) {
            sum += w.get(at) * phi(x, at);
        }
        return sum;
    }

    void learn(double[] x, double y) {
        if (n == 0) {
            w.set(0, y);
        }
        double epsilon = Math.max(EPSILON_MAX * Math.pow(GAMMA, n++), EPSILON_MIN);
        double error = y - predict(x);
        double nearest = Double.POSITIVE_INFINITY;
        for (int at = 1; at < w.numRows; at += inputs + 2) {
            nearest = Math.min(nearest, Math.sqrt(squaredDistance(x, at)));
        }
        if (Math.abs(error) > ERROR_MIN && nearest > epsilon) {
            allocate(x, error, KAPPA * (w.numRows == 1 ? epsilon : nearest));
        } else {
            adapt(gradient(x), error);
        }
    }

    private void allocate(double[] x, double weight, double width) {
        int old = w.numRows;
        w.reshape(old + inputs + 2, 1, true);
        w.set(old, weight);
        System.arraycopy(x, 0, w.data, old + 1, inputs);
        w.set(old + inputs + 1, width);
        DMatrixRMaj grown = CommonOps_DDRM.identity(w.numRows);
        CommonOps_DDRM.scale(P0, grown);
        CommonOps_DDRM.insert(p, grown, 0, 0);
        p = grown;
    }

    private void adapt(DMatrixRMaj a, double error) {
        // k = P·a / (R + aᵀ·P·a)
        DMatrixRMaj k = CommonOps_DDRM.mult(p, a, null);
        CommonOps_DDRM.divide(k, R + CommonOps_DDRM.dot(a, k));
        w = CommonOps_DDRM.add(w, error, k, null);
        // P = (I − k·aᵀ)·P + Q0·I
        DMatrixRMaj identity = CommonOps_DDRM.identity(w.numRows);
        DMatrixRMaj left = CommonOps_DDRM.subtract(identity, CommonOps_DDRM.multTransB(k, a, null), null);
        p = CommonOps_DDRM.add(CommonOps_DDRM.mult(left, p, null), Q0, identity, null);
    }

    private DMatrixRMaj gradient(double[] x) {
        DMatrixRMaj a = new DMatrixRMaj(w.numRows, 1);
        a.set(0, 1);
        for (int at = 1; at < w.numRows; at += inputs + 2) {
            double sigma = w.get(at + inputs + 1);
            double factor = phi(x, at) * 2 * w.get(at) / (sigma * sigma);
            a.set(at, phi(x, at));
            for (int j = 0; j < inputs; j++) {
                a.set(at + 1 + j, factor * (x[j] - w.get(at + 1 + j)));
            }
            a.set(at + inputs + 1, factor * squaredDistance(x, at) / sigma);
        }
        return a;
    }

    private double phi(double[] x, int at) {
        return Math.exp(-squaredDistance(x, at) / Math.pow(w.get(at + inputs + 1), 2));
    }

    private double squaredDistance(double[] x, int at) {
        double sum = 0;
        for (int j = 0; j < inputs; j++) {
            sum += Math.pow(x[j] - w.get(at + 1 + j), 2);
        }
        return sum;
    }
}
