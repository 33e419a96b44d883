package org.rbfkit.shell.console;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.SynchronousBundleListener;
import org.osgi.service.cm.ConfigurationAdmin;
import org.osgi.service.log.LogEntry;
import org.osgi.service.log.LogLevel;
import org.osgi.service.log.LogReaderService;
import org.rbfkit.cli.parts.Text;
import org.rbfkit.model.RbfException;

/** The folder whose jars and {@code .cfg} files File Install keeps installed. It need not exist yet. */
record DeployFolder(BundleContext context, Path folder) {
    /** Starts to watch, and tells the user which bundles start and what goes wrong in the framework. */
    void watch(PrintStream messages) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new RbfException(folder + " is not a folder. Name another with --deploy.");
        }
        service(LogReaderService.class).addLogListener(entry -> report(entry, messages));
        context.addBundleListener((SynchronousBundleListener) event -> report(event, messages));
        service(ConfigurationAdmin.class)
                .getFactoryConfiguration("org.apache.felix.fileinstall", "deploy", "?")
                .update(FrameworkUtil.asDictionary(Map.of(
                        "felix.fileinstall.dir", folder.toAbsolutePath().toString(),
                        "felix.fileinstall.filter", "[^.].*\\.(jar|cfg)",
                        "felix.fileinstall.poll", "500",
                        "felix.fileinstall.noInitialDelay", "true",
                        "felix.fileinstall.disableNio2", "true")));
    }

    private static void report(LogEntry entry, PrintStream messages) {
        if (entry.getLogLevel() == LogLevel.ERROR || entry.getLogLevel() == LogLevel.WARN) {
            Throwable cause = entry.getException();
            messages.println(Text.printable(entry.getMessage() + (cause == null ? "" : ": " + cause.getMessage())));
        }
    }

    private static void report(BundleEvent event, PrintStream messages) {
        if (event.getType() == BundleEvent.STARTED || event.getType() == BundleEvent.UNINSTALLED) {
            String verb = event.getType() == BundleEvent.STARTED ? "Started " : "Uninstalled ";
            messages.println(verb + event.getBundle().getSymbolicName() + " "
                    + event.getBundle().getVersion() + ".");
        }
    }

    private <T> T service(Class<T> type) {
        return context.getService(context.getServiceReference(type));
    }
}
