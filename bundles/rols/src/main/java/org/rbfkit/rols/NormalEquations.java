package org.rbfkit.rols;

import java.util.Arrays;
import org.rbfkit.model.kernels.Symmetric;

/** The linear model of some errors {@code e}, where J holds the predictions' derivatives. */
final class NormalEquations {
    /** {@code JᵀJ}, as a {@link Symmetric} matrix. */
    final double[][] curvature;

    /** {@code Jᵀe}. */
    final double[] pull;

    /** How many errors there are. */
    long errors;

    NormalEquations(int size) {
        curvature = Symmetric.zeros(size);
        pull = new double[size];
    }

    void clear() {
        for (double[] row : curvature) {
            Arrays.fill(row, 0);
        }
        Arrays.fill(pull, 0);
        errors = 0;
    }
}
