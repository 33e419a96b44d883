package org.rbfkit.laws;

import static org.rbfkit.laws.Law.assertAtMost;
import static org.rbfkit.laws.Subject.feed;

import java.util.Random;
import java.util.stream.Stream;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;

/**
 * An online strategy gets over what real feeds do. It has recovered when its error is within twice that of an
 * undisturbed learner, plus a tenth of the target's spread.
 */
final class RobustnessLaws {
    private static final int ROWS = 600;
    private static final int NOISE_UNITS = 16;
    private static final double JITTER = 1e-5;

    private final Subject subject;
    private final Samples before = Plant.rows(ROWS, 11);
    private final Samples after = Plant.rows(ROWS, 12);
    private double recovered = Double.NaN;

    RobustnessLaws(Subject subject) {
        this.subject = subject;
    }

    Stream<Law> brief() {
        return Stream.concat(
                overTime(2000, 2000),
                Stream.of(
                        new Law("a target that was constant is learned when it moves", this::targetMovesLater),
                        new Law("an input that was constant is used when it moves", this::inputMovesLater),
                        new Law("one wild target does no lasting harm", () -> survives(new double[] {400, 24}, 1e9)),
                        new Law("one wild input does no lasting harm", () -> survives(new double[] {400, -1e9}, 70)),
                        new Law("it follows a step in the target's level", this::followsStep),
                        new Law("an input like 1.7e12 + i does no harm", this::copesWithClock)));
    }

    Stream<Law> lasting() {
        return overTime(400_000, 1_000_000);
    }

    private Stream<Law> overTime(int idle, int noise) {
        return Stream.of(
                new Law("it recovers from " + idle + " idle rows", () -> recoversFromIdling(idle)),
                new Law("it learns after beginning with " + idle + " idle rows", () -> beginsIdle(idle)),
                new Law(noise + " rows of noise leave it capped and bounded", () -> withstandsNoise(noise)),
                new Law(idle / 4 + " rows at one operating point do not erase the others", () -> remembers(idle / 4)));
    }

    private void recoversFromIdling(int rows) {
        Learner learner = feed(subject.learnerOf(before), Plant.rowsNearOnePoint(rows, 0, 0));
        assertAtMost(Plant.SPREAD, subject.errorWhileLearning(learner, after.slice(0, 50)), "the error on waking");
        assertRecovers(learner);
    }

    private void beginsIdle(int rows) {
        assertRecovers(subject.learnerOf(Plant.rowsNearOnePoint(rows, 0, 0)));
        assertRecovers(subject.learnerOf(Plant.rowsNearOnePoint(rows, JITTER, JITTER * Plant.SPREAD)));
    }

    private void withstandsNoise(int rows) {
        Random random = new Random(13);
        Samples noise = Plant.measure(rows + ROWS, row -> Plant.anywhere(random), x -> 70, 1, random);
        Learner learner = subject.cappedAt(NOISE_UNITS).learnerOf(noise.slice(0, rows));
        assertAtMost(NOISE_UNITS, learner.network().units(), "the number of units");
        assertAtMost(
                3, subject.errorWhileLearning(learner, noise.slice(rows, noise.rows())), "the error over the noise");
    }

    private void remembers(int rows) {
        Learner learner = feed(subject.learnerOf(before), Plant.rowsNearOnePoint(rows, 0.05, Plant.NOISE));
        assertAtMost(recovered() + 0.2 * Plant.SPREAD, subject.error(learner.network(), Plant.TEST), "the test error");
    }

    private void targetMovesLater() {
        assertRecovers(subject.learnerOf(Plant.withTarget(before, row -> 70)));
    }

    private void inputMovesLater() {
        Random random = new Random(14);
        assertRecovers(subject.learnerOf(Plant.measure(
                ROWS,
                row -> new double[] {Plant.anywhere(random)[Plant.FLOW], 25},
                Plant::response,
                Plant.NOISE,
                random)));
    }

    private void survives(double[] x, double y) {
        for (int at : new int[] {0, 5, ROWS / 2}) {
            Learner learner =
                    at == 0 ? subject.start(Inheritance.nothing(2, 1)) : subject.learnerOf(before.slice(0, at));
            learner.learn(x, new double[] {y});
            feed(learner, before.slice(at, ROWS));
            assertAtMost(
                    recovered(), subject.error(learner.network(), Plant.TEST), "with it at row " + at + ", the error");
        }
    }

    private void followsStep() {
        double step = 30 * Plant.SPREAD;
        Samples raised = Plant.withTarget(after, row -> after.target(0)[row] + step);
        Learner learner = feed(subject.learnerOf(before.slice(0, 40)), raised.slice(0, ROWS - 100));
        assertAtMost(step / 3, subject.errorWhileLearning(learner, raised.slice(ROWS - 100, ROWS)), "the error");
    }

    private void copesWithClock() {
        Samples timed = Plant.withExtraInput(before, row -> 1.7e12 + row);
        Samples counted = Plant.withExtraInput(before, row -> row);
        assertAtMost(1.5 * errorOfSecondHalf(counted), errorOfSecondHalf(timed), "beside a clock from zero, the error");
        assertAtMost(1.5 * Plant.SPREAD, errorOfSecondHalf(timed), "the error");
    }

    private double errorOfSecondHalf(Samples rows) {
        return subject.errorWhileLearning(subject.learnerOf(rows.slice(0, ROWS / 2)), rows.slice(ROWS / 2, ROWS));
    }

    private void assertRecovers(Learner learner) {
        assertAtMost(recovered(), subject.error(feed(learner, after).network(), Plant.TEST), "the test error");
    }

    private double recovered() {
        if (Double.isNaN(recovered)) {
            recovered = 2 * subject.error(subject.train(after), Plant.TEST) + 0.1 * Plant.SPREAD;
        }
        return recovered;
    }
}
