package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.api.series.Lags;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.kernels.Kernels;

/**
 * A linear model whose many slopes follow from three numbers, so that a short series can afford a long memory of its
 * level and season. It is the best predictor, from a finite past, of the process
 *
 * <pre>(1 − φB)(z − μ) = (1 − θB)(1 − ΘB^season) e</pre>
 *
 * which on differenced values includes exponential smoothing. The numbers are those of the greatest likelihood.
 */
final class FadingMemory {
    private static final int LONGEST = 220;
    private static final int SEASONS_REMEMBERED = 10;
    private static final int SHORTEST = 24;
    private static final double MOST_OF_TRACK = 0.7;
    private static final int MOST_ROWS = 800;
    private static final double LARGEST = 0.97;
    private static final double NEGLIGIBLE = 0.002;
    /** The precision of the prior that holds φ near 0, where it would otherwise cancel θ. */
    private static final double PLAIN = 4;

    private final Kernels kernels;
    private final int season;
    private final int order;
    /** Newest first, so that a value's past follows it. */
    private final double[] values;

    private double[] slopes = new double[0];

    private FadingMemory(double[] values, int season, int order, Kernels kernels) {
        this.values = values;
        this.season = season;
        this.order = order;
        this.kernels = kernels;
    }

    /** The candidates on a frame's scale, with and without drift; none for several targets or too long a season. */
    static List<Candidate> of(Frame scale, Folds folds, Kernels kernels) {
        int steps = scale.signals.track.steps();
        int season = 2 * scale.series.season() < Math.min(LONGEST, steps) ? scale.series.season() : 0;
        int spent = scale.signals.differences.stream().mapToInt(span -> span).sum();
        int order = (int) Math.min(
                Math.min(LONGEST, Math.max(SHORTEST, SEASONS_REMEMBERED * season + 1)), MOST_OF_TRACK * steps - spent);
        List<Candidate> candidates = new ArrayList<>();
        if (scale.targets > 1
                || order < Math.max(1, season)
                || scale.signals.track.measured().length < MOST_OF_TRACK * steps) {
            return candidates;
        }
        double[] column = scale.signals.patched[scale.layout.inputs()];
        double[] newestFirst = IntStream.range(0, Math.min(MOST_ROWS, steps - spent))
                .mapToDouble(i -> column[steps - 1 - i])
                .toArray();
        double drift = Arrays.stream(newestFirst).average().orElse(0);
        int differences = scale.signals.differences.size();
        for (double mean : differences == 0 ? List.of(drift) : differences == 1 ? List.of(0.0, drift) : List.of(0.0)) {
            FadingMemory memory = new FadingMemory(
                    Arrays.stream(newestFirst).map(value -> value - mean).toArray(), season, order, kernels);
            memory.fit();
            // Its errors are those of rows that it has seen, and so are raised by what its few numbers could gain.
            double optimism = 1
                    + ((season > 0 ? 3.0 : 2.0) + (mean == 0 ? 0 : 1 + scale.series.horizon() / 2.0))
                            / newestFirst.length;
            Candidate candidate = memory.candidate(scale, mean, folds, optimism);
            if (candidate.frame().rows().length > 1) {
                candidates.add(candidate);
            }
        }
        return candidates;
    }

    /** A pattern search over φ, θ and Θ. */
    private void fit() {
        double[] best = {0, 0.3, season > 0 ? 0.5 : 0};
        double least = cost(best);
        for (double stride = 0.4; stride > 0.04; stride /= 2) {
            for (int i = 0, idle = 0, count = season > 0 ? 6 : 4; idle < count; i = (i + 1) % count) {
                double[] tried = best.clone();
                tried[i / 2] = Math.max(-LARGEST, Math.min(LARGEST, best[i / 2] + (i % 2 == 0 ? stride : -stride)));
                double cost = tried[i / 2] == best[i / 2] ? least : cost(tried);
                idle = cost < least ? 0 : idle + 1;
                if (cost < least) {
                    least = cost;
                    best = tried;
                }
            }
        }
        cost(best);
    }

    /** Twice the negative log likelihood, by the Durbin-Levinson recursion, which leaves the longest predictor in {@link #slopes}. */
    private double cost(double[] numbers) {
        double[] covariances = covariances(numbers[0], numbers[1], numbers[2]);
        slopes = new double[order];
        double variance = covariances[0];
        double logVariance = StrictMath.log(variance);
        double squares = 0;
        double logs = 0;
        for (int known = 0; known < values.length; known++) {
            if (known > 0 && known <= order) {
                variance = extend(covariances, known, variance);
                logVariance = StrictMath.log(variance);
            }
            int at = values.length - 1 - known;
            double error = values[at] - kernels.dot(slopes, 0, values, at + 1, Math.min(known, order));
            squares += error * error / variance;
            logs += logVariance;
        }
        return values.length * StrictMath.log(squares + 1e-30) + logs + PLAIN * numbers[0] * numbers[0];
    }

    /** Gives the predictor its lag {@code length}, and returns the variance of its errors. */
    private double extend(double[] covariances, int length, double variance) {
        double last = covariances[length];
        for (int j = 1; j < length; j++) {
            last -= slopes[j - 1] * covariances[length - j];
        }
        last /= variance;
        for (int low = 0, high = length - 2; low <= high; low++, high--) {
            double lower = slopes[low];
            double higher = slopes[high];
            slopes[low] = lower - last * higher;
            slopes[high] = higher - last * lower;
        }
        slopes[length - 1] = last;
        return variance * (1 - last * last);
    }

    /** Those of an AR(1) process, passed through the two moving averages. */
    private double[] covariances(double phi, double theta, double seasonalTheta) {
        double[] covariances = new double[order + season + 2];
        covariances[0] = 1 / (1 - phi * phi);
        for (int lag = 1; lag < covariances.length; lag++) {
            covariances[lag] = Math.abs(covariances[lag - 1]) < 1e-30 ? 0 : phi * covariances[lag - 1];
        }
        return averaged(averaged(covariances, theta, 1), seasonalTheta, season);
    }

    private static double[] averaged(double[] covariances, double theta, int span) {
        double[] result = new double[covariances.length - span];
        Arrays.setAll(
                result,
                lag -> (1 + theta * theta) * covariances[lag]
                        - theta * (covariances[lag + span] + covariances[Math.abs(lag - span)]));
        return result;
    }

    private Candidate candidate(Frame scale, double mean, Folds folds, double optimism) {
        List<Integer> lags = IntStream.rangeClosed(1, order)
                .filter(lag -> lag == 1 || Math.abs(slopes[lag - 1]) > NEGLIGIBLE)
                .boxed()
                .toList();
        Frame frame = scale.withLags(List.of(new Lags(scale.recipe.targetNames().get(0), lags)), List.of());
        NetworkDraft draft = new NetworkDraft(lags.size(), 1);
        draft.setBias(0, mean);
        for (int j = 0; j < lags.size(); j++) {
            draft.setOrigin(j, mean);
            draft.setSlope(0, j, slopes[lags.get(j) - 1]);
        }
        Network network = draft.toNetwork();
        List<double[]> errors = IntStream.range(0, folds.count())
                .mapToObj(fold -> Arrays.stream(folds.errors(frame, network, fold))
                        .map(error -> optimism * error)
                        .toArray())
                .toList();
        return new Candidate(frame, network, errors);
    }
}
