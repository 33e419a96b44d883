package org.rbfkit.itests.osgi;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.Test;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRevision;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.StrategyInfo;
import org.rbfkit.itests.Project;
import org.rbfkit.itests.Surface;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.kernels.Kernels;

public class StrategiesIT extends InFramework {
    private static final Map<String, Map<String, String>> QUICK = Map.of(
            "auto", Map.of("effort", "0.05"),
            "ga-rols", Map.of("population", "6", "generations", "2", "max-units", "15"));

    @Test
    public void everyBundleIsActive() {
        for (Bundle bundle : context().getBundles()) {
            assertEquals(bundle.getSymbolicName(), Bundle.ACTIVE, bundle.getState());
        }
    }

    @Test
    public void everyPackageHasOneExporterAndAVersion() {
        Map<String, Bundle> exporters = new TreeMap<>();
        for (Bundle bundle : context().getBundles()) {
            for (BundleCapability export :
                    bundle.adapt(BundleRevision.class).getDeclaredCapabilities(BundleRevision.PACKAGE_NAMESPACE)) {
                String name = (String) export.getAttributes().get(BundleRevision.PACKAGE_NAMESPACE);
                if (name.startsWith("org.rbfkit") && !name.startsWith("org.rbfkit.itests")) {
                    assertEquals(name, null, exporters.put(name, bundle));
                    assertNotEquals(
                            name, "0.0.0", export.getAttributes().get("version").toString());
                }
            }
        }
        assertEquals(bundleNamed("model"), exporters.get("org.rbfkit.model"));
    }

    @Test
    public void everyStrategyTrainsThroughItsService() {
        assertEquals(Project.STRATEGIES, strategies());
        for (String id : strategies().stream().distinct().toList()) {
            double error = Surface.relativeError(fit(id)::value);
            assertTrue(id + " has the relative error " + error, error < 0.7);
        }
    }

    @Test
    public void stoppingRolsWithdrawsGaRolsAndStartingItBringsItBack() throws Exception {
        Model before = fit("ga-rols");

        bundleNamed("rols").stop();
        try {
            assertEquals(Bundle.ACTIVE, bundleNamed("ga").getState());
            assertFalse(strategies().contains("ga-rols"));
            assertThrows(RbfException.class, () -> fit("ga-rols"));
        } finally {
            bundleNamed("rols").start();
        }

        assertEquals(before.network(), fit("ga-rols").network());
    }

    @Test
    public void kernelsFollowTheSimdBundle() throws Exception {
        assertNotEquals(Kernels.portable().name(), kernels());

        bundleNamed("simd").stop();
        try {
            assertEquals(Kernels.portable().name(), kernels());
        } finally {
            bundleNamed("simd").start();
        }
    }

    private String kernels() {
        return service(Rbf.class).context(Options.DEFAULT).kernels().name();
    }

    private List<String> strategies() {
        return service(Rbf.class).strategies().stream().map(StrategyInfo::id).toList();
    }

    private Model fit(String strategy) {
        Options options = Options.DEFAULT.withStrategy(strategy).withSettings(QUICK.getOrDefault(strategy, Map.of()));
        return service(Rbf.class)
                .fit(Surface.inputRows(150), Surface.targets(150), options)
                .model();
    }
}
