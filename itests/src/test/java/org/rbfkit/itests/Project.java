package org.rbfkit.itests;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where the project's files, and what the build made of them, lie. */
public final class Project {
    public static final Path ROOT = Path.of(System.getProperty("rbfkit.root"));
    public static final String VERSION = System.getProperty("rbfkit.version");
    public static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    public static final Path DISTRIBUTION = ROOT.resolve("launcher/target/rbfkit");
    public static final Path EXAMPLE_STRATEGY =
            ROOT.resolve("examples/own-strategy/target/ran-huber-1.0.0-SNAPSHOT.jar");

    /** What every kind of host must find, by id. There is a batch {@code auto} and an online one. */
    public static final List<String> STRATEGIES =
            List.of("auto", "auto", "ga-rols", "krls-t", "ols", "ran-ekf", "ran-lms", "ran-no", "rols");

    private static final Pattern NOT_SOURCE = Pattern.compile("(^|/)(target|\\.git)(/|$)");

    private Project() {}

    /** The jars in a folder, by name. */
    public static List<Path> jars(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Copies the sources, as a fresh clone would have them, to a folder that does not exist yet. */
    public static Path copyTo(Path copy) throws IOException {
        try (Stream<Path> files = Files.walk(ROOT)) {
            for (Path file : files.map(ROOT::relativize).toList()) {
                if (!NOT_SOURCE.matcher(file.toString()).find()) {
                    Files.copy(ROOT.resolve(file), copy.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
                }
            }
        }
        return copy;
    }
}
