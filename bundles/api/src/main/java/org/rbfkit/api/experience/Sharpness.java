package org.rbfkit.api.experience;

import java.util.Arrays;

/**
 * Turns class scores into probabilities by a softmax. Of a fixed ladder of sharpnesses, it uses the one with the least
 * log loss on rows that the model had not fitted. Immutable.
 */
final class Sharpness {
    private static final double[] LADDER = {0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 10, 12, 15, 20};
    /** Each rung starts as if it had lost a close call and won a clear one, so few rows never give certainty. */
    static final Sharpness UNTRIED = new Sharpness(new double[LADDER.length])
            .plus(new double[] {0.75, 0.25}, 1, 1)
            .plus(new double[] {1, 0}, 0, 1);

    private final double[] losses;
    private final double best;

    Sharpness(double[] losses) {
        if (losses.length != LADDER.length) {
            throw new IllegalArgumentException("expected " + LADDER.length + " log losses");
        }
        this.losses = losses;
        int least = 0;
        for (int rung = 1; rung < losses.length; rung++) {
            least = losses[rung] < losses[least] ? rung : least;
        }
        best = LADDER[least];
    }

    double best() {
        return best;
    }

    double[] toArray() {
        return losses.clone();
    }

    /** Counts one more row, after weighting the earlier ones by {@code memory}. */
    Sharpness plus(double[] scores, int truth, double memory) {
        double[] updated = new double[losses.length];
        for (int rung = 0; rung < losses.length; rung++) {
            double probability = softmax(scores, LADDER[rung])[truth];
            updated[rung] = memory * losses[rung] - StrictMath.log(Math.max(probability, 1e-6));
        }
        return new Sharpness(updated);
    }

    double[] probabilities(double[] scores) {
        return softmax(scores, best);
    }

    private static double[] softmax(double[] scores, double sharpness) {
        double top = Arrays.stream(scores).max().orElse(0);
        double[] shares = new double[scores.length];
        double sum = 0;
        for (int i = 0; i < shares.length; i++) {
            shares[i] = StrictMath.exp(sharpness * (scores[i] - top));
            sum += shares[i];
        }
        for (int i = 0; i < shares.length; i++) {
            shares[i] /= sum;
        }
        return shares;
    }
}
