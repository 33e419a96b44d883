package org.rbfkit.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.rbfkit.api.Rbf;

/** {@code rbfkit predict} on a long file against a script that writes the same four columns from the same model file. */
final class PredictAgainstPandas implements Comparison {
    private static final int ROWS = 1_000_000;
    private static final int RUNS = 3;

    @Override
    public String name() {
        return "predict";
    }

    @Override
    public List<Ratio> measure() throws Exception {
        Path model = savedModel();
        Path data = DataFiles.csv("million.csv", Networks.rows(ROWS));
        double[] seconds = Processes.medians(
                RUNS,
                Processes.rbfkit("predict", model, data),
                Python.script("predict.py", model.toString(), data.toString()));
        requireSameOutputs();
        return List.of(new Ratio(
                "rbfkit predict on 1000000 rows", "pandas read_csv + NumPy + to_csv", seconds[0], seconds[1], 3, ""));
    }

    static Path savedModel() throws IOException {
        Path file = Processes.file("model.json");
        Rbf.create().save(Networks.model(56), file);
        return file;
    }

    private static void requireSameOutputs() throws IOException {
        try (BufferedReader ours = Files.newBufferedReader(Processes.file(Processes.output(0)));
                BufferedReader theirs = Files.newBufferedReader(Processes.file(Processes.output(1)))) {
            for (int line = 0; line <= ROWS; line++) {
                String[] our = Objects.requireNonNull(ours.readLine()).split(",", -1);
                String[] their = Objects.requireNonNull(theirs.readLine()).split(",", -1);
                for (int cell = 0; cell < their.length; cell++) {
                    if (!our[cell].equals(their[cell])) {
                        Agreement.require("a cell", Double.parseDouble(our[cell]), Double.parseDouble(their[cell]));
                    }
                }
            }
        }
    }
}
