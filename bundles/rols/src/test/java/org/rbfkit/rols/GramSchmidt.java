package org.rbfkit.rols;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.model.Samples;

/** Regularised forward selection as the paper states it: every candidate is made orthogonal at every step. */
final class GramSchmidt {
    final List<Integer> chosen = new ArrayList<>();
    final double[][] errors;
    double gamma;
    double leastNorm = Double.POSITIVE_INFINITY;
    double squaredWeights;

    GramSchmidt(Samples rows, double rho, double lambda, int units, boolean bias) {
        int count = rows.rows();
        double[][] candidates = responses(rows, rho);
        errors = IntStream.range(0, rows.outputs()).mapToObj(rows::target).toArray(double[][]::new);
        if (bias) {
            double[] ones = new double[count];
            Arrays.fill(ones, 1);
            take(ones, 0, candidates);
            squaredWeights = 0;
        }
        while (chosen.size() < units) {
            int best = IntStream.range(0, count)
                    .filter(c -> !chosen.contains(c))
                    .reduce((a, b) -> gain(candidates[b], lambda) > gain(candidates[a], lambda) ? b : a)
                    .orElseThrow();
            chosen.add(best);
            double[] w = candidates[best];
            gamma += dot(w, w) / (dot(w, w) + lambda);
            leastNorm = Math.min(leastNorm, dot(w, w));
            take(w, lambda, candidates);
        }
    }

    private static double[][] responses(Samples rows, double rho) {
        double[][] candidates = new double[rows.rows()][rows.rows()];
        for (int c = 0; c < candidates.length; c++) {
            for (int row = 0; row < candidates.length; row++) {
                double[] difference = minus(rows.input(row), 1, rows.input(c));
                candidates[c][row] = Math.exp(-dot(difference, difference) / rho);
            }
        }
        return candidates;
    }

    /** The largest share of a candidate's squared norm that lies outside the span of the chosen ones. */
    static double largestShareLeft(Samples rows, double rho, List<Integer> chosen) {
        double[][] first = responses(rows, rho);
        double[][] left = first.clone();
        for (int choice : chosen) {
            double[] w = left[choice];
            Arrays.setAll(left, c -> minus(left[c], dot(w, left[c]) / dot(w, w), w));
        }
        return IntStream.range(0, left.length)
                .mapToDouble(c -> dot(left[c], left[c]) / dot(first[c], first[c]))
                .max()
                .orElseThrow();
    }

    private double gain(double[] w, double lambda) {
        return Arrays.stream(errors).mapToDouble(e -> Math.pow(dot(w, e), 2)).sum() / (dot(w, w) + lambda);
    }

    private void take(double[] w, double lambda, double[][] candidates) {
        for (int output = 0; output < errors.length; output++) {
            double g = dot(w, errors[output]) / (dot(w, w) + lambda);
            squaredWeights += g * g;
            errors[output] = minus(errors[output], g, w);
        }
        Arrays.setAll(candidates, c -> minus(candidates[c], dot(w, candidates[c]) / dot(w, w), w));
    }

    double squaredError() {
        return Arrays.stream(errors).mapToDouble(e -> dot(e, e)).sum();
    }

    private static double[] minus(double[] a, double factor, double[] b) {
        return IntStream.range(0, a.length)
                .mapToDouble(i -> a[i] - factor * b[i])
                .toArray();
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
