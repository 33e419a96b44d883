package org.rbfkit.rols;

import java.util.List;
import java.util.OptionalDouble;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;

/**
 * Least squares after {@code Φ = Q·R}, from which the weights for any lambda follow without the rows. In the terms of
 * Chen, Chng and Alkadhimi, {@code D = Rkk²} and {@code wᵀy = Rkk·zk}, where {@code z = Qᵀy}.
 */
final class OrthogonalFit {
    static final double FIRST_LAMBDA = 1e-3;

    private static final double LEAST_LAMBDA = 1e-12;
    private static final double MOST_LAMBDA = 1e12;
    private static final int EVIDENCE_ROUNDS = 100;

    private final double[][] columns;
    private final double[][] projections;
    private final double unexplained;
    private final int rows;
    private final int firstUnit;

    /**
     * @param columns the columns of R, each down to the diagonal at least; that of the bias, if any, comes first
     * @param projections {@code z} for each output
     * @param unexplained the sum of squares that lies outside Q
     */
    OrthogonalFit(double[][] columns, double[][] projections, double unexplained, int rows, boolean bias) {
        this.columns = columns;
        this.projections = projections;
        this.unexplained = unexplained;
        this.rows = rows;
        this.firstUnit = bias ? 1 : 0;
    }

    /** The given lambda, or the fixed point of {@code λ = γ/(N − γ) · eᵀe/gᵀg} with {@code γ = Σ D/(D + λ)}. */
    double lambda(OptionalDouble given, double start) {
        if (given.isPresent() || columns.length == firstUnit) {
            return given.orElse(start);
        }
        double lambda = start;
        for (int round = 0; round < EVIDENCE_ROUNDS; round++) {
            lambda = nextLambda(lambda);
        }
        return lambda;
    }

    private double nextLambda(double lambda) {
        double gamma = 0;
        double errors = unexplained;
        double weights = 0;
        for (int k = firstUnit; k < columns.length; k++) {
            double pivot = columns[k][k];
            double share = share(k, lambda);
            gamma += share;
            for (double[] z : projections) {
                double g = pivot * z[k] / (pivot * pivot + lambda);
                double left = (1 - share) * z[k];
                weights += g * g;
                errors += left * left;
            }
        }
        double next = weights > 0 ? gamma / Math.max(rows - firstUnit - gamma, 1) * errors / weights : MOST_LAMBDA;
        return Math.max(LEAST_LAMBDA, Math.min(MOST_LAMBDA, next));
    }

    /** {@code D/(D + λ)}: how much of its unpenalised orthogonal weight a column keeps. */
    private double share(int k, double lambda) {
        double square = columns[k][k] * columns[k][k];
        return k < firstUnit || lambda == 0 ? 1 : square / (square + lambda);
    }

    Network network(List<Unit> units, int inputs, double lambda) {
        NetworkDraft draft = new NetworkDraft(inputs, projections.length);
        units.forEach(unit -> draft.addUnit(unit.centre, unit.width, new double[projections.length]));
        for (int output = 0; output < projections.length; output++) {
            double[] weights = weights(projections[output], lambda);
            draft.setBias(output, firstUnit == 1 ? weights[0] : 0);
            for (int unit = 0; unit < units.size(); unit++) {
                draft.setWeight(unit, output, weights[firstUnit + unit]);
            }
        }
        return draft.toNetwork();
    }

    /** Back-substitutes {@code R·θ = z·D/(D + λ)}. A column with no pivot gets no weight. */
    private double[] weights(double[] z, double lambda) {
        double[] weights = new double[columns.length];
        for (int k = columns.length - 1; k >= 0; k--) {
            double pivot = columns[k][k];
            weights[k] = pivot == 0 ? 0 : (weights[k] + z[k] * share(k, lambda)) / pivot;
            for (int i = 0; i < k; i++) {
                weights[i] -= columns[k][i] * weights[k];
            }
        }
        return weights;
    }
}
