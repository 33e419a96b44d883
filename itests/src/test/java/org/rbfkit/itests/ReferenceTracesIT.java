package org.rbfkit.itests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The five traces of an independent implementation, through the command line, on both kernel sets. */
class ReferenceTracesIT {
    private static final Path REFERENCE = Project.ROOT.resolve("testdata/reference");
    private static final Path TRAIN = REFERENCE.resolve("mackey-glass-train.csv");
    private static final String GROWTH =
            "epsilon-max=0.7 epsilon-min=0.07 gamma=0.999 error-min=0.05 kappa=0.87 max-units=100 ";
    private static final double TOLERANCE = 1e-7;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "simd, ran-no, ''",
        "simd, ran-lms, eta=0.02",
        "simd, ran-ekf, p0=1 r=1 q0=0.0002",
        "portable, ran-no, ''",
        "portable, ran-lms, eta=0.02",
        "portable, ran-ekf, p0=1 r=1 q0=0.0002"
    })
    void streamGivesTheRanTrace(String kernels, String strategy, String settings) throws Exception {
        String out = run(kernels, GROWTH + settings, "stream", TRAIN, "--strategy", strategy);
        // The first row has no prediction.
        assertArrayEquals(
                column(reference("ran-predictions.csv"), strategy, 1), column(out, "prediction", 1), TOLERANCE);
    }

    @ParameterizedTest
    @CsvSource({"simd, ols, ''", "simd, rols, lambda=0.01", "portable, ols, ''", "portable, rols, lambda=0.01"})
    void fitAndPredictGiveTheRolsTrace(String kernels, String strategy, String settings) throws Exception {
        Files.write(folder.resolve("train.csv"), Files.readAllLines(TRAIN).subList(0, 501));
        String all = "rho=0.1 max-units=25 tolerance=0 " + settings;
        run(kernels, all, "fit", "train.csv", "--strategy", strategy, "-o", "model.json");
        String out = run(kernels, "", "predict", "model.json", REFERENCE.resolve("mackey-glass-test.csv"));
        assertArrayEquals(
                column(reference("rols-predictions.csv"), strategy, 0), column(out, "prediction", 0), TOLERANCE);
    }

    private String run(String kernels, String settings, Object... words) throws Exception {
        List<Object> arguments = new ArrayList<>(List.of(words));
        if (!settings.isEmpty()) {
            for (String setting :
                    ("scaling=none bias=false " + settings).strip().split(" ", -1)) {
                arguments.addAll(List.of("--set", setting));
            }
        }
        return Command.in(folder)
                .env("RBFKIT_KERNELS", kernels)
                .run(arguments.toArray())
                .ok()
                .out();
    }

    private static String reference(String name) throws IOException {
        return Files.readString(REFERENCE.resolve(name));
    }

    private static double[] column(String csv, String name, int firstRow) {
        List<List<String>> rows =
                csv.lines().map(line -> List.of(line.split(",", -1))).toList();
        int column = rows.get(0).indexOf(name);
        return rows.stream()
                .skip(1L + firstRow)
                .mapToDouble(row -> Double.parseDouble(row.get(column)))
                .toArray();
    }
}
