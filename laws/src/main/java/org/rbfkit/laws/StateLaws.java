package org.rbfkit.laws;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rbfkit.laws.Subject.feed;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.LearnerState;

/** Nothing but its rows changes a learner, and its state is all there is to it. */
final class StateLaws {
    private static final Inheritance NOTHING = Inheritance.nothing(2, 1);

    private final Subject subject;
    private final Samples rows = Plant.rows(200, 3);

    StateLaws(Subject subject) {
        this.subject = subject;
    }

    Stream<Law> all() {
        return Stream.of(
                new Law("it warms up within ten rows", this::warmsUp),
                new Law("predicting and saving change nothing", () -> assertHarmless(NOTHING, this::inspect)),
                new Law("a bad row is refused and changes nothing", () -> assertHarmless(NOTHING, this::offerBadRows)),
                new Law("it resumes bit for bit at any row", () -> assertHarmless(NOTHING, this::reload)),
                new Law("it resumes bit for bit after a takeover", this::resumesAfterTakeover),
                new Law("a saved state is a copy, and can be used twice", this::savesCopies),
                new Law("it keeps no array that it is given", this::keepsNoArrays));
    }

    private void warmsUp() {
        assertTrue(subject.start(NOTHING).isWarmingUp(), "it claims to be ready before any row");
        assertFalse(subject.learnerOf(rows.slice(0, 10)).isWarmingUp(), "it is still warming up");
    }

    /** Interrupting a learner before every row must leave it as an undisturbed one. */
    private void assertHarmless(Inheritance start, UnaryOperator<Learner> interruption) {
        Learner undisturbed = subject.start(start);
        Learner disturbed = subject.start(start);
        for (int row = 0; row < rows.rows(); row++) {
            disturbed = interruption.apply(disturbed);
            assertEquals(undisturbed.isWarmingUp(), disturbed.isWarmingUp(), "warming up at row " + row);
            undisturbed.learn(rows.input(row), rows.targets(row));
            disturbed.learn(rows.input(row), rows.targets(row));
        }
        assertSame(undisturbed.state(), disturbed.state());
    }

    private Learner inspect(Learner learner) {
        assertTrue(
                Double.isFinite(subject.predict(learner.network(), Plant.TEST.input(0))), "a prediction is not finite");
        LearnerState state = learner.state();
        assertEquals(subject.strategy().id(), state.strategy());
        assertEquals(subject.online().stateVersion(), state.version());
        assertEquals(learner.network(), state.network());
        return learner;
    }

    private Learner offerBadRows(Learner learner) {
        for (double bad : new double[] {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY}) {
            assertThrows(RbfException.class, () -> learner.learn(new double[] {900, bad}, new double[] {70}));
            assertThrows(RbfException.class, () -> learner.learn(new double[] {900, 35}, new double[] {bad}));
        }
        assertThrows(RbfException.class, () -> learner.learn(new double[] {900}, new double[] {70}));
        return learner;
    }

    private Learner reload(Learner learner) {
        return subject.resume(learner.state());
    }

    private void resumesAfterTakeover() {
        Samples past = Plant.rows(60, 4);
        assertHarmless(
                Inheritance.of(subject.train(past), past, subject.context().kernels()), this::reload);
    }

    private void savesCopies() {
        Samples rest = rows.slice(100, rows.rows());
        Learner original = subject.learnerOf(rows.slice(0, 100));
        LearnerState saved = original.state();
        LearnerState expected = feed(original, rest).state();
        assertSame(expected, feed(subject.resume(saved), rest).state());
        assertSame(expected, feed(subject.resume(saved), rest).state());
    }

    private void keepsNoArrays() {
        Learner learner = subject.start(NOTHING);
        for (int row = 0; row < rows.rows(); row++) {
            double[] x = rows.input(row).clone();
            double[] y = rows.targets(row);
            learner.learn(x, y);
            assertArrayEquals(rows.targets(row), y);
            Arrays.fill(x, Double.NaN);
            Arrays.fill(y, Double.NaN);
        }
        assertSame(subject.learnerOf(rows).state(), learner.state());
    }

    private static void assertSame(LearnerState expected, LearnerState actual) {
        assertEquals(expected.network(), actual.network(), "the networks differ");
        assertEquals(expected.arrays().keySet(), actual.arrays().keySet());
        expected.arrays().forEach((name, values) -> assertArrayEquals(values, actual.array(name), name));
    }
}
