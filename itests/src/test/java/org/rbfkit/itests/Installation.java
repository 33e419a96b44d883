package org.rbfkit.itests;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What {@code ./mvnw install} makes of a fresh copy of the project, in a repository of the tests' own. */
final class Installation {
    /** The user's local repository, which is only read. */
    static final Path DOWNLOADS = Path.of(System.getProperty("rbfkit.repository"));

    private static Installation shared;

    private final Path checkout;
    private final Path repository;

    private Installation() throws Exception {
        Path folder = Files.createTempDirectory(Project.ROOT.resolve("itests/target"), "installation");
        checkout = Project.copyTo(folder.resolve("checkout"));
        repository = folder.resolve("repository");
        maven(checkout, "-Dquick", "-DskipTests", "-pl", "!itests", "install");
    }

    static synchronized Installation get() throws Exception {
        if (shared == null) {
            shared = new Installation();
        }
        return shared;
    }

    Path checkout() {
        return checkout;
    }

    Path repository() {
        return repository;
    }

    /** Runs Maven in a project that finds rbfkit in this repository. */
    void maven(Path project, String... arguments) throws Exception {
        List<String> words = new ArrayList<>(List.of(
                "--batch-mode", "--quiet", "-Dmaven.repo.local=" + repository, "-Dmaven.repo.local.tail=" + DOWNLOADS));
        words.addAll(List.of(arguments));
        Command.in(project)
                .program(checkout.resolve("mvnw"))
                .run(words.toArray())
                .ok();
    }
}
