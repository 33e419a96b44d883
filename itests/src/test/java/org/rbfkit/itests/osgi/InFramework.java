package org.rbfkit.itests.osgi;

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
import org.rbfkit.itests.Project;

/** A test that runs inside an OSGi framework with the distribution's bundles: once in Felix, and once in Equinox. */
@RunWith(PaxExam.class)
@ExamReactorStrategy(PerClass.class)
public abstract class InFramework {
    @Configuration
    public Option[] configuration() {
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
}
