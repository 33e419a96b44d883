package org.rbfkit.itests.osgi;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotNull;
import static org.ops4j.pax.exam.CoreOptions.bundle;
import static org.ops4j.pax.exam.CoreOptions.frameworkProperty;
import static org.ops4j.pax.exam.CoreOptions.junitBundles;
import static org.ops4j.pax.exam.CoreOptions.systemPackage;
import static org.ops4j.pax.exam.CoreOptions.systemProperty;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.runner.RunWith;
import org.ops4j.pax.exam.Configuration;
import org.ops4j.pax.exam.Option;
import org.ops4j.pax.exam.junit.PaxExam;
import org.ops4j.pax.exam.spi.reactors.ExamReactorStrategy;
import org.ops4j.pax.exam.spi.reactors.PerClass;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceReference;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.Rbf;
import org.rbfkit.itests.Project;
import org.rbfkit.itests.Surface;
import org.rbfkit.model.strategy.LearnerState;

/** A test that runs inside an OSGi framework with the distribution's bundles: once in Felix, and once in Equinox. */
@RunWith(PaxExam.class)
@ExamReactorStrategy(PerClass.class)
public abstract class InFramework {
    @Configuration
    public Option[] framework() {
        List<Option> options = new ArrayList<>(List.of(
                junitBundles(),
                systemPackage("jdk.incubator.vector"),
                frameworkProperty("pax.exam.osgi.unresolved.fail").value("true"),
                systemProperty("org.ops4j.pax.logging.DefaultServiceLog.level").value("WARN")));
        List<Path> jars = new ArrayList<>(Project.jars(Project.DISTRIBUTION.resolve("bundles")));
        jars.add(Project.DISTRIBUTION.resolve("shell/org.apache.felix.configadmin.jar"));
        jars.add(Project.DISTRIBUTION.resolve("shell/org.apache.felix.metatype.jar"));
        jars.forEach(jar -> options.add(bundle(jar.toUri().toString())));
        return options.toArray(new Option[0]);
    }

    protected static BundleContext context() {
        return FrameworkUtil.getBundle(InFramework.class).getBundleContext();
    }

    protected static Bundle bundleNamed(String name) {
        return Arrays.stream(context().getBundles())
                .filter(bundle -> ("org.rbfkit." + name).equals(bundle.getSymbolicName()))
                .findAny()
                .orElseThrow();
    }

    protected static <T> T service(Class<T> type) {
        ServiceReference<T> reference = context().getServiceReference(type);
        assertNotNull("No " + type.getName(), reference);
        return context().getService(reference);
    }

    /** A live model that has learned the first rows of the {@link Surface}. */
    protected static LiveModel trained(String name, String strategy, Map<String, String> settings, int rows) {
        LiveOptions options =
                LiveOptions.of(List.of("a", "b"), "y").withStrategy(strategy).withSettings(settings);
        LiveModel model = service(Rbf.class).live(name, options);
        learn(model, 0, rows);
        return model;
    }

    protected static void learn(LiveModel model, int from, int to) {
        for (int row = from; row < to; row++) {
            model.learn(Surface.inputs(row), Surface.target(row));
        }
    }

    /** Compares the networks and the strategies' private arrays, such as a covariance. */
    protected static void assertSameBits(LiveModel expected, LiveModel actual) {
        LearnerState wanted = expected.state().learner();
        LearnerState found = actual.state().learner();
        assertEquals(expected.status().rows(), actual.status().rows());
        assertEquals(wanted.network(), found.network());
        assertEquals(wanted.arrays().keySet(), found.arrays().keySet());
        wanted.arrays().forEach((name, values) -> assertArrayEquals(name, values, found.array(name), 0));
    }
}
