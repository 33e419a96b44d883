package org.rbfkit.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.rbfkit.paper.Hermite.History;
import org.rbfkit.paper.Result.Claim;

/** The 1992 paper's first experiment with noise in the targets: figure 4. */
final class HermiteNoise {
    private static final double[] VARIANCES = {1e-4, 1e-3, 1e-2, 1e-1};

    private HermiteNoise() {}

    static Result run(Bench bench) {
        List<Contender> contenders = new ArrayList<>();
        for (Contender contender : bench.sequential(Hermite.SETTINGS)) {
            if (contender.settings().containsKey("error-min")) {
                for (String least : List.of("0.02", "0.05")) {
                    contenders.add(contender.with("error-min", least).named(contender.name() + " error-min=" + least));
                }
            } else {
                contenders.add(contender);
            }
        }
        List<Runs<History>> all = bench.run(
                contenders,
                (contender, seed) -> new History(
                        bench,
                        Chart.boxed(VARIANCES).stream()
                                .map(variance -> Hermite.learn(bench, contender, Hermite.END, variance, seed)
                                        .after(Hermite.END))
                                .toList()));
        return new Result(
                List.of(),
                bench.comparesAll() ? claims(all) : List.of(),
                List.of(
                        new Chart(
                                        "Figure 4: size",
                                        "noise variance",
                                        "units",
                                        Runs.curves(all, VARIANCES, History::units))
                                .withLogX(),
                        new Chart(
                                        "Figure 4: error",
                                        "noise variance",
                                        "RMSE",
                                        Runs.curves(all, VARIANCES, History::errors))
                                .withLogX()
                                .withLogY()),
                List.of(),
                List.of("The paper gives these results only as plots. The noise levels, and the end after "
                        + Hermite.END + " rows, are ours."));
    }

    /** The runs are RAN-NO, RAN and RAN-EKF, each with the lower and then the higher error-min. */
    private static List<Claim> claims(List<Runs<History>> all) {
        List<Integer> lowerThresholds = List.of(0, 2, 4);
        return List.of(
                new Claim("RAN-EKF is smaller than RAN at every level", ekfBeatsLms(all, History::units)),
                new Claim("RAN-EKF is more accurate than RAN at every level", ekfBeatsLms(all, History::errors)),
                new Claim(
                        "At low noise, the higher error-min gives a smaller network",
                        lowerThresholds.stream()
                                .allMatch(i -> all.get(i + 1).medians(History::units)[0]
                                        < all.get(i).medians(History::units)[0])),
                new Claim(
                        "error-min does not affect the error (taken as by less than half)",
                        lowerThresholds.stream()
                                .allMatch(i -> isBelow(all.get(i), 1.5, all.get(i + 1), History::errors)
                                        && isBelow(all.get(i + 1), 1.5, all.get(i), History::errors))));
    }

    private static boolean ekfBeatsLms(List<Runs<History>> all, Function<History, double[]> curve) {
        return isBelow(all.get(4), 1, all.get(2), curve) && isBelow(all.get(5), 1, all.get(3), curve);
    }

    private static boolean isBelow(
            Runs<History> one, double factor, Runs<History> other, Function<History, double[]> curve) {
        double[] limits = other.medians(curve);
        double[] values = one.medians(curve);
        return IntStream.range(0, values.length).allMatch(level -> values[level] < factor * limits[level]);
    }
}
