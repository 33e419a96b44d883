package org.rbfkit.auto.batch;

/** The kinds of model that can sit on the committee. Those that make for small networks come first. */
enum Member {
    /** Linear, on the few inputs that matter. */
    SPARSE,
    /** Linear, on all inputs. */
    RIDGE,
    /** A Gaussian process: the best for few rows and for smooth functions. */
    KERNEL,
    /** A trained network whose units take any shape: the best for many rows and local detail. */
    NETWORK,
    /** Boosted trees: the best for steps, and for inputs that take few values. */
    TREES;

    static final int LINEAR_KINDS = 2;
    static final int SMOOTH_KINDS = 4;
}
