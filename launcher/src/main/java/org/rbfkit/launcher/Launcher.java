package org.rbfkit.launcher;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.osgi.framework.InvalidSyntaxException;

/**
 * Starts Felix with the jars in the distribution's {@code bundles} folder, then calls a face: the service {@code
 * ToIntFunction<String[]>} whose property {@code rbfkit.face} is {@code cli} or {@code shell}. Its result is the exit
 * code. However the process ends, short of a hard kill, the face's bundle is stopped first and then the framework.
 */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] args) throws IOException, URISyntaxException, InvalidSyntaxException {
        // What the bundles log reaches the user as one line, with no stack trace.
        System.getProperties().putIfAbsent("java.util.logging.SimpleFormatter.format", "rbfkit: %5$s%n");
        // Java 22 to 24 would otherwise offer a console where there is no terminal.
        System.getProperties().putIfAbsent("jdk.console", "java.base");
        try {
            System.exit(run(Invocation.parse(args)));
        } catch (LaunchException e) {
            System.err.println("rbfkit: " + e.getMessage());
            System.exit(e.exitCode());
        }
    }

    private static int run(Invocation invocation)
            throws IOException, LaunchException, URISyntaxException, InvalidSyntaxException {
        VectorModule vectors = VectorModule.load();
        Host host = new Host(Storage.create(), vectors, invocation.shell());
        Runtime.getRuntime().addShutdownHook(new Thread(host::stop, "rbfkit-stop"));
        host.start(bundleFolders(invocation), invocation.needsStrategies());
        ToIntFunction<String[]> face = host.face(invocation.shell() ? "shell" : "cli");
        rehearse(face);
        return face.applyAsInt(invocation.arguments().toArray(new String[0]));
    }

    /** Runs each line of the file that {@code rbfkit-prepare} names, so that one archive holds many commands' classes. */
    private static void rehearse(ToIntFunction<String[]> face) throws IOException {
        String file = System.getProperty("rbfkit.rehearsal");
        if (file != null) {
            for (String line : Files.readAllLines(Path.of(file))) {
                int unused = face.applyAsInt(line.split(" "));
            }
        }
    }

    private static List<Path> bundleFolders(Invocation invocation) throws URISyntaxException {
        Path jar = Path.of(Launcher.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Path home = jar.resolve("../..").normalize();
        List<Path> folders = new ArrayList<>(List.of(home.resolve("bundles")));
        if (invocation.shell()) {
            folders.add(home.resolve("shell"));
        }
        folders.addAll(invocation.bundleFolders());
        return folders;
    }
}
