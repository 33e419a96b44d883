package org.rbfkit.itests.osgi;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;
import org.osgi.framework.Bundle;
import org.osgi.framework.ServiceRegistration;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveStatus;
import org.rbfkit.api.Rbf;
import org.rbfkit.itests.Surface;
import org.rbfkit.model.Network;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.LearnerState;
import org.rbfkit.model.strategy.OnlineStrategy;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;
import org.rbfkit.model.strategy.Strategy;

/** A strategy that throws takes neither its model nor the host down. */
public class ThrowingStrategyIT extends InFramework {
    private static final int ROWS = 200;

    private LiveModel model;
    private ServiceRegistration<Strategy> registration;

    @Before
    public void train() {
        model = trained("plant", "ran-ekf", Map.of(), ROWS);
    }

    @After
    public void theHostIsWell() {
        model.close();
        if (registration != null) {
            registration.unregister();
        }
        assertEquals(Bundle.ACTIVE, bundleNamed("runtime").getState());
        trained("another", "ran-ekf", Map.of(), 10).close();
    }

    @Test
    public void throwingInCreateKeepsTheOldLearnerBitForBit() {
        install("create");

        RbfException refusal = assertThrows(RbfException.class, () -> model.use("faulty"));

        assertTrue(refusal.getMessage(), refusal.getMessage().contains("broken create"));
        learn(model, ROWS, 2 * ROWS);
        try (LiveModel undisturbed = trained("undisturbed", "ran-ekf", Map.of(), 2 * ROWS)) {
            assertSameBits(undisturbed, model);
        }
    }

    @Test
    public void throwingInLearnKeepsTheNetworkAndEveryRow() {
        install("learn");
        model.use("faulty");
        Network before = model.model().network();

        learn(model, ROWS, 2 * ROWS);

        LiveStatus status = model.status();
        assertTrue(status.problem(), status.problem().contains("broken learn"));
        assertEquals(ROWS, status.queued());
        assertEquals(before, model.model().network());
        assertRecovers(2 * ROWS);
    }

    @Test
    public void throwingInExportKeepsTheNetworkWhenTheStrategyGoes() {
        install("export");
        model.use("faulty");
        learn(model, ROWS, 2 * ROWS);
        Network before = model.model().network();

        assertEquals(before, model.state().model().network());
        registration.unregister();
        registration = null;

        assertEquals(before, model.model().network());
        assertRecovers(2 * ROWS);
    }

    private void assertRecovers(int rows) {
        assertTrue(model.predict(Surface.inputs(-1)).hasValue());
        model.use("ran-ekf");
        assertEquals(rows, model.status().rows());
        assertEquals(LiveStatus.Phase.LEARNING, model.status().phase());
        assertTrue(Surface.relativeError(model.model()::value) < 0.5);
    }

    private void install(String brokenStep) {
        Faulty faulty = new Faulty(service(Rbf.class).onlineStrategy("ran-lms"), brokenStep);
        registration = context().registerService(Strategy.class, faulty, null);
    }

    /** A sound strategy, but for one step. It throws an Error, which is the harder case. */
    private static final class Faulty implements OnlineStrategy {
        private final OnlineStrategy sound;
        private final String brokenStep;

        Faulty(OnlineStrategy sound, String brokenStep) {
            this.sound = sound;
            this.brokenStep = brokenStep;
        }

        private void pass(String step) {
            if (step.equals(brokenStep)) {
                throw new NoClassDefFoundError("broken " + step);
            }
        }

        @Override
        public String id() {
            return "faulty";
        }

        @Override
        public String description() {
            return "Throws in " + brokenStep + ".";
        }

        @Override
        public List<Setting<?>> settings() {
            return sound.settings();
        }

        @Override
        public Learner resume(LearnerState state, Settings settings, Context context) {
            throw new AssertionError("No state bears this strategy's id.");
        }

        @Override
        public Learner start(Inheritance inheritance, Settings settings, Context context) {
            pass("create");
            Learner learner = sound.start(inheritance, settings, context);
            return new Learner() {
                @Override
                public void learn(double[] x, double[] y) {
                    learner.learn(x, y);
                    pass("learn");
                }

                @Override
                public Network network() {
                    return learner.network();
                }

                @Override
                public boolean isWarmingUp() {
                    return learner.isWarmingUp();
                }

                @Override
                public LearnerState state() {
                    pass("export");
                    return learner.state();
                }
            };
        }
    }
}
