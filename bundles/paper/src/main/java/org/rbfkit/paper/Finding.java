package org.rbfkit.paper;

import java.util.Arrays;
import java.util.Optional;

/** One quantity of one learner over the seeds, with the paper's figure if it gives one. */
public record Finding(
        String learner, String quantity, double median, double least, double most, Optional<Published> published) {
    /** A median agrees with a published figure when neither is more than this many times the other. */
    public static final double AGREEMENT = 1.25;

    /** A published figure; the two ends are equal unless the paper gives a range. */
    public record Published(double from, double to) {}

    /** Where our median lies. */
    public enum Verdict {
        AGREES,
        LOWER,
        HIGHER,
        UNPUBLISHED
    }

    static Finding of(String learner, String quantity, double[] perSeed) {
        double[] sorted = Arrays.stream(perSeed).sorted().toArray();
        double median = (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
        return new Finding(learner, quantity, median, sorted[0], sorted[sorted.length - 1], Optional.empty());
    }

    Finding beside(double from, double to) {
        return new Finding(learner, quantity, median, least, most, Optional.of(new Published(from, to)));
    }

    Finding beside(double figure) {
        return beside(figure, figure);
    }

    public Verdict verdict() {
        if (published.isEmpty()) {
            return Verdict.UNPUBLISHED;
        }
        if (median * AGREEMENT < published.get().from()) {
            return Verdict.LOWER;
        }
        return median <= published.get().to() * AGREEMENT ? Verdict.AGREES : Verdict.HIGHER;
    }
}
