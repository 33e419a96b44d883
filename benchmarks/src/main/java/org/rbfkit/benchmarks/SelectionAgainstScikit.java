package org.rbfkit.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.Trainer;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;

/**
 * The kernel matrix and {@code ols} against scikit-learn's matching pursuit. The two choose by different rules, so the
 * check is that NumPy's least squares on our centres has our error.
 */
final class SelectionAgainstScikit implements Comparison {
    private static final Map<Integer, Integer> UNITS_BY_ROWS = new TreeMap<>(Map.of(500, 25, 2000, 50, 5000, 100));

    @Override
    public String name() {
        return "selection";
    }

    @Override
    public List<Ratio> measure() throws Exception {
        List<Ratio> ratios = new ArrayList<>();
        for (int count : UNITS_BY_ROWS.keySet()) {
            ratios.add(measure(count));
        }
        return ratios;
    }

    private static Ratio measure(int count) throws Exception {
        Selection selection = new Selection(count);
        Samples rows = selection.rows;
        Network network = selection.trainer.fit(rows);
        double error =
                rows.errors(network, selection.trainer.context().kernels()).get(0);
        double[][] centres = IntStream.range(0, network.units())
                .mapToObj(unit -> Networks.centre(network, unit))
                .toArray(double[][]::new);
        double[] peer = Python.numbers(
                "selection", flat(Networks.inputs(rows)), rows.target(0), flat(centres), new double[] {Networks.RHO});
        Agreement.require("the number of units", network.units(), peer[1]);
        Agreement.require("the error of our centres", error, peer[3]);
        double ours = Jmh.seconds(Selection.class, count);
        return new Ratio(
                "selecting " + network.units() + " units from " + count + " rows",
                "sklearn rbf_kernel + orthogonal_mp",
                ours,
                peer[0],
                2,
                String.format(Locale.ROOT, "RMSE %.2f against %.2f; ", error, peer[2])
                        + Bandwidth.remark(count, network.units(), ours));
    }

    private static double[] flat(double[][] rows) {
        return Arrays.stream(rows).flatMapToDouble(Arrays::stream).toArray();
    }

    static final class Selection implements DoubleSupplier {
        private final Samples rows;
        private final Trainer trainer;

        Selection(int count) {
            rows = Networks.rows(count);
            trainer = Rbf.create()
                    .trainer(Networks.selecting("ols", UNITS_BY_ROWS.getOrDefault(count, count))
                            .with("sample", count));
        }

        @Override
        public double getAsDouble() {
            return trainer.fit(rows).units();
        }
    }
}
