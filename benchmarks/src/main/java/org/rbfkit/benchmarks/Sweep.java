package org.rbfkit.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;

/**
 * Times every feature through the API, the command line and the shell, at three sizes and three widths, and shows how the time
 * grows over the last, tenfold step. There are no peers or targets: it is for finding what is out of line.
 */
final class Sweep {
    private static final int[] INPUTS = {1, 4, 50};
    /** A call is repeated for so long, and its best time counts. */
    private static final double REPEATED_SECONDS = 0.2;

    private static final String LINE = "%-20s %-8s %6s %-22s %9s %9s %9s %7s%n";

    /** Something to time. Its sizes are a small one, the usual one and ten times that. */
    record Feature(String name, String unit, int small, int usual, Preparation preparation) {
        List<Integer> sizes() {
            return List.of(small, usual, 10 * usual);
        }
    }

    /** Does all that is not to be timed. */
    interface Preparation {
        Work of(int size, int inputs) throws Exception;
    }

    /** The same work as a call, as a process, and as the lines of a shell script. */
    record Work(Callable<?> call, ProcessBuilder process, List<String> script) {}

    private Sweep() {}

    /** Takes the beginnings of the features' names, such as {@code fit}; with none, it times all. */
    static void run(List<String> picked) throws Exception {
        System.out.printf(LINE, "work", "through", "inputs", "sizes", "small, s", "usual, s", "10x, s", "growth");
        for (Feature feature : new Features().all()) {
            if (picked.isEmpty() || picked.stream().anyMatch(feature.name()::startsWith)) {
                for (int inputs : INPUTS) {
                    measure(feature, inputs);
                }
            }
        }
    }

    private static void measure(Feature feature, int inputs) throws Exception {
        double[] calls = new double[feature.sizes().size()];
        double[] processes = new double[calls.length];
        double[] scripts = new double[calls.length];
        for (int i = 0; i < calls.length; i++) {
            Work work = feature.preparation().of(feature.sizes().get(i), inputs);
            calls[i] = best(work.call());
            // The script goes first, as the process may change a state file.
            Path script = Files.write(Processes.file("sweep.gosh"), work.script());
            scripts[i] = Processes.seconds(Processes.rbfkit("shell", script), "sweep.txt");
            processes[i] = Processes.seconds(work.process(), "sweep.txt");
        }
        print(feature, "API", inputs, calls);
        print(feature, "command", inputs, processes);
        print(feature, "shell", inputs, scripts);
    }

    private static double best(Callable<?> call) throws Exception {
        double best = Double.POSITIVE_INFINITY;
        for (double spent = 0; spent < REPEATED_SECONDS; ) {
            double seconds = Timed.run(call).seconds();
            best = Math.min(best, seconds);
            spent += seconds;
        }
        return best;
    }

    private static void print(Feature feature, String route, int inputs, double[] seconds) {
        System.out.printf(
                LINE,
                feature.name(),
                route,
                inputs,
                feature.small() + " to " + 10 * feature.usual() + " " + feature.unit(),
                figure(seconds[0]),
                figure(seconds[1]),
                figure(seconds[2]),
                figure(seconds[2] / seconds[1]));
    }

    private static String figure(double value) {
        return String.format(Locale.ROOT, "%.3g", value);
    }
}
