package org.rbfkit.benchmarks;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.felix.framework.Felix;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;

/** A Felix with SCR. As a program it starts and stops with nothing else in it: the least that an OSGi process costs. */
public final class InFelix {
    private static final String BUNDLES = "launcher/target/rbfkit/bundles/";
    private static final List<String> SCR = List.of(
            "org.osgi.util.function", "org.osgi.util.promise", "org.osgi.service.component", "org.apache.felix.scr");

    private InFelix() {}

    public static void main(String[] arguments) throws BundleException, InterruptedException {
        Felix felix = start(List.of());
        if (felix.getBundleContext().getServiceReference("org.osgi.service.component.runtime.ServiceComponentRuntime")
                == null) {
            throw new IllegalStateException("SCR did not start.");
        }
        felix.stop();
        felix.waitForStop(0);
    }

    /** These benchmarks as a bundle, beside SCR and the named jars of the distribution. */
    static Bundle benchmarks(String... jars) throws BundleException {
        Bundle bundle = install(start(List.of(jars)), "benchmarks/target/classes");
        bundle.start();
        return bundle;
    }

    private static Felix start(List<String> jars) throws BundleException {
        Felix felix = new Felix(Map.of(
                Constants.FRAMEWORK_STORAGE,
                "benchmarks/target/felix",
                Constants.FRAMEWORK_STORAGE_CLEAN,
                Constants.FRAMEWORK_STORAGE_CLEAN_ONFIRSTINIT,
                Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
                "jdk.incubator.vector",
                "felix.cache.locking",
                "false",
                "felix.service.urlhandlers",
                "false"));
        felix.start();
        List<String> all = new ArrayList<>(SCR);
        all.addAll(jars);
        List<Bundle> bundles = new ArrayList<>();
        for (String jar : all) {
            bundles.add(install(felix, BUNDLES.concat(jar).concat(".jar")));
        }
        for (Bundle bundle : bundles) {
            bundle.start();
        }
        return felix;
    }

    private static Bundle install(Felix felix, String path) throws BundleException {
        // The first + of strings would cost the empty Felix some start-up time.
        return felix.getBundleContext()
                .installBundle("reference:".concat(new File(path).toURI().toString()));
    }
}
