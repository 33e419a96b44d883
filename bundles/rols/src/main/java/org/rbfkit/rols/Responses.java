package org.rbfkit.rols;

/** The matrix Φ of each candidate's response to each row. Immutable. Vectors over rows have a padded length. */
interface Responses {
    int candidates();

    /** A fresh copy of one candidate's responses. */
    double[] column(int candidate);

    /** A fresh copy of each candidate's sum of squared responses. */
    double[] squaredNorms();

    /** {@code out = Φᵀ·vector}, where {@code out} has a padded length. Successive products have successive turns. */
    void multiply(double[] vector, double[] out, int turn);

    /** The unit that a candidate stands for. */
    Unit unit(int candidate);
}
