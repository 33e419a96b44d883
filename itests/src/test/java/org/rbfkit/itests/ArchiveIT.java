package org.rbfkit.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The distribution archive, unpacked read-only in a path with spaces. */
class ArchiveIT {
    @TempDir
    static Path folder;

    private static Path home;

    @BeforeAll
    static void unpack() throws Exception {
        Path programs = Files.createDirectory(folder.resolve("my programs"));
        String name = "rbfkit-" + Project.VERSION;
        Command.in(programs)
                .program(Path.of("tar"))
                .run("-xzf", Project.ROOT.resolve("distribution/target/" + name + ".tar.gz"))
                .ok();
        home = programs.resolve(name);
        files().forEach(file -> file.toFile().setWritable(false, false));
    }

    @Test
    void runsThroughALinkAndWritesNothingIntoItself(@TempDir Path work) throws Exception {
        List<Path> before = files();
        Path link = Files.createSymbolicLink(work.resolve("rbf"), work.relativize(home.resolve("bin/rbfkit")));

        Command.in(work)
                .program(link)
                .run("fit", "example:hermite", "-o", "model.json")
                .ok();

        assertThat(work.resolve("model.json")).isNotEmptyFile();
        assertThat(files()).isEqualTo(before).contains(home.resolve("bin/rbfkit.cmd"), home.resolve("LICENSE"));
    }

    @Test
    @Tag("slow")
    void aPreparedInstallationTakesItsCommandsFromTheClassArchive(@TempDir Path work) throws Exception {
        Command.in(work).program(Path.of("cp")).run("-R", home, "my copy").ok();
        Command.in(work).program(Path.of("chmod")).run("-R", "u+w", "my copy").ok();
        Command.in(work)
                .program(work.resolve("my copy/bin/rbfkit-prepare"))
                .run()
                .ok();

        Command.in(work)
                .program(work.resolve("my copy/bin/rbfkit"))
                .env("RBFKIT_JAVA_OPTS", "-Xlog:class+load:file=classes.txt")
                .run("stream", "example:hermite")
                .ok();

        assertThat(Files.readString(work.resolve("classes.txt")))
                .contains("StreamPrinter source: shared objects file", "AutoLearner source: shared objects file");
    }

    @Test
    void bashCompletesCommandsOptionsAndStrategies() throws Exception {
        assertThat(complete("pre")).containsExactly("predict");
        assertThat(complete("fit", "--tar")).containsExactly("--target");
        assertThat(complete("fit", "--strategy", "ran-")).containsExactly("ran-ekf", "ran-lms", "ran-no");
    }

    @Test
    void theIndexListsEveryBundle() throws IOException {
        String index = Files.readString(home.resolve("index.xml"));

        assertThat(Project.jars(home.resolve("bundles")))
                .isNotEmpty()
                .allSatisfy(jar -> assertThat(index).contains("value=\"" + home.relativize(jar) + "\""));
    }

    @Test
    void theNoticesNameEveryLibraryWhetherEmbeddedOrNot() throws IOException {
        List<String> credited = Pattern.compile("`([^`*]+)[^`]*`")
                .matcher(Files.readString(home.resolve("THIRD-PARTY.md")))
                .results()
                .map(name -> name.group(1))
                .toList();
        List<String> foreign = new ArrayList<>();
        for (Path file : files()) {
            String name = file.getFileName().toString();
            if (name.endsWith(".jar")) {
                foreign.addAll(name.startsWith("rbfkit-") ? foreignClasses(file) : List.of(name));
            }
        }

        assertThat(foreign).isNotEmpty().allMatch(name -> credited.stream().anyMatch(name::startsWith));
    }

    private static List<String> foreignClasses(Path file) throws IOException {
        try (JarFile jar = new JarFile(file.toFile())) {
            return jar.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(".class") && !name.startsWith("org/rbfkit/"))
                    .map(name -> name.replace('/', '.'))
                    .toList();
        }
    }

    private static List<String> complete(String... words) throws Exception {
        String script = "source completion/rbfkit.bash; COMP_WORDS=(bin/rbfkit " + String.join(" ", words)
                + "); COMP_CWORD=" + words.length + "; _rbfkit; printf '%s\\n' \"${COMPREPLY[@]}\"";
        return Command.in(home)
                .program(Path.of("bash"))
                .run("-c", script)
                .ok()
                .out()
                .lines()
                .toList();
    }

    private static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            return files.sorted().toList();
        }
    }
}
