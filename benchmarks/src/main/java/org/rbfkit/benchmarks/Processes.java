package org.rbfkit.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Whole processes, timed by the clock. Their files lie in one folder. */
final class Processes {
    private Processes() {}

    static Path file(String name) throws IOException {
        return Files.createDirectories(Path.of("benchmarks/target/files")).resolve(name);
    }

    /** The distribution's {@code rbfkit} with these arguments, on this JVM. */
    static ProcessBuilder rbfkit(Object... arguments) {
        List<String> command = new ArrayList<>(List.of("sh", "launcher/target/rbfkit/bin/rbfkit"));
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return builder;
    }

    /** Runs a process, with its standard output going to the file of this name. */
    static double seconds(ProcessBuilder process, String output) throws IOException, InterruptedException {
        Path messages = file("messages.txt");
        Files.deleteIfExists(file(output));
        process.redirectOutput(file(output).toFile()).redirectError(messages.toFile());
        long start = System.nanoTime();
        if (process.start().waitFor() != 0) {
            throw new IOException(String.join(" ", process.command()) + " failed: " + Files.readString(messages));
        }
        return (double) (System.nanoTime() - start) / 1e9;
    }

    /** Each process's median time. They take turns, so that all meet the same disturbances. */
    static double[] medians(int runs, ProcessBuilder... processes) throws IOException, InterruptedException {
        double[][] seconds = new double[processes.length][runs];
        for (int run = 0; run < runs; run++) {
            for (int i = 0; i < processes.length; i++) {
                seconds[i][run] = seconds(processes[i], output(i));
            }
        }
        return Arrays.stream(seconds)
                .mapToDouble(times -> Arrays.stream(times).sorted().toArray()[runs / 2])
                .toArray();
    }

    /** The name of the file that holds the output of one of the processes of {@link #medians}. */
    static String output(int process) {
        return "output-" + process + ".csv";
    }
}
