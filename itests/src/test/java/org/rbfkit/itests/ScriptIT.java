package org.rbfkit.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The {@code rbfkit} script, in a copy of the project that has never been built. */
@Tag("slow")
class ScriptIT {
    @TempDir
    Path folder;

    @Test
    void buildsOnceAndAgainAfterAChange() throws Exception {
        Path checkout = Project.copyTo(folder.resolve("a checkout"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("a checkout/rbfkit"));
        Files.writeString(folder.resolve("rows.csv"), "x,y\n1,2\n2,4\n3,6\n");
        Command command = Command.in(folder).program(link);
        Callable<Command.Result> stream = () -> command.run("stream", "rows.csv");

        int builds = 0;
        for (Future<Command.Result> first : threeAtOnce(stream)) {
            assertThat(first.get().ok().out()).startsWith("prediction").hasLineCount(4);
            builds += first.get().err().contains("Building") ? 1 : 0;
        }
        assertThat(builds).isOne();
        assertThat(stream.call().ok().err()).doesNotContain("Building");

        Path source = checkout.resolve("launcher/src/main/java/org/rbfkit/launcher/Invocation.java");
        rewriteKeepingItsTime(source, "needs a folder", "wants a folder");
        assertThat(command.run("--bundles").err()).contains("Building", "wants a folder");

        rewriteKeepingItsTime(source, "record Invocation", "rekord Invocation");
        Command.Result broken = stream.call();
        assertThat(broken.exit()).isEqualTo(1);
        assertThat(broken.out()).isEmpty();
        assertThat(broken.err()).contains("Invocation.java", "The build failed");
    }

    private static <T> List<Future<T>> threeAtOnce(Callable<T> task) throws InterruptedException {
        ExecutorService pool = Executors.newCachedThreadPool();
        try {
            return pool.invokeAll(Collections.nCopies(3, task));
        } finally {
            pool.shutdown();
        }
    }

    private static void rewriteKeepingItsTime(Path file, String before, String after) throws IOException {
        FileTime time = Files.getLastModifiedTime(file);
        Files.writeString(file, Files.readString(file).replace(before, after));
        Files.setLastModifiedTime(file, time);
    }
}
