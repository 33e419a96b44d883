package org.rbfkit.itests.osgi;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertSame;
import static org.junit.Assert.assertTrue;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.After;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.osgi.service.cm.Configuration;
import org.osgi.service.cm.ConfigurationAdmin;
import org.osgi.service.metatype.AttributeDefinition;
import org.osgi.service.metatype.MetaTypeInformation;
import org.osgi.service.metatype.MetaTypeService;
import org.osgi.service.metatype.ObjectClassDefinition;
import org.osgi.util.tracker.ServiceTracker;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveStatus;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Rbf;
import org.rbfkit.itests.Project;
import org.rbfkit.itests.Surface;

/** Factory configurations make and change live models. */
public class ConfigurationIT extends InFramework {
    private static final int ROWS = 200;

    @Rule
    public final TemporaryFolder folder = new TemporaryFolder();

    @After
    public void deleteThePlant() throws Exception {
        configuration("plant").delete();
        awaitDelivery();
    }

    @Test
    public void aChangedStrategyIsASwap() throws Exception {
        LiveModel plant = trainedPlant();
        Prediction before = plant.predict(Surface.inputs(-1));

        configure("plant", Map.of("strategy", "ran-lms", "set.eta", "0.01"));

        assertSame(plant, injected("plant"));
        assertEquals("ran-lms", plant.status().strategy());
        assertEquals("0.01", plant.model().provenance().settings().get("eta"));
        assertEquals(before, plant.predict(Surface.inputs(-1)));
    }

    @Test
    public void aBadSettingOrOtherColumnsLeaveTheModelAsItWas() throws Exception {
        LiveModel plant = trainedPlant();

        configure("plant", Map.of("strategy", "ran-lms", "set.eta", "-1"));
        configure("plant", Map.of("inputs", "a,b,c"));

        assertSame(plant, injected("plant"));
        assertCarriesOnBitForBit(plant);
    }

    @Test
    public void theStateOutlastsItsConfigurationAndRefusesOtherColumns() throws Exception {
        trainedPlant();
        deleteThePlant();

        configure("plant", Map.of("inputs", "a,b,c"));
        assertTrue(service(Rbf.class).findLive("plant").isEmpty());

        configure("plant", Map.of());
        assertCarriesOnBitForBit(injected("plant"));
    }

    @Test
    public void queuedRowsOutlastAnUpdateOfTheRuntime() throws Exception {
        LiveModel plant = trainedPlant();
        bundleNamed("adapters-ekf").stop();
        learn(plant, ROWS, ROWS + 100);
        assertEquals(LiveStatus.Phase.WAITING, plant.status().phase());

        bundleNamed("runtime").update();
        bundleNamed("adapters-ekf").start();

        assertCarriesOnBitForBit(injected("plant"), ROWS + 100);
    }

    @Test
    public void aModelWaitsForAStrategyThatIsInstalledLater() throws Exception {
        configure("plant", Map.of("strategy", "ran-huber"));
        LiveModel plant = injected("plant");
        learn(plant, 0, ROWS);
        assertEquals(ROWS, plant.status().queued());

        Bundle huber = context().installBundle(Project.EXAMPLE_STRATEGY.toUri().toString());
        huber.start();

        assertEquals("ran-huber", plant.status().strategy());
        assertEquals(ROWS, plant.status().rows());
        huber.uninstall();
    }

    @Test
    public void metatypeDescribesTheKeys() {
        MetaTypeInformation types = service(MetaTypeService.class).getMetaTypeInformation(bundleNamed("runtime"));
        AttributeDefinition[] keys = types.getObjectClassDefinition(LiveModel.FACTORY_PID, null)
                .getAttributeDefinitions(ObjectClassDefinition.ALL);

        assertEquals(List.of(LiveModel.FACTORY_PID), List.of(types.getFactoryPids()));
        List<String> ids = Arrays.stream(keys).map(AttributeDefinition::getID).toList();
        assertTrue(ids.toString(), ids.containsAll(List.of("name", "inputs", "targets", "strategy", "queue.rows")));
    }

    private LiveModel trainedPlant() throws Exception {
        configure("plant", Map.of());
        LiveModel plant = injected("plant");
        learn(plant, 0, ROWS);
        return plant;
    }

    private static void assertCarriesOnBitForBit(LiveModel plant) {
        assertCarriesOnBitForBit(plant, ROWS);
    }

    private static void assertCarriesOnBitForBit(LiveModel plant, int from) {
        learn(plant, from, 2 * ROWS);
        try (LiveModel undisturbed = trained("undisturbed", "ran-ekf", Map.of(), 2 * ROWS)) {
            assertSameBits(undisturbed, plant);
        }
    }

    private void configure(String name, Map<String, String> changes) throws Exception {
        update(name, changes);
        awaitDelivery();
    }

    /** Configurations are delivered in order, so all have arrived once a later one has. */
    private void awaitDelivery() throws Exception {
        String marker = UUID.randomUUID().toString();
        update(marker, Map.of("state", context().getDataFile(marker).toString()));
        injected(marker);
        configuration(marker).delete();
    }

    private void update(String name, Map<String, String> changes) throws Exception {
        Map<String, String> keys =
                new HashMap<>(Map.of("name", name, "inputs", "a,b", "targets", "y", "strategy", "ran-ekf"));
        keys.put("state", folder.getRoot() + "/" + name);
        keys.putAll(changes);
        configuration(name).update(FrameworkUtil.asDictionary(keys));
    }

    private static Configuration configuration(String name) throws Exception {
        return service(ConfigurationAdmin.class).getFactoryConfiguration(LiveModel.FACTORY_PID, name, "?");
    }

    /** What a component gets that asks for a model by name. */
    private static LiveModel injected(String name) throws Exception {
        String filter = "(&(objectClass=" + LiveModel.class.getName() + ")(rbfkit.model=" + name + "))";
        ServiceTracker<LiveModel, LiveModel> tracker =
                new ServiceTracker<>(context(), context().createFilter(filter), null);
        tracker.open();
        LiveModel model = tracker.waitForService(60_000);
        tracker.close();
        assertNotNull("No service for " + name, model);
        return model;
    }
}
