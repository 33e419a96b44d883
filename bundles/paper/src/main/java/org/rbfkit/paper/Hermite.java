package org.rbfkit.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.rbfkit.datasets.examples.Generators;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.paper.Chart.Curve;
import org.rbfkit.paper.Result.Claim;

/** The first experiment of the 1992 paper: figure 3. */
final class Hermite {
    static final Map<String, String> SETTINGS = Map.of(
            "epsilon-max", "2",
            "epsilon-min", "0.2",
            "gamma", "0.977",
            "error-min", "0.02",
            "kappa", "0.87",
            "eta", "0.05",
            "p0", "1",
            "r", "1",
            "q0", "0.02");
    private static final int POINTS = 40;
    private static final int EARLY = 80;
    static final int END = 200;
    private static final int LATE = 1000;
    private static final int STRIDE = 5;
    private static final double[] TEST_X = Bench.grid(-4, 4, 200);
    private static final Samples TEST = Bench.curve(TEST_X, Bench.map(TEST_X, Generators::hermite));

    private Hermite() {}

    /** Networks that one bench tests. In a run, they are those after every {@link #STRIDE} rows. */
    record History(Bench bench, List<Network> networks) {
        Network after(int rows) {
            return networks.get(rows / STRIDE - 1);
        }

        double[] units() {
            return networks.stream().mapToDouble(Network::units).toArray();
        }

        double[] errors() {
            return networks.stream()
                    .mapToDouble(network -> bench.rmse(network, TEST))
                    .toArray();
        }
    }

    private static Samples points(double variance, long seed) {
        double[] x = Generators.uniform(POINTS, -4, 4, seed);
        return Bench.curve(x, Generators.withNoise(Bench.map(x, Generators::hermite), variance, seed));
    }

    static History learn(Bench bench, Contender contender, int rows, double variance, long seed) {
        Samples points = points(variance, seed);
        Learner learner = bench.start(contender, 1, seed);
        List<Network> networks = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            learner.learn(points.input(row % POINTS), points.targets(row % POINTS));
            if ((row + 1) % STRIDE == 0) {
                networks.add(learner.network());
            }
        }
        return new History(bench, networks);
    }

    static Result run(Bench bench) {
        List<Runs<History>> all =
                bench.run(bench.sequential(SETTINGS), (contender, seed) -> learn(bench, contender, LATE, 0, seed));
        return new Result(
                all.stream().flatMap(runs -> findings(bench, runs).stream()).toList(),
                bench.comparesAll() ? claims(bench, all.get(0), all.get(1), all.get(2)) : List.of(),
                charts(bench, all),
                List.of(),
                List.of("The paper shows one draw of the points, and its text does not say how long the run was; " + END
                        + " rows are taken as its end."));
    }

    private static List<Finding> findings(Bench bench, Runs<History> runs) {
        Finding units = units(runs, END);
        Finding error = error(bench, runs, END);
        return switch (runs.name()) {
            case Bench.RAN_NO -> List.of(units, error);
            case Bench.RAN_LMS -> List.of(units.beside(18), error.beside(0.07));
            default ->
                List.of(
                        units(runs, EARLY).beside(6),
                        error(bench, runs, EARLY).beside(0.07),
                        units,
                        error,
                        error(bench, runs, LATE));
        };
    }

    private static Finding units(Runs<History> runs, int rows) {
        return runs.finding(
                "units after " + rows + " rows", history -> history.after(rows).units());
    }

    private static Finding error(Bench bench, Runs<History> runs, int rows) {
        return runs.finding("RMSE after " + rows + " rows", history -> bench.rmse(history.after(rows), TEST));
    }

    private static List<Claim> claims(Bench bench, Runs<History> no, Runs<History> lms, Runs<History> ekf) {
        double lmsError = error(bench, lms, END).median();
        return List.of(
                new Claim(
                        "RAN-EKF ends smaller than RAN",
                        units(ekf, END).median() < units(lms, END).median()),
                new Claim(
                        "RAN-EKF ends nearly an order more accurate than RAN (taken as 5 times)",
                        5 * error(bench, ekf, END).median() <= lmsError),
                new Claim(
                        "RAN-NO is comparable to RAN (taken as within twice its error)",
                        error(bench, no, END).median() <= 2 * lmsError));
    }

    private static List<Chart> charts(Bench bench, List<Runs<History>> all) {
        double[] rows = Bench.grid(STRIDE, LATE, LATE / STRIDE);
        Samples points = points(0, bench.firstSeed());
        List<Curve> fits = new ArrayList<>(List.of(
                Curve.line("truth", TEST_X, TEST.target(0)),
                Curve.points("observations", points.column(0), points.target(0))));
        for (Runs<History> runs : all) {
            Network network = runs.first().after(END);
            fits.add(Curve.line(runs.name(), TEST_X, Bench.map(TEST_X, x -> bench.predict(network, x))));
        }
        return List.of(
                new Chart("Figure 3: growth", "rows", "units", Runs.curves(all, rows, History::units)),
                new Chart("Figure 3: error", "rows", "RMSE", Runs.curves(all, rows, History::errors)).withLogY(),
                new Chart("Figure 3: the first seed's fit after " + END + " rows", "x", "y", fits));
    }
}
