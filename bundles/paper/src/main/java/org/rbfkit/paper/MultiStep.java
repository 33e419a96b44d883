package org.rbfkit.paper;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import org.rbfkit.datasets.examples.Generators;
import org.rbfkit.datasets.examples.Records;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.paper.Chart.Curve;
import org.rbfkit.paper.Result.Claim;

/** The 1995 paper's two time series, in which a one-step predictor is fed its own predictions: figures 5 to 10. */
final class MultiStep {
    private static final int CENTRES = 25;
    private static final int STEPS = 12;
    private static final int SAMPLES = 1000;
    private static final double NOISE_SHARE = 1e-4;
    private static final Lags MACKEY_GLASS_LAGS = new Lags(6, 6, 4);
    private static final Lags SUNSPOT_LAGS = new Lags(1, 1, 8);
    private static final int FIRST_TRAINING_YEAR = 1761;
    private static final int LAST_YEAR = 1979;
    private static final String PLOTS_NOTE =
            "The paper gives these results only as plots, and does not name its lags. ";

    private MultiStep() {}

    /** A network, and the rows of one series that it is tested on. */
    private record Forecaster(Bench bench, Lags lags, Network network, Samples test) {
        /** The predictions this many steps ahead, of the last test rows that have a past so long. */
        double[] ahead(int steps) {
            double[] predictions = new double[test.rows() - (steps - 1) * lags.spacing()];
            Arrays.setAll(predictions, origin -> {
                double[] x = test.input(origin).clone();
                for (int step = 0; step < steps; step++) {
                    double next = bench.predict(network, x);
                    System.arraycopy(x, 0, x, 1, x.length - 1);
                    x[0] = next;
                }
                return x[0];
            });
            return predictions;
        }

        double normalisedError(int steps) {
            double[] predictions = ahead(steps);
            double squares = 0;
            for (int i = 0; i < predictions.length; i++) {
                double error = predictions[i] - test.target(0)[test.rows() - predictions.length + i];
                squares += error * error;
            }
            return Math.sqrt(squares / predictions.length)
                    / test.targetStatistics().deviation(0);
        }
    }

    static Result mackeyGlass(Bench bench) {
        List<Runs<Forecaster>> all = fit(bench, MACKEY_GLASS_LAGS, seed -> {
            double[] clean = Generators.mackeyGlass(SAMPLES, seed);
            double deviation = Bench.curve(clean, clean).targetStatistics().deviation(0);
            double[] series = Generators.withNoise(clean, NOISE_SHARE * deviation * deviation, seed);
            return split(
                    MACKEY_GLASS_LAGS,
                    Arrays.copyOf(series, SAMPLES / 2),
                    Arrays.copyOfRange(series, SAMPLES / 2, SAMPLES));
        });
        return result(all, "Figure 5", List.of(), "Ours are four values, 6 samples apart, so a step is 6 samples.");
    }

    static Result sunspots(Bench bench) {
        double[] series = Arrays.copyOf(Records.sunspots(), LAST_YEAR + 1 - Records.FIRST_SUNSPOT_YEAR);
        int cut = FIRST_TRAINING_YEAR - Records.FIRST_SUNSPOT_YEAR;
        double[] test = Arrays.copyOf(series, cut);
        List<Runs<Forecaster>> all = fit(
                bench, SUNSPOT_LAGS, seed -> split(SUNSPOT_LAGS, Arrays.copyOfRange(series, cut, series.length), test));
        return result(
                all,
                "Figure 6",
                List.of(predictions("Figures 7 and 8", 5, test, all), predictions("Figures 9 and 10", 11, test, all)),
                "Ours are the last 8 years. A seed changes only the search.");
    }

    private static Samples.Split split(Lags lags, double[] training, double[] test) {
        return new Samples.Split(lags.rows(training), lags.rows(test));
    }

    private static List<Runs<Forecaster>> fit(Bench bench, Lags lags, LongFunction<Samples.Split> data) {
        return bench.run(bench.twoLayer(CENTRES, 0), (contender, seed) -> {
            Samples.Split rows = data.apply(seed);
            Network network = bench.fit(contender, rows.training(), rows.validation(), seed);
            return new Forecaster(bench, lags, network, rows.validation());
        });
    }

    private static Chart predictions(String figures, int steps, double[] truth, List<Runs<Forecaster>> all) {
        List<Curve> curves = new ArrayList<>(List.of(lastYears("observed", truth)));
        all.forEach(runs -> curves.add(lastYears(runs.name(), runs.first().ahead(steps))));
        return new Chart(figures + ": the first seed's " + steps + "-step predictions", "year", "sunspots", curves);
    }

    private static Curve lastYears(String name, double[] values) {
        return Curve.line(
                name, Bench.grid(FIRST_TRAINING_YEAR - values.length, FIRST_TRAINING_YEAR - 1, values.length), values);
    }

    private static Result result(List<Runs<Forecaster>> all, String figure, List<Chart> more, String lags) {
        double[] steps = Bench.grid(1, STEPS, STEPS);
        List<Finding> findings = new ArrayList<>();
        for (Runs<Forecaster> runs : all) {
            findings.add(runs.finding("units", run -> run.network().units()));
            for (int ahead : new int[] {1, 5, 11}) {
                findings.add(runs.finding(ahead + "-step normalised RMSE", run -> run.normalisedError(ahead)));
            }
        }
        List<Curve> curves = all.stream()
                .map(runs -> Curve.line(
                        runs.name(),
                        steps,
                        Bench.map(steps, ahead -> runs.median(run -> run.normalisedError((int) ahead)))))
                .toList();
        List<Chart> charts =
                new ArrayList<>(List.of(new Chart(figure + ": error", "steps ahead", "normalised RMSE", curves)));
        charts.addAll(more);
        List<Claim> claims = all.size() == 1
                ? List.of()
                : List.of(new Claim(
                        "Regularisation lowers the error (taken as its mean over 1 to " + STEPS + " steps)",
                        sum(curves.get(0)) < sum(curves.get(1))));
        return new Result(findings, claims, charts, List.of(), List.of(Bench.FITNESS_NOTE, PLOTS_NOTE + lags));
    }

    private static double sum(Curve curve) {
        return curve.y().stream().mapToDouble(Double::doubleValue).sum();
    }
}
