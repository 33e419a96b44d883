package org.rbfkit.rols;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.role.SelectionRule;
import org.rbfkit.model.strategy.Context;

/**
 * One run of forward selection at one lambda, in the fast form. The candidates are not made orthogonal to each new
 * basis vector {@code q}: the one product {@code Φᵀq} updates their norms and correlations. That subtraction can cancel
 * most digits of a norm, so a candidate that may be the best, for all that its norm tells, is worked out afresh.
 */
final class ForwardSelection {
    /** A candidate with less of its squared norm left lies in the span of those chosen. */
    private static final double DEPENDENT = 1e-20;

    /** A squared norm is in doubt by this share of the candidate's first length times its last computed one. */
    private static final double DOUBT = 1e-14;

    /** A gain that is known to within this share of itself is known well enough. */
    private static final double PRECISE = 1e-7;

    /** The squared norm that keeps a candidate from being chosen. */
    private static final double CLOSED = Double.POSITIVE_INFINITY;

    /** A smaller share of the targets' sum of squares is only rounding. */
    private static final double ROUNDING = 1e-28;

    private final Responses responses;
    private final RowBlock rows;
    private final SelectionRule rule;
    private final double lambda;
    private final Context context;
    private final Kernels kernels;

    private final double[] firstNorms;
    private final double[] norms;
    private final double[] doubts;
    private final double[][] correlations;
    // For each candidate, the sum of its squared correlations.
    private final double[] squares;

    private final double[][] residuals;
    private final double[][] basis;
    private final double[][] products;
    private final double[][] projections;
    private final List<Step> steps = new ArrayList<>();
    private final List<Integer> chosen = new ArrayList<>();
    // Where earlier runs went from here.
    private StepTree onward;

    ForwardSelection(
            Responses responses, RowBlock rows, SelectionRule rule, double lambda, StepTree earlier, Context context) {
        onward = earlier;
        this.responses = responses;
        this.rows = rows;
        this.rule = rule;
        this.lambda = lambda;
        this.context = context;
        kernels = context.kernels();
        int count = responses.candidates();
        firstNorms = responses.squaredNorms();
        norms = firstNorms.clone();
        doubts = new double[count];
        kernels.addScaled(DOUBT, firstNorms, doubts, count);
        correlations = new double[rows.outputs()][Kernels.padded(count)];
        squares = new double[count];
        residuals = new double[rows.outputs()][];
        Arrays.setAll(residuals, rows::copyOfTarget);
        basis = new double[Math.min(rule.maxUnits(), count) + 1][];
        products = new double[basis.length][];
        projections = new double[rows.outputs()][basis.length];
    }

    /** Selects, with the same result whatever the earlier steps; then {@link #chosen} names the columns of the fit. */
    OrthogonalFit run() {
        double roundoff = ROUNDING * unexplained();
        if (rule.bias()) {
            extendBasis(onward.to(Step.BIAS, this::stepTo));
            updateCandidates();
        }
        for (int output = 0; output < residuals.length; output++) {
            responses.multiply(residuals[output], correlations[output], 0);
        }
        double leastGain = Math.max(rule.tolerance() * unexplained(), roundoff);
        while (chosen.size() < rule.maxUnits() && chooseNext(leastGain)) {
            context.checkCancelled();
            if (chosen.size() < rule.maxUnits()) {
                updateCandidates();
            }
        }
        double[][] triangle = steps.stream().map(step -> step.coefficients).toArray(double[][]::new);
        return new OrthogonalFit(triangle, projections, unexplained(), rows.rows(), rule.bias());
    }

    List<Step> steps() {
        return steps;
    }

    List<Integer> chosen() {
        return chosen;
    }

    private boolean chooseNext(double leastGain) {
        for (int best = best(leastGain); best >= 0; best = best(leastGain)) {
            norms[best] = CLOSED;
            Step step = onward.to(best, this::stepTo);
            double length = step.coefficients[steps.size()];
            if (length * length > DEPENDENT * firstNorms[best]) {
                extendBasis(step);
                chosen.add(best);
                return true;
            }
        }
        return false;
    }

