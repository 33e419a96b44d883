package org.rbfkit.itests.osgi;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.Test;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.framework.wiring.FrameworkWiring;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveStatus;
import org.rbfkit.api.Rbf;
import org.rbfkit.itests.Surface;

/** An uninstalled strategy's classes go, while its model lives on. */
public class ClassLoaderIT extends InFramework {
    private static final int ROWS = 300;

    @Test
    public void ranEkfIsCollected() throws Exception {
        assertTrue(isCollected("ran-ekf", "adapters-ekf", 100));
    }

    @Test
    public void krlsIsCollected() throws Exception {
        assertTrue(isCollected("krls-t", "krls", 100));
    }

    @Test
    public void autoIsCollected() throws Exception {
        assertTrue(isCollected("auto", "auto", 100));
    }

    /** The control: the same steps tell a strategy that is held from one that is not. */
    @Test
    public void aStrategyThatSomeoneHoldsIsNotCollected() throws Exception {
        Object leak = service(Rbf.class).onlineStrategy("ran-lms");
        try {
            assertFalse(isCollected("ran-lms", "adapters-lms", 10));
        } finally {
            Reference.reachabilityFence(leak);
        }
    }

    private static boolean isCollected(String strategy, String bundleName, int collections) throws Exception {
        try (LiveModel model = trained("lasting", strategy, Map.of(), ROWS)) {
            double before = model.predict(Surface.inputs(-1)).value();
            String location = bundleNamed(bundleName).getLocation();
            ReferenceQueue<ClassLoader> collected = new ReferenceQueue<>();
            Reference<ClassLoader> loader = uninstall(bundleNamed(bundleName), collected);

            boolean gone = false;
            for (int i = 0; i < collections && !gone; i++) {
                System.gc();
                gone = loader.equals(collected.remove(50));
            }

            assertEquals(
                    before, model.learn(Surface.inputs(-1), Surface.target(-1)).value(), 0);
            assertEquals(LiveStatus.Phase.WAITING, model.status().phase());
            assertEquals(1, model.status().queued());
            context().installBundle(location).start();
            learn(model, ROWS, ROWS + 1);
            assertEquals(ROWS + 2, model.status().rows());
            return gone;
        }
    }

    private static Reference<ClassLoader> uninstall(Bundle bundle, ReferenceQueue<ClassLoader> queue) throws Exception {
        Reference<ClassLoader> loader =
                new WeakReference<>(bundle.adapt(BundleWiring.class).getClassLoader(), queue);
        bundle.uninstall();
        CountDownLatch refreshed = new CountDownLatch(1);
        context().getBundle(0).adapt(FrameworkWiring.class).refreshBundles(null, event -> refreshed.countDown());
        assertTrue(refreshed.await(1, TimeUnit.MINUTES));
        return loader;
    }
}
