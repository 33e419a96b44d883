package org.rbfkit.ga;

/** A level of each of the two {@link Gene}s. */
record Individual(int rho, int lambda) {}
