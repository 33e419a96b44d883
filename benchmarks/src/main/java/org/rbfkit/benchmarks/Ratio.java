package org.rbfkit.benchmarks;

/**
 * One row of the table.
 *
 * @param work what was done, without commas
 * @param peer who else did it, without commas
 * @param ourSeconds our time
 * @param peerSeconds the peer's time
 * @param target the least ratio that we aim at
 * @param remark what else a reader needs in order to judge it, such as both sides' errors
 */
record Ratio(String work, String peer, double ourSeconds, double peerSeconds, double target, String remark) {
    double ratio() {
        return peerSeconds / ourSeconds;
    }

    boolean holds() {
        return ratio() >= target;
    }
}