    /** The open candidate with the largest {@code (wᵀy)² / (D + λ)} above the least, or −1. */
    private int best(double leastGain) {
        Arrays.fill(squares, 0);
        for (double[] correlation : correlations) {
            kernels.addSquaredDistances(correlation, 0, 1, squares, squares.length);
        }
        double assured = assuredGain(leastGain);
        while (true) {
            int best = bestReaching(assured, leastGain);
            // The assurance fails if the candidate that gave it proves dependent, or its correlation was rounding.
            boolean held = best >= 0 && squares[best] >= assured * (norms[best] + lambda);
            double before = assured;
            assured = held ? assured : assuredGain(leastGain);
            if (!(assured < before)) {
                return best;
            }
        }
    }

    /** The best of the candidates that may reach this gain. */
    private int bestReaching(double assured, double leastGain) {
        double surely = assured;
        int best = -1;
        double bestGain = leastGain;
        for (int i = 0; i < squares.length; i++) {
            if (squares[i] >= surely * (norms[i] - doubts[i] + lambda)) {
                if (doubts[i] > PRECISE * (norms[i] + lambda)) {
                    recompute(i);
                }
                if (squares[i] > bestGain * (norms[i] + lambda)) {
                    best = i;
                    bestGain = squares[i] / (norms[i] + lambda);
                    surely = Math.max(surely, bestGain);
                }
            }
        }
        return best;
    }

    /** A little less than the gain that some candidate has beyond doubt, or else the least. */
    private double assuredGain(double leastGain) {
        double gain = leastGain;
        for (int i = 0; i < squares.length; i++) {
            double most = Math.abs(norms[i]) + doubts[i] + lambda;
            if (squares[i] > gain * most) {
                gain = squares[i] / most;
            }
        }
        return gain * (1 - PRECISE);
    }

    private void recompute(int candidate) {
        context.checkCancelled();
        double[] column = responses.column(candidate);
        double[] parts = new double[steps.size()];
        for (int k = 0; k < parts.length; k++) {
            parts[k] = -products[k][candidate];
        }
        kernels.addRows(basis, parts.length, parts, column.length, column);
        double norm = dot(column, column);
        norms[candidate] = norm <= DEPENDENT * firstNorms[candidate] ? CLOSED : norm;
        doubts[candidate] = DOUBT * Math.sqrt(firstNorms[candidate] * norm);
        squares[candidate] = 0;
        for (int output = 0; output < residuals.length; output++) {
            double correlation = dot(column, residuals[output]);
            correlations[output][candidate] = correlation;
            squares[candidate] += correlation * correlation;
        }
    }

    /** Removes the basis from a column, twice over for accuracy. Returns its coefficients, then the length left. */
    private double[] orthogonalise(double[] column) {
        int size = steps.size();
        double[] coefficients = new double[size + 1];
        double[] parts = new double[size];
        for (int pass = 0; pass < 2; pass++) {
            kernels.multiply(basis, size, column, column.length, parts);
            for (int k = 0; k < size; k++) {
                coefficients[k] += parts[k];
                parts[k] = -parts[k];
            }
            kernels.addRows(basis, size, parts, column.length, column);
        }
        coefficients[size] = Math.sqrt(dot(column, column));
        return coefficients;
    }

    private Step stepTo(int candidate) {
        int k = steps.size();
        double[] column = candidate == Step.BIAS ? rows.ones() : responses.column(candidate);
        double[] coefficients = orthogonalise(column);
        double[] q = new double[column.length];
        kernels.addScaled(1 / coefficients[k], column, q, q.length);
        return new Step(candidate, coefficients, q);
    }

    private void extendBasis(Step step) {
        int k = steps.size();
        onward = step.next;
        double[] q = step.basisVector;
        basis[k] = q;
        steps.add(step);
        for (int output = 0; output < residuals.length; output++) {
            projections[output][k] = dot(q, residuals[output]);
            kernels.addScaled(-projections[output][k], q, residuals[output], q.length);
        }
    }

    private void updateCandidates() {
        int k = steps.size() - 1;
        double[] latest = steps.get(k).products(responses);
        products[k] = latest;
        for (int i = 0; i < squares.length; i++) {
            norms[i] -= latest[i] * latest[i];
        }
        for (int output = 0; output < residuals.length; output++) {
            kernels.addScaled(-projections[output][k], latest, correlations[output], squares.length);
        }
    }

    private double unexplained() {
        return Arrays.stream(residuals).mapToDouble(r -> dot(r, r)).sum();
    }

    private double dot(double[] a, double[] b) {
        return kernels.dot(a, 0, b, 0, a.length);
    }
}
