package org.rbfkit.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.rbfkit.datasets.examples.Generators;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.paper.Result.Claim;

/** The second experiment of the 1992 paper: figure 5. */
final class OnlineMackeyGlass {
    private static final Map<String, String> SETTINGS = Map.of(
            "epsilon-max", "0.7",
            "epsilon-min", "0.07",
            "gamma", "0.999",
            "error-min", "0.05",
            "kappa", "0.87",
            "eta", "0.02",
            "p0", "1",
            "r", "1",
            "q0", "0.0002");
    private static final Lags LAGS = new Lags(50, 6, 4);
    private static final int TRAINING = 5000;
    private static final int TEST = 1000;
    private static final int STRIDE = 50;
    private static final double WPE_MEMORY = 0.95;

    private OnlineMackeyGlass() {}

    /** How a learner stands after some rows. */
    private record Standing(int units, double nrmse, double wpe) {}

    static Result run(Bench bench) {
        List<Runs<List<Standing>>> all =
                bench.run(bench.sequential(SETTINGS), (contender, seed) -> learn(bench, contender, seed));
        return new Result(
                all.stream().flatMap(runs -> findings(runs).stream()).toList(),
                bench.comparesAll() ? claims(all.get(1), all.get(2)) : List.of(),
                List.of(
                        chart("Figure 5: growth", "units", all, Standing::units),
                        chart("Figure 5: prediction error", "WPE", all, Standing::wpe)
                                .withLogY(),
                        chart("Figure 5: test error", "normalised RMSE", all, Standing::nrmse)
                                .withLogY()),
                List.of(),
                List.of(
                        "Each prediction is scored, and its row learned, only when the true value arrives 50 steps later.",
                        "WPE is the square root of equation 54, as the size of the published figures implies."));
    }

    private static List<Standing> learn(Bench bench, Contender contender, long seed) {
        Samples rows = LAGS.rows(Generators.mackeyGlass(LAGS.reach() + TRAINING + TEST, seed));
        Samples test = rows.slice(TRAINING, rows.rows());
        double deviation = rows.targetStatistics().deviation(0);
        Learner learner = bench.start(contender, LAGS.count(), seed);
        double[] predictions = new double[TRAINING + LAGS.ahead()];
        double wpe = 0;
        List<Standing> standings = new ArrayList<>();
        for (int n = 0; n < TRAINING; n++) {
            if (n >= LAGS.ahead()) {
                double error = rows.target(0)[n] - predictions[n];
                wpe = WPE_MEMORY * wpe + (1 - WPE_MEMORY) * error * error;
            }
            learner.learn(rows.input(n), rows.targets(n));
            Network network = learner.network();
            predictions[n + LAGS.ahead()] = bench.predict(network, rows.input(n + LAGS.ahead()));
            if (n >= LAGS.ahead() && (n + 1) % STRIDE == 0) {
                standings.add(new Standing(network.units(), bench.rmse(network, test) / deviation, Math.sqrt(wpe)));
            }
        }
        return standings;
    }

    private static List<Finding> findings(Runs<List<Standing>> runs) {
        Finding units = runs.finding("units", atEnd(Standing::units));
        Finding nrmse = runs.finding("normalised RMSE", atEnd(Standing::nrmse));
        Finding wpe = runs.finding("WPE", atEnd(Standing::wpe));
        return switch (runs.name()) {
            case Bench.RAN_NO -> List.of(units, nrmse, wpe);
            case Bench.RAN_LMS -> List.of(units, nrmse.beside(0.063), wpe.beside(0.035));
            default -> List.of(units.beside(56), nrmse.beside(0.056), wpe.beside(0.024));
        };
    }

    private static List<Claim> claims(Runs<List<Standing>> lms, Runs<List<Standing>> ekf) {
        List<ToDoubleFunction<Standing>> measures = List.of(Standing::units, Standing::nrmse, Standing::wpe);
        return List.of(new Claim(
                "RAN-EKF ends with fewer units, a lower RMSE and a lower WPE than RAN",
                measures.stream().allMatch(measure -> ekf.median(atEnd(measure)) < lms.median(atEnd(measure)))));
    }

    private static ToDoubleFunction<List<Standing>> atEnd(ToDoubleFunction<Standing> measure) {
        return standings -> measure.applyAsDouble(standings.get(standings.size() - 1));
    }

    private static Chart chart(
            String title, String label, List<Runs<List<Standing>>> all, ToDoubleFunction<Standing> measure) {
        double[] rows = Bench.grid(2 * STRIDE, TRAINING, TRAINING / STRIDE - 1);
        return new Chart(
                title,
                "rows",
                label,
                Runs.curves(
                        all,
                        rows,
                        standings -> standings.stream().mapToDouble(measure).toArray()));
    }
}
