package org.rbfkit.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.rbfkit.datasets.examples.Generators;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.paper.Chart.Curve;
import org.rbfkit.paper.Result.Claim;

/** The first experiment of the 1992 paper: figures 3 and 4. */
final class Hermite {
    private static final Map<String, String> SETTINGS = Map.of(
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
    private static final int END = 200;
    private static final int LATE = 1000;
    private static final int STRIDE = 5;
    private static final double[] VARIANCES = {1e-4, 1e-3, 1e-2, 1e-1};
    private static final double[] TEST_X = Bench.grid(-4, 4, 200);
    private static final Samples TEST = Bench.curve(TEST_X, Bench.map(TEST_X, Generators::hermite));

    private Hermite() {}

    /** The network after every {@link #STRIDE} rows. */
    private record History(Samples points, List<Network> networks) {
        Network after(int rows) {
            return networks.get(rows / STRIDE - 1);
        }
    }

    private static History learn(Bench bench, Contender contender, int rows, double variance, long seed) {
        double[] x = Generators.uniform(POINTS, -4, 4, seed);
        Samples points = Bench.curve(x, Generators.withNoise(Bench.map(x, Generators::hermite), variance, seed));
        Learner learner = bench.start(contender, 1, seed);
        List<Network> networks = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            learner.learn(points.input(row % POINTS), points.targets(row % POINTS));
            if ((row + 1) % STRIDE == 0) {
                networks.add(learner.network());
            }
        }
        return new History(points, networks);
    }

    static Result approximation(Bench bench) {
        List<Runs<History>> all =
                bench.run(bench.sequential(SETTINGS), (contender, seed) -> learn(bench, contender, LATE, 0, seed));
        return new Result(
                all.stream().flatMap(runs -> findings(bench, runs).stream()).toList(),
                bench.comparesAll() ? claims(bench, all.get(0), all.get(1), all.get(2)) : List.of(),
                charts(bench, all),
                List.of(),
                List.of("The paper shows one draw of the points, and its text does not say how long the run was; "
                        + END + " rows are taken as its end."));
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
        Samples points = all.get(0).first().points();
        List<Curve> fits = new ArrayList<>(List.of(
                Curve.line("truth", TEST_X, TEST.target(0)),
                Curve.points("observations", points.column(0), points.target(0))));
        for (Runs<History> runs : all) {
            Network network = runs.first().after(END);
            fits.add(Curve.line(runs.name(), TEST_X, Bench.map(TEST_X, x -> bench.predict(network, x))));
        }
        List<Runs<Sizes>> sizes = all.stream()
                .map(runs -> new Runs<>(
                        runs.contender(),
                        runs.outcomes().stream()
                                .map(history -> Sizes.of(bench, history.networks()))
                                .toList()))
                .toList();
        return List.of(
                new Chart("Figure 3: growth", "rows", "units", Runs.curves(sizes, rows, Sizes::units)),
                new Chart("Figure 3: error", "rows", "RMSE", Runs.curves(sizes, rows, Sizes::errors)),
                new Chart("Figure 3: the first seed's fit after " + END + " rows", "x", "y", fits));
    }

    /** The size and the test error of each of several networks. */
    private static final class Sizes {
        private final double[] units;
        private final double[] errors;

        private Sizes(double[] units, double[] errors) {
            this.units = units;
            this.errors = errors;
        }

        static Sizes of(Bench bench, List<Network> networks) {
            return new Sizes(
                    networks.stream().mapToDouble(Network::units).toArray(),
                    networks.stream()
                            .mapToDouble(network -> bench.rmse(network, TEST))
                            .toArray());
        }

        double[] units() {
            return units;
        }

        double[] errors() {
            return errors;
        }
    }

    static Result noiseSweep(Bench bench) {
        List<Contender> contenders = new ArrayList<>();
        for (Contender contender : bench.sequential(SETTINGS)) {
            if (contender.settings().containsKey("error-min")) {
                for (String least : List.of("0.02", "0.05")) {
                    contenders.add(contender.with("error-min", least).named(contender.name() + " error-min=" + least));
                }
            } else {
                contenders.add(contender);
            }
        }
        List<Runs<Sizes>> all = bench.run(
                contenders,
                (contender, seed) -> Sizes.of(
                        bench,
                        Chart.boxed(VARIANCES).stream()
                                .map(variance -> learn(bench, contender, END, variance, seed)
                                        .after(END))
                                .toList()));
        return new Result(
                List.of(),
                bench.comparesAll() ? noiseClaims(all) : List.of(),
                List.of(
                        new Chart("Figure 4: size", "noise variance", "units", Runs.curves(all, VARIANCES, Sizes::units)),
                        new Chart("Figure 4: error", "noise variance", "RMSE", Runs.curves(all, VARIANCES, Sizes::errors))),
                List.of(),
                List.of("The paper gives these results only as plots. The noise levels, and the end after " + END
                        + " rows, are ours."));
    }

    /** The runs are RAN-NO, RAN and RAN-EKF, each with the lower and then the higher error-min. */
    private static List<Claim> noiseClaims(List<Runs<Sizes>> all) {
        List<Integer> lowerThresholds = List.of(0, 2, 4);
        return List.of(
                new Claim("RAN-EKF is smaller than RAN at every level", ekfBeatsLms(all, Sizes::units)),
                new Claim("RAN-EKF is more accurate than RAN at every level", ekfBeatsLms(all, Sizes::errors)),
                new Claim(
                        "At low noise, the higher error-min gives a smaller network",
                        lowerThresholds.stream()
                                .allMatch(i -> all.get(i + 1).medians(Sizes::units)[0]
                                        < all.get(i).medians(Sizes::units)[0])),
                new Claim(
                        "error-min does not affect the error (taken as by less than half)",
                        lowerThresholds.stream()
                                .allMatch(i -> isBelow(all.get(i), 1.5, all.get(i + 1), Sizes::errors)
                                        && isBelow(all.get(i + 1), 1.5, all.get(i), Sizes::errors))));
    }

    private static boolean ekfBeatsLms(List<Runs<Sizes>> all, Function<Sizes, double[]> curve) {
        return isBelow(all.get(4), 1, all.get(2), curve) && isBelow(all.get(5), 1, all.get(3), curve);
    }

    private static boolean isBelow(Runs<Sizes> one, double factor, Runs<Sizes> other, Function<Sizes, double[]> curve) {
        double[] limits = other.medians(curve);
        double[] values = one.medians(curve);
        return IntStream.range(0, values.length).allMatch(level -> values[level] < factor * limits[level]);
    }
}
