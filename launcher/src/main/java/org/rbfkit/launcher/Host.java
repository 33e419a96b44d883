package org.rbfkit.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.apache.felix.framework.Felix;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.wiring.FrameworkWiring;

/** One run's Felix. */
final class Host {
    private final Storage storage;
    private final VectorModule vectors;
    private final Framework framework;
    private volatile @Nullable Bundle faceBundle;

    Host(Storage storage, VectorModule vectors, boolean shell) {
        this.storage = storage;
        this.vectors = vectors;
        Map<String, String> properties = new HashMap<>();
        properties.put(Constants.FRAMEWORK_STORAGE, storage.folder().toString());
        properties.put("felix.cache.locking", "false");
        properties.put("felix.resolver.parallelism", "1");
        // Felix logs to standard output, which belongs to the data. Failures reach the user as exceptions.
        properties.put("felix.log.level", "0");
        // URL handlers slow the start, and only bundles deployed into a running shell may need them.
        properties.put("felix.service.urlhandlers", Boolean.toString(shell));
        // File Install would watch ./load and rewrite the user's .cfg files. The shell tells it where to look.
        properties.put("felix.fileinstall.dir", storage.folder().resolve("load").toString());
        // Its first look would otherwise come after two seconds, and a stop would wait for that.
        properties.put("felix.fileinstall.noInitialDelay", "true");
        properties.put("felix.fileinstall.enableConfigSave", "false");
        if (vectors.isWanted()) {
            properties.put(Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA, VectorModule.NAME);
        }
        framework = new Felix(properties);
    }

    /** Starts the framework and the jars in the folders; those that offer strategies, only if they are wanted. */
    void start(List<Path> folders, boolean strategies) throws LaunchException {
        try {
            framework.start();
        } catch (BundleException e) {
            throw LaunchException.failure("Felix did not start: " + e.getMessage());
        }
        List<Bundle> bundles = new ArrayList<>();
        for (Path folder : folders) {
            for (File jar : jars(folder)) {
                if (strategies || !offersStrategies(jar)) {
                    Bundle bundle = install(jar);
                    if (isStartable(bundle)) {
                        bundles.add(bundle);
                    }
                }
            }
        }
        // Together they resolve sooner than one by one. One that cannot says why when it is started.
        framework.adapt(FrameworkWiring.class).resolveBundles(bundles);
        vectors.await();
        for (Bundle bundle : bundles) {
            start(bundle);
        }
    }

    /** The service that takes a command line and returns an exit code. */
    @SuppressWarnings("unchecked")
    ToIntFunction<String[]> face(String name) throws LaunchException, InvalidSyntaxException {
        BundleContext context = framework.getBundleContext();
        ServiceReference<?>[] faces =
                context.getServiceReferences(ToIntFunction.class.getName(), "(rbfkit.face=" + name + ")");
        Object face = faces == null ? null : context.getService(faces[0]);
        if (faces == null || face == null) {
            throw LaunchException.failure("The " + name + " bundle offers no service: the installation is incomplete.");
        }
        faceBundle = faces[0].getBundle();
        return (ToIntFunction<String[]>) face;
    }

    /** Stops the face first, so that it can save its work while every service is still there, and then the rest. */
    void stop() {
        try {
            Bundle face = faceBundle;
            if (face != null && face.getState() == Bundle.ACTIVE) {
                face.stop(Bundle.STOP_TRANSIENT);
            }
            framework.stop();
            framework.waitForStop(0);
        } catch (BundleException | InterruptedException e) {
            System.err.println("rbfkit: Felix did not stop in order: " + e.getMessage());
        } finally {
            storage.delete();
        }
    }

    private static List<File> jars(Path folder) throws LaunchException {
        File[] files = folder.toFile().listFiles();
        if (files == null) {
            throw LaunchException.failure(folder + " is not a readable folder. --bundles takes a folder of jars.");
        }
        Arrays.sort(files);
        List<File> jars = new ArrayList<>();
        for (File file : files) {
            if (file.getName().endsWith(".jar") && !file.getName().startsWith(".")) {
                jars.add(file);
            }
        }
        if (jars.isEmpty()) {
            throw LaunchException.failure(folder + " holds no jar. --bundles takes a folder of jars.");
        }
        return jars;
    }

    private Bundle install(File jar) throws LaunchException {
        try {
            Bundle bundle = framework.getBundleContext().installBundle("reference:" + jar.toURI());
            if (bundle.getSymbolicName() == null) {
                throw LaunchException.failure(jar + " is not an OSGi bundle: it has no Bundle-SymbolicName.");
            }
            return bundle;
        } catch (BundleException e) {
            throw LaunchException.failure("Cannot install " + jar + ": " + reason(e));
        }
    }

    /** Gogo's JLine bundle serves the shell as a library: starting it would open a second console. */
    private static boolean isStartable(Bundle bundle) {
        return bundle.getHeaders("").get(Constants.FRAGMENT_HOST) == null
                && !bundle.getSymbolicName().equals("org.apache.felix.gogo.jline");
    }

    private static boolean offersStrategies(File jar) {
        try (JarFile open = new JarFile(jar, false)) {
            Manifest manifest = open.getManifest();
            String offers =
                    manifest == null ? null : manifest.getMainAttributes().getValue(Constants.PROVIDE_CAPABILITY);
            return offers != null && offers.contains("org.rbfkit.model.strategy.Strategy");
        } catch (IOException unreadable) {
            // Installing it will say why.
            return false;
        }
    }

    private static void start(Bundle bundle) throws LaunchException {
        try {
            bundle.start(Bundle.START_TRANSIENT);
        } catch (BundleException e) {
            throw LaunchException.failure("Cannot start " + bundle.getSymbolicName() + ": " + reason(e));
        }
    }

    /** Felix's message without its second telling of what is unresolved, and with the cause if there is one. */
    private static String reason(BundleException e) {
        String message = String.valueOf(e.getMessage()).replaceFirst(" Unresolved requirements: .*", "");
        return e.getCause() == null ? message : message + " (" + e.getCause().getMessage() + ")";
    }
}
