package org.rbfkit.benchmarks;

import java.util.stream.IntStream;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;

/** Rows of four inputs, and networks of an exact size that were fitted to them. */
final class Networks {
    static final int INPUTS = 4;
    static final double RHO = 0.1;

    private static final int FITTED_ROWS = 800;

    private Networks() {}

    static Samples rows(int count) {
        return Friedman.rows(count, INPUTS, count, 1);
    }

    static double[][] inputs(Samples rows) {
        return IntStream.range(0, rows.rows()).mapToObj(rows::input).toArray(double[][]::new);
    }

    /** The options with which a selecting strategy chooses exactly so many round units, and no bias. */
    static Options selecting(String strategy, int units) {
        return Options.DEFAULT
                .withStrategy(strategy)
                .with("rho", RHO)
                .with("max-units", units)
                .with("tolerance", 0)
                .with("bias", "false")
                .with("scaling", "none");
    }

    static Model model(int units) {
        return model(Rbf.create(), units);
    }

    static Model model(Rbf rbf, int units) {
        Samples rows = rows(FITTED_ROWS);
        Model model = rbf.fit(
                        inputs(rows), rows.target(0), selecting("rols", units).with("lambda", 0.01))
                .model();
        Agreement.require("the number of units", model.network().units(), units);
        return model;
    }

    static double[] centre(Network network, int unit) {
        return IntStream.range(0, network.inputs())
                .mapToDouble(input -> network.centre(unit, input))
                .toArray();
    }
}
