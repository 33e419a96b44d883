package org.rbfkit.laws;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.rbfkit.laws.Law.assertAtMost;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;

/** An online strategy takes over any network: over the next 200 rows, its error is within twice the frozen one's. */
final class TakeoverLaws {
    private static final int PAST_ROWS = 300;
    private static final int NEXT_ROWS = 200;
    private static final double SLIGHT_NOISE = Plant.NOISE / 30;

    private record Gift(Subject donor, double noise) {}

    private final List<Subject> donors;
    private final Map<Gift, Network> trained = new ConcurrentHashMap<>();

    TakeoverLaws(List<Subject> donors) {
        this.donors = donors;
    }

    Stream<Law> all(Subject heir) {
        Stream<Law> pairs = donors.stream()
                .map(donor -> new Law("it takes over from " + donor.name(), () -> takesOver(heir, donor)));
        return Stream.concat(
                pairs,
                Stream.of(
                        new Law("it takes over a linear model", () -> takesOver(heir, uneven(0))),
                        new Law("it takes over a width per input", () -> takesOver(heir, uneven(12))),
                        new Law("it takes over large cancelling weights", () -> takesOver(heir, cancelling())),
                        new Law("it takes over more than max-units", () -> takesOver(heir.cappedAt(4), uneven(30)))));
    }

    private void takesOver(Subject heir, Subject donor) {
        for (double noise : new double[] {SLIGHT_NOISE, 10 * Plant.NOISE}) {
            Samples past = Plant.rows(PAST_ROWS, noise, 5);
            Network network = trained.computeIfAbsent(new Gift(donor, noise), gift -> donor.train(past));
            assertUnharmed(
                    heir, Inheritance.of(network, past, heir.context().kernels()), Plant.rows(NEXT_ROWS, noise, 6));
        }
    }

    /** The network is the truth itself, so a learner can only lose. Its error is known, and then unknown. */
    private static void takesOver(Subject heir, Network truth) {
        for (double noise : new double[] {SLIGHT_NOISE, 10 * Plant.NOISE}) {
            Random random = new Random(7);
            Samples rows = Plant.measure(
                    PAST_ROWS + NEXT_ROWS, row -> Plant.anywhere(random), x -> heir.predict(truth, x), noise, random);
            Inheritance known = Inheritance.of(
                    truth, rows.slice(0, PAST_ROWS), heir.context().kernels());
            Samples next = rows.slice(PAST_ROWS, rows.rows());
            assertUnharmed(heir, known, next);
            assertUnharmed(heir, new Inheritance(truth, known.inputs(), known.targets(), List.of(Double.NaN)), next);
        }
    }

    private static void assertUnharmed(Subject heir, Inheritance inheritance, Samples next) {
        Learner learner = heir.start(inheritance);
        assertEquals(inheritance.network(), learner.network(), "the takeover changed the network");
        assertFalse(learner.isWarmingUp(), "it is warming up");
        double frozen = heir.error(inheritance.network(), next);
        String what =
                "with a frozen error of " + frozen + " and a stated one of " + inheritance.errors() + ", the error";
        assertAtMost(2 * frozen, heir.errorWhileLearning(learner, next), what);
        assertEquals(PAST_ROWS, inheritance.rows(), "it added to the inherited statistics");
    }

    /** A linear part, and units whose widths differ a hundredfold. */
    private static Network uneven(int units) {
        NetworkDraft draft = new NetworkDraft(2, 1);
        draft.setBias(0, 70);
        draft.setOrigin(Plant.FLOW, 500);
        draft.setOrigin(Plant.TEMPERATURE, 25);
        draft.setSlope(0, Plant.FLOW, 0.04);
        draft.setSlope(0, Plant.TEMPERATURE, -2);
        Random random = new Random(units);
        for (int unit = 0; unit < units; unit++) {
            double[] widths = {60 * StrictMath.pow(100, random.nextDouble()), StrictMath.pow(100, random.nextDouble())};
            draft.addUnit(Plant.anywhere(random), widths, new double[] {5 * random.nextGaussian()});
        }
        return draft.toNetwork();
    }

    /** Pairs of wide units that nearly coincide, as least squares makes of a nearly singular kernel matrix. */
    private static Network cancelling() {
        NetworkDraft draft = new NetworkDraft(2, 1);
        Random random = new Random(8);
        double[] widths = {600, 10};
        for (int pair = 0; pair < 10; pair++) {
            double[] centre = Plant.anywhere(random);
            draft.addUnit(centre, widths, new double[] {1e6});
            centre[pair % 2] += 2e-5 * widths[pair % 2] * random.nextGaussian();
            draft.addUnit(centre, widths, new double[] {-1e6});
        }
        return draft.toNetwork();
    }
}
