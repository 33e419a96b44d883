package org.rbfkit.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The Python of the native peers, which {@code benchmarks/run} provides. */
final class Python {
    private Python() {}

    /** A process for a script in {@code benchmarks/python}, with BLAS free to pick its best kernel for the processor. */
    static ProcessBuilder script(String name, String... arguments) {
        List<String> command = new ArrayList<>(
                List.of(System.getProperty("rbfkit.python", "python3"), "-B", "benchmarks/python/" + name));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().keySet().removeAll(List.of("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"));
        return builder;
    }

    /** What a function of {@code peers.py} makes of these arrays, as text. */
    static String text(String function, double[]... arrays) throws IOException, InterruptedException {
        Process process = script("peers.py", function).start();
        try (Writer input = process.outputWriter(StandardCharsets.UTF_8)) {
            input.write(Arrays.deepToString(arrays));
        }
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException("peers.py failed in " + function + ".");
        }
        return output.strip();
    }

    /** The same as numbers. */
    static double[] numbers(String function, double[]... arrays) throws IOException, InterruptedException {
        return Arrays.stream(text(function, arrays).split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
