package org.rbfkit.itests.osgi;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.After;
import org.junit.Test;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveStatus;
import org.rbfkit.api.Prediction;
import org.rbfkit.itests.Surface;

/** One writer and four readers go on while an operator swaps strategies and updates their bundles. */
public class SwapUnderLoadIT extends InFramework {
    private static final int FIRST_ROWS = 200;
    private static final int ROWS_PER_STEP = 3;
    private static final Map<String, String> SMALL = Map.of("max-units", "12");

    private final ExecutorService threads = Executors.newCachedThreadPool();

    private interface Operator {
        void act(int step) throws Exception;
    }

    @After
    public void stopThreads() {
        threads.shutdownNow();
    }

    @Test
    public void aThousandSwapsAndAHundredUpdatesLoseAndDoubleNoRow() throws Exception {
        List<String> strategies = List.of("ran-ekf", "ran-lms", "krls-t", "ran-no");
        Map<String, String> bundles = Map.of(
                "ran-ekf", "adapters-ekf", "ran-lms", "adapters-lms", "krls-t", "krls", "ran-no", "adapters-lms");
        try (LiveModel model = trained("swapped", "ran-ekf", SMALL, FIRST_ROWS)) {
            int rows = underLoad(model, 1100, step -> {
                if (step % 11 == 10) {
                    bundleNamed(bundles.get(model.status().strategy())).update();
                } else {
                    model.use(strategies.get(step % strategies.size()), SMALL);
                }
            });

            LiveStatus status = model.status();
            assertEquals(LiveStatus.Phase.LEARNING, status.phase());
            assertNull(status.problem());
            assertEquals(rows, status.rows());
            assertEquals(0, status.queued() + status.rejected() + status.stale());
            double mean = IntStream.range(0, rows).mapToDouble(Surface::target).sum() / rows;
            assertEquals(mean, model.model().experience().targets().mean(0), 1e-12);
            assertTrue(Surface.relativeError(model.model()::value) < 0.5);
        }
    }

    @Test
    public void aHundredUpdatesOfRanEkfChangeNoBit() throws Exception {
        assertUpdatesChangeNoBit("ran-ekf", 100, "adapters-ekf");
    }

    @Test
    public void updatesOfAutoAndOfTheBundlesThatItBuildsOnChangeNoBit() throws Exception {
        assertUpdatesChangeNoBit("auto", 30, "auto", "adapters-ekf", "rols");
    }

    private void assertUpdatesChangeNoBit(String strategy, int updates, String... bundles) throws Exception {
        try (LiveModel model = trained("updated", strategy, SMALL, FIRST_ROWS)) {
            int rows = underLoad(
                    model,
                    updates,
                    step -> bundleNamed(bundles[step % bundles.length]).update());

            try (LiveModel undisturbed = trained("undisturbed", strategy, SMALL, rows)) {
                assertSameBits(undisturbed, model);
            }
        }
    }

    /** Lets the writer have a few more rows as each step begins, and returns how many rows there were in all. */
    private int underLoad(LiveModel model, int steps, Operator operator) throws Exception {
        int rows = FIRST_ROWS + steps * ROWS_PER_STEP;
        Semaphore allowed = new Semaphore(0);
        Semaphore taken = new Semaphore(0);
        Future<?> writer = threads.submit(() -> {
            for (int row = FIRST_ROWS; row < rows; row++) {
                allowed.acquire();
                assertTrue(model.learn(Surface.inputs(row), Surface.target(row)).hasValue());
                taken.release();
            }
            return null;
        });
        List<Future<?>> readers = new ArrayList<>();
        for (int reader = 0; reader < 4; reader++) {
            readers.add(threads.submit(() -> read(model, writer)));
        }
        for (int step = 0; step < steps; step++) {
            allowed.release(ROWS_PER_STEP);
            operator.act(step);
            if (!taken.tryAcquire(ROWS_PER_STEP, 1, TimeUnit.MINUTES)) {
                break;
            }
        }
        writer.get(1, TimeUnit.MINUTES);
        for (Future<?> reader : readers) {
            reader.get(1, TimeUnit.MINUTES);
        }
        return rows;
    }

    @SuppressWarnings("ThreadPriorityCheck") // Yielding only lets the others get on sooner.
    private static void read(LiveModel model, Future<?> writer) {
        long rowsSeen = 0;
        for (long row = 0; !writer.isDone(); row++) {
            Prediction prediction = model.predict(Surface.inputs(row));
            assertTrue(prediction.toString(), Double.isFinite(prediction.value()));
            long rows = model.status().rows();
            assertTrue("The model went back in time", rows >= rowsSeen);
            rowsSeen = rows;
            Thread.yield();
        }
    }
}
