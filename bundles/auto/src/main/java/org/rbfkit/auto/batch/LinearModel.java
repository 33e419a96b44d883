package org.rbfkit.auto.batch;

import java.util.Arrays;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Cholesky;
import org.rbfkit.model.strategy.Context;

/** Linear models whose penalty on the slopes is found by MacKay's evidence iteration. */
final class LinearModel {
    private static final int ROUNDS = 12;
    private static final double LEAST_PENALTY = 1e-10;
    private static final double MOST_PENALTY = 1e12;

    private final Design design;
    private final Context context;

    LinearModel(Samples samples, Context context) {
        this.design = new Design(Network.empty(samples.inputs(), samples.outputs()), samples, context);
        this.context = context;
    }

    /** With one penalty for all inputs. */
    Network ridge() {
        return fit(design.size - 1, 1);
    }

    /** With a penalty for each input. The more inputs there are, the more clearly one must matter to stay. */
    Network sparse() {
        return fit(1, 1 + StrictMath.log(design.size - 1.0));
    }

    /** A group of slopes stays only if their squares are {@code severity} times their variances. */
    private Network fit(int groupSize, double severity) {
        Cholesky cholesky = new Cholesky(design.size, context.kernels());
        double[] penalties = new double[design.size];
        Arrays.fill(penalties, 1, design.size, 1);
        double[][] solutions = design.solve(penalties, cholesky);
        for (int round = 0; round < ROUNDS; round++) {
            context.checkCancelled();
            double[] determined = cholesky.inverseDiagonal();
            Arrays.setAll(determined, i -> Math.max(0, 1 - penalties[i] * determined[i]));
            double free = Math.max(0.5, design.rows - Arrays.stream(determined).sum());
            double noise = squaredError(solutions, penalties) / free;
            for (int first = 1; first < design.size; first += groupSize) {
                double count =
                        Arrays.stream(determined, first, first + groupSize).sum();
                double squares = squares(solutions, first, first + groupSize);
                double penalty = squares > 0 && count > 0 ? severity * noise * count / squares : MOST_PENALTY;
                Arrays.fill(
                        penalties, first, first + groupSize, Math.max(LEAST_PENALTY, Math.min(MOST_PENALTY, penalty)));
            }
            solutions = design.solve(penalties, cholesky);
        }
        return design.network(solutions);
    }

    /** At the penalised optimum, {@code eᵀe = yᵀy − θᵀΦᵀy − θᵀΛθ}. */
    private double squaredError(double[][] solutions, double[] penalties) {
        double sum = design.squares;
        for (int output = 0; output < solutions.length; output++) {
            for (int i = 0; i < design.size; i++) {
                double value = solutions[output][i];
                sum -= value * (design.moments[output][i] + penalties[i] * value);
            }
        }
        return Math.max(0, sum);
    }

    private static double squares(double[][] solutions, int from, int to) {
        return Arrays.stream(solutions)
                .flatMapToDouble(solution -> Arrays.stream(solution, from, to))
                .map(value -> value * value)
                .sum();
    }
}
