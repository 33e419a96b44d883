package org.rbfkit.benchmarks;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** {@code rbfkit predict} on ten rows against a Felix that only starts SCR and stops, with the same collector. */
final class StartAgainstFelix implements Comparison {
    private static final int RUNS = 11;

    @Override
    public String name() {
        return "start";
    }

    @Override
    public List<Ratio> measure() throws Exception {
        Path model = PredictAgainstPandas.savedModel();
        Path data = DataFiles.csv("ten.csv", Networks.rows(10));
        ProcessBuilder unarchived = Processes.rbfkit("predict", model, data);
        unarchived.environment().merge("RBFKIT_JAVA_OPTS", " -XX:SharedArchiveFile=", String::concat);
        Path archive = Processes.file("felix.jsa");
        Processes.seconds(emptyFelix("-XX:ArchiveClassesAtExit=" + archive), "archiving.txt");
        double[] seconds = Processes.medians(
                RUNS,
                Processes.rbfkit("predict", model, data),
                emptyFelix("-Xshare:auto"),
                unarchived,
                emptyFelix("-XX:SharedArchiveFile=" + archive));
        Agreement.require(
                "the lines",
                Files.readAllLines(Processes.file(Processes.output(0))).size(),
                11);
        String remark = String.format(
                Locale.ROOT, "ours without its class archive %.3g s; the peer with one %.3g s", seconds[2], seconds[3]);
        return List.of(
                new Ratio("rbfkit predict on 10 rows", "an empty Felix with SCR", seconds[0], seconds[1], 0.5, remark));
    }

    private static ProcessBuilder emptyFelix(String option) {
        return new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                option,
                "-cp",
                "launcher/target/rbfkit/lib/org.apache.felix.framework.jar"
                        + File.pathSeparator
                        + "benchmarks/target/rbfkit-benchmarks.jar",
                InFelix.class.getName());
    }
}
