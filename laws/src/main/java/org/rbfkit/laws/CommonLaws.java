package org.rbfkit.laws;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rbfkit.laws.Law.assertAtMost;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rbfkit.model.Network;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Statistics;
import org.rbfkit.model.UsageException;
import org.rbfkit.model.strategy.OnlineStrategy;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;
import org.rbfkit.model.strategy.Strategy;

/** The laws of batch and online strategies alike. */
final class CommonLaws {
    private static final int ROWS = 160;
    private static final double SENSIBLE = 0.7 * Plant.SPREAD;

    private final Subject subject;
    private final Samples rows = Plant.rows(ROWS, 1);

    CommonLaws(Subject subject) {
        this.subject = subject;
    }

    Stream<Law> all() {
        return Stream.of(
                new Law("it declares an id, help and settings", this::declaresItself),
                new Law("an unknown or out-of-range setting is refused by name", this::refusesBadSettings),
                new Law("it learns from raw columns", () -> assertSensible(rows, Plant.TEST)),
                new Law("the same seed gives the same bits on any number of threads", this::isRepeatable),
                new Law("its rows are not modified", this::leavesRowsAlone),
                new Law("a change of units changes nothing", this::ignoresUnits),
                new Law("it keeps to max-units", this::keepsToMaxUnits),
                new Law("a constant input does no harm", this::copesWithConstantInput),
                new Law("a constant target is predicted", this::predictsConstantTarget),
                new Law("duplicate rows do no harm", this::copesWithDuplicates),
                new Law("rows with the same inputs give a value among their targets", this::copesWithOnePoint),
                new Law("a few rows give a finite fit near their targets", this::copesWithFewRows),
                new Law("several targets are learned or refused", this::handlesSeveralTargets));
    }

    private void declaresItself() {
        Strategy strategy = subject.strategy();
        assertTrue(strategy.id().matches("[a-z0-9][a-z0-9.-]*"), "the id is not a lower-case word");
        assertFalse(strategy.description().isBlank(), "the description is blank");
        List<String> names = strategy.settings().stream().map(Setting::name).toList();
        assertEquals(names.stream().distinct().toList(), names, "a setting is declared twice");
        strategy.settings().forEach(setting -> assertFalse(setting.help().isBlank(), setting.name() + " has no help"));
    }

    private void refusesBadSettings() {
        assertRefused("no-such-setting", "1");
        for (Setting<?> setting : subject.strategy().settings()) {
            Stream.of("NaN", "1e999", "-1e999", "nonsense").forEach(value -> assertRefused(setting.name(), value));
        }
        assertRefused("max-units", "-1");
    }

    private void assertRefused(String name, String value) {
        String message = String.valueOf(assertThrows(
                        UsageException.class, () -> Settings.of(subject.strategy(), Map.of(name, value)))
                .getMessage());
        assertTrue(message.contains(name), () -> "the refusal does not name " + name + ": " + message);
    }

    private void isRepeatable() {
        ExecutorService threads = Executors.newFixedThreadPool(3);
        try {
            Network parallel =
                    subject.with(subject.context().withExecutor(threads)).train(rows);
            assertEquals(subject.train(rows), parallel);
        } finally {
            threads.shutdownNow();
        }
    }

    private void leavesRowsAlone() {
        Samples given = Plant.rows(ROWS / 2, 2);
        Samples twin = Plant.rows(ROWS / 2, 2);
        subject.train(given);
        assertArrayEquals(Plant.inputs(twin), Plant.inputs(given));
        assertArrayEquals(twin.target(0), given.target(0));
    }

    private void ignoresUnits() {
        Network network = subject.train(rows);
        Samples predicted = Plant.withTarget(Plant.TEST, row -> subject.predict(network, Plant.TEST.input(row)));
        double difference = subject.error(subject.train(inOtherUnits(rows)), inOtherUnits(predicted));
        assertAtMost(1e-4, difference / (1e5 * Plant.SPREAD), "the difference, as a share of the spread,");
    }

    private static Samples inOtherUnits(Samples given) {
        Samples converted = Plant.withInputs(given, row ->
                new double[] {given.input(row)[Plant.FLOW] / 3.6e6, 32 + 1.8 * given.input(row)[Plant.TEMPERATURE]});
        return Plant.withTarget(converted, row -> 1e5 * given.target(0)[row] - 3e7);
    }

    private void keepsToMaxUnits() {
        assertAtMost(3, subject.cappedAt(3).train(rows).units(), "the number of units");
    }

    private void copesWithConstantInput() {
        assertSensible(Plant.withExtraInput(rows, row -> 0.1), Plant.withExtraInput(Plant.TEST, row -> 0.1));
    }

    private void predictsConstantTarget() {
        for (double level : new double[] {0, 0.1, -4e7}) {
            Network network = subject.train(Plant.withTarget(rows.slice(0, 60), row -> level));
            double error = subject.error(network, Plant.withTarget(Plant.TEST, row -> level));
            assertAtMost(1e-12 + 1e-6 * Math.abs(level), error, "the error at the level " + level);
        }
    }

    private void copesWithDuplicates() {
        assertSensible(
                rows.select(IntStream.range(0, 3 * ROWS / 2).map(row -> row / 3).toArray()), Plant.TEST);
    }

    private void copesWithOnePoint() {
        Samples alike = Plant.rowsNearOnePoint(60, 0, Plant.NOISE);
        double value = subject.predict(subject.train(alike), alike.input(0));
        Statistics targets = alike.targetStatistics();
        assertTrue(value >= targets.min(0) && value <= targets.max(0), () -> "it predicts " + value);
    }

    private void copesWithFewRows() {
        for (int count : new int[] {1, 2, 3, 5}) {
            Samples few = rows.slice(0, count);
            assertAtMost(2 * Plant.SPREAD, subject.error(subject.train(few), few), "the error on " + count + " rows");
        }
    }

    private void handlesSeveralTargets() {
        Samples two = Plant.withTwoTargets(rows);
        if (subject.strategy() instanceof OnlineStrategy online && !online.learnsSeveralTargets()) {
            assertThrows(RbfException.class, () -> subject.train(two));
            return;
        }
        List<Double> errors = Plant.withTwoTargets(Plant.TEST)
                .errors(subject.train(two), subject.context().kernels());
        assertAtMost(SENSIBLE, errors.get(0), "the first target's error");
        assertAtMost(SENSIBLE / 1000, errors.get(1), "the second target's error");
    }

    private void assertSensible(Samples training, Samples test) {
        assertAtMost(SENSIBLE, subject.error(subject.train(training), test), "the test error");
    }
}
