package org.rbfkit.runtime.fit;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.kernels.Symmetric;

/** The least-squares linear model that a network is compared with. */
final class LinearBaseline {
    private static final int BLOCK_ROWS = 256;
    /** Just enough, for each row, to solve for inputs that are constant or repeat each other. */
    private static final double RIDGE = 1e-10;

    private LinearBaseline() {}

    static Network fit(Samples samples, Kernels kernels) {
        int inputs = samples.inputs();
        Scaling scaling = Scaling.standard(samples);
        double[][] products = products(samples, scaling, kernels);

        // (XᵀX + ridge·I) l = Xᵀy, on centred columns
        DMatrixRMaj normal = new DMatrixRMaj(inputs, inputs);
        DMatrixRMaj right = new DMatrixRMaj(inputs, samples.outputs());
        for (int i = 0; i < inputs; i++) {
            for (int j = 0; j < inputs; j++) {
                normal.set(i, j, products[Math.max(i, j)][Math.min(i, j)] + (i == j ? RIDGE * samples.rows() : 0));
            }
            for (int output = 0; output < samples.outputs(); output++) {
                right.set(i, output, products[inputs + output][i]);
            }
        }
        DMatrixRMaj slopes = new DMatrixRMaj(inputs, samples.outputs());
        if (!CommonOps_DDRM.solveSPD(normal, right, slopes)) {
            throw new RbfException("The linear baseline cannot be solved for these rows.");
        }
        NetworkDraft linear = new NetworkDraft(inputs, samples.outputs());
        for (int j = 0; j < inputs; j++) {
            for (int output = 0; output < samples.outputs(); output++) {
                linear.setSlope(output, j, slopes.get(j, output));
            }
        }
        return scaling.toUser(linear);
    }

    /** The lower triangle of the products of the scaled columns, inputs first. */
    private static double[][] products(Samples samples, Scaling scaling, Kernels kernels) {
        int inputs = samples.inputs();
        int columns = inputs + samples.outputs();
        double[][] products = Symmetric.zeros(columns);
        double[][] block = new double[products.length][BLOCK_ROWS];
        double[] scaled = new double[columns];
        for (int first = 0; first < samples.rows(); first += BLOCK_ROWS) {
            for (int i = 0; i < BLOCK_ROWS; i++) {
                int row = first + i;
                if (row < samples.rows()) {
                    scaling.scaleInputs(samples.input(row), scaled);
                    for (int output = 0; output < samples.outputs(); output++) {
                        scaled[inputs + output] = scaling.scaleTarget(output, samples.target(output)[row]);
                    }
                } else {
                    Arrays.fill(scaled, 0);
                }
                for (int column = 0; column < columns; column++) {
                    block[column][i] = scaled[column];
                }
            }
            Symmetric.addGram(block, BLOCK_ROWS, products, kernels);
        }
        return products;
    }
}
