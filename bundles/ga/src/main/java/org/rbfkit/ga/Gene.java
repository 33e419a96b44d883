package org.rbfkit.ga;

import java.util.OptionalDouble;
import java.util.SplittableRandom;

/** One searched number, coded as a level on a log scale. Equal levels let individuals share their work. */
record Gene(double least, double most, int levels) {
    private static final double BLEND = 0.5;
    private static final double MUTATION_RATE = 0.15;
    private static final double MUTATION_REACH = 0.1;

    /** The given value alone, or else the whole range. */
    static Gene of(OptionalDouble given, double least, double most, int levels) {
        return given.isPresent()
                ? new Gene(given.getAsDouble(), given.getAsDouble(), 1)
                : new Gene(least, most, levels);
    }

    double value(int level) {
        return levels == 1 ? least : least * StrictMath.pow(most / least, (double) level / (levels - 1));
    }

    /** A child's level: drawn between its parents' and a little beyond, and sometimes mutated. */
    int breed(int mother, int father, SplittableRandom random) {
        double level = mother + (father - mother) * random.nextDouble(-BLEND, 1 + BLEND);
        if (random.nextDouble() < MUTATION_RATE) {
            level += levels * random.nextDouble(-MUTATION_REACH, MUTATION_REACH);
        }
        return (int) Math.max(0, Math.min(levels - 1, Math.round(level)));
    }
}
