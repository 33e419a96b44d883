package org.rbfkit.benchmarks;

import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;

/** Runs the comparisons, prints a table, and writes the ratios as CSV. */
public final class Benchmarks {
    private static final List<Comparison> ALL = List.of(
            new KalmanAgainstBlas(),
            new SelectionAgainstScikit(),
            new GeneticAgainstRols(),
            new ValueAgainstSmile(),
            new LiveAgainstBare(),
            new PredictAgainstPandas(),
            new StartAgainstFelix(),
            new BatchAgainstWeka(),
            new OnlineAgainstMoa(),
            new FleetOnFlink());
    private static final String LINE = "%-46s %-34s %9s %9s %7s %7s  %s%n";

    private Benchmarks() {}

    /** Takes the CSV file's path, and then the names of the comparisons to run; with none, it runs all. */
    public static void main(String[] arguments) throws Exception {
        List<String> picked = List.of(arguments).subList(1, arguments.length);
        if (picked.indexOf("sweep") == 0) {
            Sweep.run(picked.subList(1, picked.size()));
            return;
        }
        List<String> names = ALL.stream().map(Comparison::name).toList();
        if (!names.containsAll(picked)) {
            System.err.println("Usage: benchmarks/run [" + String.join(" | ", names) + "]...");
            System.exit(2);
        }
        String kernels = Rbf.create().context(Options.DEFAULT).kernels().name();
        System.out.println("Java " + Runtime.version() + ", kernels: " + kernels);
        System.out.println(Python.text("versions"));
        System.out.printf(LINE, "work", "peer", "ours, s", "peer, s", "ratio", "target", "");
        List<Ratio> ratios = new ArrayList<>();
        boolean failed = false;
        for (Comparison comparison : ALL) {
            if (picked.isEmpty() || picked.contains(comparison.name())) {
                failed |= !measure(comparison, ratios);
            }
        }
        List<String> lines = new ArrayList<>(List.of("work,peer,ratio,target"));
        ratios.forEach(
                row -> lines.add(String.join(",", row.work(), row.peer(), figure(row.ratio()), figure(row.target()))));
        Files.write(Path.of(arguments[0]), lines);
        System.exit(failed ? 1 : 0);
    }

    /** Whether the comparison could be made. If not, the others still can. */
    private static boolean measure(Comparison comparison, List<Ratio> ratios) {
        try {
            List<Ratio> measured = comparison.measure();
            measured.forEach(Benchmarks::print);
            ratios.addAll(measured);
            return true;
        } catch (Exception failure) {
            System.getLogger(Benchmarks.class.getName()).log(Level.ERROR, comparison.name() + " failed", failure);
            return false;
        }
    }

    private static void print(Ratio row) {
        System.out.printf(
                LINE,
                row.work(),
                row.peer(),
                figure(row.ourSeconds()),
                figure(row.peerSeconds()),
                figure(row.ratio()),
                figure(row.target()),
                (row.holds() ? "" : "MISSED; ") + row.remark());
    }

    private static String figure(double value) {
        return String.format(Locale.ROOT, "%.3g", value);
    }
}
