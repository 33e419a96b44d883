package org.rbfkit.paper;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.datasets.examples.Generators;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.paper.Result.Claim;
import org.rbfkit.paper.Result.Surface;

/** The first example of the 1995 paper: figures 3 and 4. */
final class Sine {
    private static final int ROWS = 1000;
    private static final double NOISE = 0.02;
    private static final double TOLERANCE = 1e-4;
    private static final int SWEEP_ROWS = 100;
    private static final double SWEEP_TOLERANCE = 1e-3;
    private static final int MAX_UNITS = 25;
    private static final double SIGNAL_POWER = 0.5;
    private static final double[] DECIBELS = {0, 5, 10, 14, 20, 30};
    private static final double[] RHOS = Bench.map(Bench.grid(-2, 0.25, 19), power -> StrictMath.pow(10, power));
    private static final double[] LAMBDAS = Bench.map(Bench.grid(-6, 0, 13), power -> StrictMath.pow(10, power));
    private static final double[] TEST_X = Bench.grid(0, 1, 200);
    private static final Samples TEST = Bench.curve(TEST_X, Bench.map(TEST_X, Generators::sine));

    private Sine() {}

    private static Samples training(int rows, double variance, long seed) {
        double[] x = Generators.uniform(rows, 0, 1, seed);
        return Bench.curve(x, Generators.withNoise(Bench.map(x, Generators::sine), variance, seed));
    }

    private static double mse(Bench bench, Network network) {
        double rmse = bench.rmse(network, TEST);
        return rmse * rmse;
    }

    static Result optimum(Bench bench) {
        List<Runs<Network>> all = bench.run(
                bench.twoLayer(MAX_UNITS, TOLERANCE),
                (contender, seed) -> bench.fit(contender, training(ROWS, NOISE, seed), TEST, seed));
        Runs<Network> main = all.get(0);
        List<Finding> findings = new ArrayList<>(List.of(
                main.finding("MSE", network -> mse(bench, network)).beside(1 / 1.5e4),
                main.finding("units", Network::units).beside(5, 7)));
        List<String> notes = List.of(
                Bench.FITNESS_NOTE,
                "The paper gives neither the number of rows nor the tolerance; ours are " + ROWS + " and 0.0001.");
        if (all.size() == 1) {
            return new Result(findings, List.of(), List.of(), List.of(), notes);
        }
        findings.add(main.finding("rho", network -> network.width(0, 0) * network.width(0, 0))
                .beside(0.27));
        findings.add(all.get(1).finding("MSE", network -> mse(bench, network)));
        Contender grid = Bench.published("rols", MAX_UNITS, TOLERANCE).named("rols, best of the grid");
        Runs<Surface> surfaces = bench.run(List.of(grid), (contender, seed) -> surface(bench, contender, seed))
                .get(0);
        findings.add(surfaces.finding("MSE", surface -> best(surface).error()).beside(1 / 1.5e4));
        findings.add(
                surfaces.finding("rho", surface -> RHOS[best(surface).rho()]).beside(0.27));
        findings.add(surfaces.finding("lambda", surface -> LAMBDAS[best(surface).lambda()])
                .beside(2.5e-3));
        Claim peaks = new Claim(
                "The fitness has several peaks",
                surfaces.median(surface -> peaks(surface).size()) > 1);
        return new Result(findings, List.of(peaks), List.of(), List.of(surfaces.first()), notes);
    }

    private static Surface surface(Bench bench, Contender rols, long seed) {
        Samples rows = training(ROWS, NOISE, seed);
        List<List<Double>> errors = Chart.boxed(RHOS).stream()
                .map(rho -> Chart.boxed(Bench.map(
                        LAMBDAS,
                        lambda -> mse(bench, bench.fit(rols.with("rho", rho).with("lambda", lambda), rows, seed)))))
                .toList();
        return new Surface("Figure 3: the first seed's MSE", Chart.boxed(RHOS), Chart.boxed(LAMBDAS), errors);
    }

    private record Cell(int rho, int lambda, double error) {
        boolean isBeside(Cell other) {
            return Math.abs(rho - other.rho) <= 1 && Math.abs(lambda - other.lambda) <= 1;
        }
    }

    /** The cells that no neighbour beats. */
    private static List<Cell> peaks(Surface surface) {
        List<Cell> cells = new ArrayList<>();
        for (int rho = 0; rho < RHOS.length; rho++) {
            for (int lambda = 0; lambda < LAMBDAS.length; lambda++) {
                cells.add(new Cell(rho, lambda, surface.errors().get(rho).get(lambda)));
            }
        }
        return cells.stream()
                .filter(cell -> cells.stream().noneMatch(other -> other.isBeside(cell) && other.error < cell.error))
                .toList();
    }

    private static Cell best(Surface surface) {
        return peaks(surface).stream()
                .min(Comparator.comparingDouble(Cell::error))
                .orElseThrow();
    }

    static Result noiseSweep(Bench bench) {
        List<Runs<double[]>> all = bench.run(
                bench.twoLayer(MAX_UNITS, SWEEP_TOLERANCE),
                (contender, seed) -> Bench.map(DECIBELS, decibels -> {
                    Samples rows = training(SWEEP_ROWS, SIGNAL_POWER / StrictMath.pow(10, decibels / 10), seed);
                    return mse(bench, bench.fit(contender, rows, TEST, seed));
                }));
        List<Claim> claims = all.size() == 1
                ? List.of()
                : List.of(new Claim(
                        "Regularisation lowers the error under heavy noise (taken as 10 dB or less)",
                        IntStream.range(0, DECIBELS.length)
                                .filter(level -> DECIBELS[level] <= 10)
                                .allMatch(level -> all.get(0).median(errors -> errors[level])
                                        < all.get(1).median(errors -> errors[level]))));
        return new Result(
                List.of(),
                claims,
                List.of(new Chart("Figure 4: error", "SNR in dB", "MSE", Runs.curves(all, DECIBELS, errors -> errors))
                        .withLogY()),
                List.of(),
                List.of(
                        Bench.FITNESS_NOTE,
                        "The paper gives these results only as a plot. The levels, the " + SWEEP_ROWS
                                + " rows and the tolerance of 0.001 are ours."));
    }
}
