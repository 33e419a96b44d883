package org.rbfkit.itests.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rbfkit.adapters.ekf.RanEkf;
import org.rbfkit.api.Fit;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveStatus;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.Table;
import org.rbfkit.rols.Rols;

class LiveModelTest {
    private static final double[] X = {1, 2};

    private final Ledger ledger = new Ledger();
    private final Host host = new Host(ledger, new RanEkf(), new Rols());
    private final LiveModel model = host.models.open("m", Rows.options("ledger").withQueueRows(50));

    private void learn(int from, int to) {
        IntStream.range(from, to).forEach(y -> model.learn(X, y));
    }

    private void assertLearned(IntStream targets) {
        assertThat(model.model().network().bias(0)).isEqualTo(Ledger.checksum(targets));
    }

    @Test
    void itWarmsUpRatherThanThrows() {
        assertThat(model.predict(X)).isEqualTo(Prediction.none(Status.WARMING_UP));
        assertThat(model.status().phase()).isEqualTo(LiveStatus.Phase.WARMING_UP);
        assertThat(model.status().lastLearned()).isNull();
        model.learn(X, 5);
        assertThat(model.predict(X).value()).isEqualTo(5);
        assertThat(model.status().lastLearned()).isNotNull();
    }

    @Test
    void badRowsAndRowsWithoutATargetChangeNothing() {
        learn(0, 5);
        Model before = model.model();
        assertThat(model.learn(new double[] {Double.POSITIVE_INFINITY, 1}, 1).reason())
                .contains("'a'", "Infinity");
        assertThat(model.learn(X, Double.NEGATIVE_INFINITY).reason()).contains("'y'");
        assertThat(model.learn(new double[] {Double.NaN, Double.NaN}, 1).reason())
                .contains("no inputs");
        assertThat(model.learn(X, Double.NaN).hasValue()).isTrue();
        assertThatThrownBy(() -> model.learn(new double[] {1}, 1)).hasMessageContaining("takes 2 input values");
        assertThat(model.model()).isSameAs(before);
        assertThat(model.status().rejected()).isEqualTo(3);
    }

    @Test
    void anInputThatIsMissingAtFirstIsNotTakenForZero() {
        model.learn(new double[] {1, Double.NaN}, 0);
        model.learn(new double[] {2, 1000}, 1);
        assertThat(model.learn(new double[] {2, Double.NaN}, 2).status()).isEqualTo(Status.IMPUTED);
        assertLearned(IntStream.range(0, 3));
        assertThat(model.model().experience().ground().statistics().min(1)).isEqualTo(1000);
    }

    @Test
    void rowsQueueUpToTheBoundWhileTheStrategyIsAway() {
        learn(0, 10);
        Prediction before = model.predict(X);
        host.install();
        learn(10, 60);
        assertThat(model.predict(X)).isEqualTo(before);
        assertThat(model.status().phase()).isEqualTo(LiveStatus.Phase.WAITING);
        assertThat(model.status().queued()).isEqualTo(50);
        assertThatThrownBy(() -> model.learn(X, 60)).hasMessageContainingAll("full at 50 rows", "'ledger'");
        host.install(new Ledger());
        learn(60, 70);
        assertLearned(IntStream.range(0, 70));
        assertThat(model.status().problem()).isNull();
    }

    @Test
    void queuedRowsAreSaved(@TempDir Path folder) {
        learn(0, 10);
        host.install();
        learn(10, 30);
        model.save(folder.resolve("state"));
        LiveModel reopened =
                new Host(new Ledger()).models.open("m", LiveOptions.DEFAULT.withStateFile(folder.resolve("state")));
        assertThat(reopened.model().network().bias(0)).isEqualTo(Ledger.checksum(IntStream.range(0, 30)));
        reopened.close();
    }

