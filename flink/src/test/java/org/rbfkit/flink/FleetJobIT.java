package org.rbfkit.flink;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The job jar, as a user runs it on one machine. */
@Tag("slow")
class FleetJobIT {
    @TempDir
    Path folder;

    @Test
    void writesWhatTheCommandLinePrints() throws IOException, InterruptedException {
        Path rows = Pumps.write(folder.resolve("pumps.csv"), Pumps.ROWS);
        Path log = folder.resolve("log");
        Process job = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--add-modules=jdk.incubator.vector",
                        "-jar",
                        Path.of("target", "rbfkit-flink-job.jar")
                                .toAbsolutePath()
                                .toString(),
                        "pumps.csv",
                        "out",
                        "--key=pump",
                        "--flink=parallelism.default=2",
                        "--flink=pipeline.generic-types=false")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        int exit = job.waitFor();
        assertThat(exit).as(Files.readString(log)).isZero();

        Map<Integer, String> byLine = new TreeMap<>();
        for (String line : linesOf("answers-")) {
            int cut = line.lastIndexOf(',');
            if (!line.equals("prediction,lower,upper,status,time,key,line")) {
                assertThat(byLine.put(Integer.valueOf(line.substring(cut + 1)), line.substring(0, cut)))
                        .isNull();
            }
        }
        assertThat(byLine.values()).containsExactlyElementsOf(Pumps.streamed(rows));
        assertThat(linesOf("bad-rows-")).hasSize(2).anyMatch(line -> line.contains("line 1402"));
    }

    private List<String> linesOf(String prefix) throws IOException {
        List<String> lines = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder.resolve("out"))) {
            for (Path file : files.filter(path -> path.getFileName().toString().startsWith(prefix))
                    .toList()) {
                lines.addAll(Files.readAllLines(file));
            }
        }
        return lines;
    }
}
