package org.rbfkit.benchmarks;

/** Stops a comparison whose two sides do not compute the same thing. */
final class Agreement {
    private static final double TOLERANCE = 1e-8;

    private Agreement() {}

    static void require(String what, double ours, double theirs) {
        if (!(Math.abs(ours - theirs) <= TOLERANCE * Math.max(1, Math.abs(theirs)))) {
            throw new IllegalStateException("The two sides disagree on " + what + ": " + ours + " and " + theirs + ".");
        }
    }

    static void require(String what, double[] ours, double[] theirs) {
        require("the length of " + what, ours.length, theirs.length);
        for (int i = 0; i < ours.length; i++) {
            require(what, ours[i], theirs[i]);
        }
    }
}