    @Test
    void aFailedSwapKeepsTheOldLearner() {
        model.use("ran-ekf");
        Rows.learn(model, 0, 50);
        ledger.failsToStart = true;
        assertThatThrownBy(() -> model.use("ledger"))
                .hasMessageContaining("ledger failed to start")
                .hasNoCause();
        assertThatThrownBy(() -> model.use("ran-ekf", Map.of("colour", "2"))).hasMessageContaining("'colour'");
        assertThatThrownBy(() -> model.use("rols")).hasMessageContaining("all rows at once");
        LiveModel undisturbed = host.models.open("other", Rows.options("ran-ekf"));
        assertThat(Rows.learn(model, 50, 90))
                .isEqualTo(Rows.learn(undisturbed, 0, 90).subList(50, 90));
    }

    @Test
    void aPassingFailureLosesNoRow() {
        AtomicBoolean once = new AtomicBoolean(true);
        ledger.beforeLearning = y -> {
            if (y == 5 && once.getAndSet(false)) {
                throw new StackOverflowError();
            }
        };
        learn(0, 10);
        assertLearned(IntStream.range(0, 10));
    }

    @Test
    void aRowThatAlwaysFailsIsRejectedAlone() {
        ledger.beforeLearning = y -> assertThat(y).isNotEqualTo(5);
        learn(0, 10);
        assertLearned(IntStream.range(0, 10).filter(y -> y != 5));
        assertThat(model.status().rejected()).isEqualTo(1);
    }

    @Test
    void aStrategyThatKeepsFailingIsSetAsideAndItsRowsWait() {
        learn(0, 5);
        ledger.beforeLearning = y -> {
            throw new IllegalStateException("broken");
        };
        learn(5, 20);
        assertThat(model.status().phase()).isEqualTo(LiveStatus.Phase.WAITING);
        assertThat(model.status().problem()).contains("failed to learn", "broken");
        assertThat(model.predict(X).hasValue()).isTrue();
        host.install(new Ledger());
        assertLearned(IntStream.range(0, 20));
    }

    @Test
    void aFailedExportKeepsTheNetwork() {
        learn(0, 5);
        ledger.failsToExport = true;
        assertThat(model.state().learner()).isNull();
        host.install(new Ledger());
        learn(5, 10);
        assertLearned(IntStream.range(0, 10));
    }

    @Test
    void aPausedModelPredictsAndDoesNotLearn() {
        learn(0, 5);
        model.pause();
        assertThat(model.learn(X, 99).hasValue()).isTrue();
        assertThat(model.status().phase()).isEqualTo(LiveStatus.Phase.PAUSED);
        model.resume();
        learn(5, 10);
        assertLearned(IntStream.range(0, 10));
    }

    @Test
    void aFrozenFeedIsStaleUntilItMoves() {
        List<Prediction> frozen =
                IntStream.range(0, 500).mapToObj(row -> model.learn(X, 7)).toList();
        assertThat(Rows.count(frozen.subList(30, 500), Status.STALE)).isEqualTo(470);
        assertThat(frozen.get(499).hasValue()).isTrue();
        assertThat(model.learn(X, 8).status()).isEqualTo(Status.OK);
        assertThat(model.status().rows()).isEqualTo(31);
        assertThat(model.status().stale()).isEqualTo(470);
    }

    @Test
    void predictionDoesNotWaitForLearning() throws Exception {
        learn(0, 5);
        Prediction before = model.predict(X);
        CountDownLatch entered = new CountDownLatch(1);
        Semaphore gate = new Semaphore(0);
        ledger.beforeLearning = y -> {
            entered.countDown();
            gate.acquireUninterruptibly();
        };
        Thread writer = new Thread(() -> model.learn(X, 5));
        writer.start();
        entered.await();
        assertThat(model.predict(X)).isEqualTo(before);
        assertThat(model.status().rows()).isEqualTo(5);
        gate.release();
        writer.join();
    }

