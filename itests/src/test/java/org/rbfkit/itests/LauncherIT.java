package org.rbfkit.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherIT {
    @TempDir
    Path folder;

    @Test
    void vectorKernelsAreTheDefaultAndTheJvmSaysNothingOfThem() throws Exception {
        Command.Result result = Command.in(folder).run("strategies").ok();

        assertThat(result.out()).containsIgnoringCase("simd").doesNotContain("portable");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void portableKernelsRunOnRequest() throws Exception {
        Command portable = Command.in(folder).env("RBFKIT_KERNELS", "portable");

        assertThat(portable.run("strategies").ok().out()).contains("portable", "ran-ekf");
    }

    @Test
    @Tag("slow")
    void aSmallJvmWithoutTheVectorModuleRunsOnPortableKernels() throws Exception {
        Command.in(folder)
                .program(Project.JAVA.resolveSibling("jlink"))
                .run("--add-modules", "java.xml,java.logging", "--output", "jvm")
                .ok();
        Command small = Command.in(folder).env("JAVA_HOME", folder + "/jvm");

        assertThat(small.run("strategies").ok().out()).contains("portable", "ran-ekf");
        assertThat(small.run("fit", "example:hermite").ok().out()).contains("RMSE");
        assertThat(small.env("RBFKIT_KERNELS", "simd").run("strategies").exit()).isEqualTo(1);
    }

    @Test
    void unknownKernelsAreRefused() throws Exception {
        Command.Result result = Command.in(folder).env("RBFKIT_KERNELS", "gpu").run("strategies");

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("RBFKIT_KERNELS", "gpu", "portable");
    }

    @Test
    void jvmOptionsArriveAndMayChooseTheCollector() throws Exception {
        Command.Result result = Command.in(folder)
                .env("RBFKIT_JAVA_OPTS", "-Xmx128m -XX:+UseG1GC -XX:+PrintCommandLineFlags")
                .run("strategies")
                .ok();

        assertThat(result.err()).contains("MaxHeapSize=134217728", "UseG1GC");
    }

    @Test
    void aFolderOfBundlesAddsAStrategy() throws Exception {
        Path own = Files.createDirectory(folder.resolve("my 100% +bundles"));
        Files.copy(Project.EXAMPLE_STRATEGY, own.resolve("huber.jar"));

        Command.in(folder)
                .run("fit", "example:hermite", "--bundles", own.getFileName(), "--strategy", "ran-huber", "-o", "m")
                .ok();

        assertThat(Command.in(folder).run("inspect", "m").ok().out()).contains("ran-huber");
    }

    @Test
    void aBundleThatCannotRunIsNamed() throws Exception {
        Path own = Files.createDirectory(folder.resolve("own"));
        assertRefused("own", "holds no jar");
        assertRefused("absent", "absent is not a readable folder");

        Files.writeString(own.resolve("a.jar"), "text");
        assertRefused("own", "a.jar");

        writeJar(own.resolve("a.jar"), "Created-By", "javac");
        assertRefused("own", "a.jar is not an OSGi bundle");

        writeJar(own.resolve("a.jar"), "Bundle-SymbolicName", "needy", "Import-Package", "com.example.absent");
        assertRefused("own", "com.example.absent");
    }

    @Test
    void runsAtOnceAgreeAndLeaveNothingBehind() throws Exception {
        Callable<String> run = () -> Command.in(folder)
                .env("TMPDIR", folder.toString())
                .run("stream", "example:hermite", "--strategy", "ran-ekf")
                .ok()
                .out();
        ExecutorService pool = Executors.newCachedThreadPool();
        try {
            String alone = run.call();
            for (Future<String> together : pool.invokeAll(Collections.nCopies(3, run))) {
                assertThat(together.get()).isEqualTo(alone).startsWith("prediction");
            }
        } finally {
            pool.shutdown();
        }
        assertThat(folder).isEmptyDirectory();
    }

    private void assertRefused(String bundles, String message) throws Exception {
        Command.Result result = Command.in(folder).run("--bundles=" + bundles, "strategies");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(message).hasLineCount(1);
    }

    private static void writeJar(Path file, String... headers) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        for (int i = 0; i < headers.length; i += 2) {
            manifest.getMainAttributes().putValue(headers[i], headers[i + 1]);
        }
        new JarOutputStream(Files.newOutputStream(file), manifest).close();
    }
}
