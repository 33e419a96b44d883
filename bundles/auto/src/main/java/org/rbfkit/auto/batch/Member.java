package org.rbfkit.auto.batch;

/** The kinds of model that can sit on the committee, from the simplest to the most flexible. */
enum Member {
    /** Linear, on the few inputs that matter. */
    SPARSE,
    /** Linear, on all inputs. */
    RIDGE,
    /** A Gaussian process: the best for few rows and for smooth functions. */
    KERNEL,
    /** A trained network of wide units: the best for noisy rows. */
    SMOOTH,
    /** A trained network whose units take any shape: the best for edges and local detail. */
    SHARP;

    boolean isLinear() {
        return this == SPARSE || this == RIDGE;
    }

    /** Whether another seed gives another network. */
    boolean isTrained() {
        return this == SMOOTH || this == SHARP;
    }
}