    @Test
    void updatesUnderLoadLeaveTheSameBits() throws Exception {
        LiveModel calm = new Host(new RanEkf())
                .models.open("calm", Rows.options("ran-ekf").with("max-units", 8));
        Set<Double> versions = new HashSet<>(Set.of(Double.NaN));
        for (int row = 0; row < 3000; row++) {
            calm.learn(Rows.x(row), Rows.y(row));
            versions.add(calm.predict(X).value());
        }
        LiveModel busy = host.models.open("busy", Rows.options("ran-ekf").with("max-units", 8));
        ExecutorService threads = Executors.newCachedThreadPool();
        Future<?> writer = threads.submit(() -> Rows.learn(busy, 0, 3000));
        Future<?> reader = threads.submit(() -> {
            while (!writer.isDone()) {
                assertThat(versions.contains(busy.predict(X).value())).isTrue();
            }
        });
        do {
            host.install();
            host.install(new RanEkf());
        } while (!writer.isDone());
        writer.get();
        reader.get();
        threads.shutdown();
        assertThat(busy.status().rows()).isEqualTo(3000);
        assertThat(busy.predict(X)).isEqualTo(calm.predict(X));
        assertThat(busy.state().learner().arrays())
                .usingRecursiveComparison()
                .isEqualTo(calm.state().learner().arrays());
    }

    @Test
    void aRefitGoesInAtOnceAndTheRowsOfTheMeantimeAreKept() {
        Table rows = Rows.table(Rows.csv(0, 200));
        Options rols = Options.DEFAULT.withStrategy("rols");
        model.use("ran-ekf");
        Rows.learn(model, 0, 10);
        List<Runnable> tasks = new ArrayList<>();
        CompletableFuture<Fit> refit = model.refit(rows, rols, tasks::add);
        Rows.learn(model, 200, 230);
        assertThatThrownBy(() -> model.refit(rows, rols, tasks::add)).hasMessageContaining("being refitted");
        tasks.get(0).run();

        LiveModel expected = host.models.open(
                "expected", LiveOptions.DEFAULT.from(refit.join().model()).withStrategy("ran-ekf"));
        Rows.learn(expected, 200, 230);
        assertThat(model.model().network()).isEqualTo(expected.model().network());
        assertThat(model.status().rows()).isEqualTo(40);
        assertThat(model.status().strategy()).isEqualTo("ran-ekf");
    }

    @Test
    void aCancelledOrFailedRefitChangesNothing() {
        learn(0, 5);
        Options rols = Options.DEFAULT.withStrategy("rols");
        List<Runnable> tasks = new ArrayList<>();
        assertThat(model.refit(Rows.table(Rows.csv(0, 50)), rols, tasks::add).cancel(true))
                .isTrue();
        tasks.get(0).run();
        assertThatThrownBy(model.refit(Rows.table("a,c,y\n" + Rows.lines(0, 50)), rols, Runnable::run)::join)
                .hasMessageContaining("'b'");
        learn(5, 10);
        assertLearned(IntStream.range(0, 10));
    }

    @Test
    void aNameGivesTheSameModelUntilItIsClosed() {
        assertThat(host.models.open("m", Rows.options("ledger"))).isSameAs(model);
        assertThatThrownBy(() -> host.models.open("m", LiveOptions.of(List.of("b", "a"), "y")))
                .hasMessageContaining("has the inputs a, b, not b, a");
        learn(0, 3);
        model.close();
        assertThat(model.predict(X).hasValue()).isTrue();
        assertThatThrownBy(() -> model.learn(X, 1)).hasMessageContaining("closed");
        assertThat(host.models.all()).isEmpty();
    }

    @Test
    void aDeclaredModelWaitsForItsStrategy() {
        host.install();
        LiveModel early = host.models.declare("early", Rows.options("ledger").with("colour", 4));
        IntStream.range(0, 5).forEach(y -> early.learn(X, y));
        assertThat(early.status().strategy()).isEqualTo("ledger");
        host.install(ledger);
        assertThat(early.model().network().bias(0)).isEqualTo(Ledger.checksum(IntStream.range(0, 5)));
        assertThat(early.model().provenance().settings()).containsEntry("colour", "4");
        host.models.redeclare("early", Rows.options("ledger"));
        assertThat(early.model().provenance().settings()).containsEntry("colour", "1");
        assertThatThrownBy(() -> host.models.open("typo", Rows.options("legder")))
                .hasMessageContaining("'legder'");
    }
}
