package org.rbfkit.rols;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.role.SelectionRule;
import org.rbfkit.model.strategy.Context;

/**
 * One run of forward selection at one lambda, in the fast form. The candidates are not made orthogonal to each new
 * basis vector {@code q}: the one product {@code Φᵀq} updates their norms and correlations. Where that subtraction has
 * cancelled most digits, the candidate is made orthogonal after all, in a private copy.
 */
final class ForwardSelection {
    /** A candidate with less of its squared norm left lies in the span of those chosen. */
    private static final double DEPENDENT = 1e-20;

    /** A squared norm that has fallen by this factor since it was computed has about seven good digits. */
    private static final double STALE = 1e-8;

    /** A smaller share of the targets' sum of squares is only rounding. */
    private static final double ROUNDING = 1e-28;

    private final Responses responses;
    private final RowBlock rows;
    private final SelectionRule rule;
    private final double lambda;
    private final Context context;
    private final Kernels kernels;

    private final double[] firstNorms;
    private final double[] computedNorms;
    private final double[] norms;
    private final double[][] correlations;
    private final double[] @Nullable [] copies;
    private final boolean[] closed;
    private final double[] products;

    private final double[][] residuals;
    private final double[][] basis;
    private final double[][] projections;
    private final List<Step> steps = new ArrayList<>();
    private final List<Integer> chosen = new ArrayList<>();
    // The steps of an earlier run, for as long as this one chooses alike.
    private List<Step> earlier = List.of();

    ForwardSelection(Responses responses, RowBlock rows, SelectionRule rule, double lambda, Context context) {
        this.responses = responses;
        this.rows = rows;
        this.rule = rule;
        this.lambda = lambda;
        this.context = context;
        kernels = context.kernels();
        int count = responses.candidates();
        firstNorms = responses.squaredNorms();
        computedNorms = firstNorms.clone();
        norms = firstNorms.clone();
        correlations = new double[rows.outputs()][Kernels.padded(count)];
        copies = new double[count][];
        closed = new boolean[count];
        products = new double[Kernels.padded(count)];
        residuals = new double[rows.outputs()][];
        Arrays.setAll(residuals, rows::copyOfTarget);
        basis = new double[Math.min(rule.maxUnits(), count) + 1][];
        projections = new double[rows.outputs()][basis.length];
    }

    /** Selects, with the same result whatever the earlier steps; then {@link #chosen} names the columns of the fit. */
    OrthogonalFit run(List<Step> earlierSteps) {
        earlier = earlierSteps;
        double roundoff = ROUNDING * unexplained();
        if (rule.bias()) {
            extendBasis(stepTo(Step.BIAS));
            updateCandidates();
        }
        for (int output = 0; output < residuals.length; output++) {
            responses.multiply(residuals[output], correlations[output]);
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
            closed[best] = true;
            Step step = stepTo(best);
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
        int best = -1;
        double bestGain = leastGain;
        for (int i = 0; i < closed.length; i++) {
            if (!closed[i] && norms[i] + lambda <= STALE * computedNorms[i]) {
                recompute(i);
            }
            double squares = 0;
            for (double[] correlation : correlations) {
                squares += correlation[i] * correlation[i];
            }
            if (!closed[i] && squares > bestGain * (norms[i] + lambda)) {
                best = i;
                bestGain = squares / (norms[i] + lambda);
            }
        }
        return best;
    }

    private void recompute(int candidate) {
        context.checkCancelled();
        double[] copy = copies[candidate];
        double[] column = copy == null ? responses.column(candidate) : copy;
        orthogonalise(column);
        norms[candidate] = dot(column, column);
        computedNorms[candidate] = norms[candidate];
        for (int output = 0; output < residuals.length; output++) {
            correlations[output][candidate] = dot(column, residuals[output]);
        }
        closed[candidate] = norms[candidate] <= DEPENDENT * firstNorms[candidate];
        copies[candidate] = column;
    }

    /** Removes the basis from a column, twice over for accuracy. Returns its coefficients, then the length left. */
    private double[] orthogonalise(double[] column) {
        int size = steps.size();
        double[] coefficients = new double[size + 1];
        double[] parts = new double[size];
        for (int pass = 0; pass < 2; pass++) {
            kernels.multiply(basis, size, column, column.length, parts);
            for (int k = 0; k < size; k++) {
                kernels.addScaled(-parts[k], basis[k], column, column.length);
                coefficients[k] += parts[k];
            }
        }
        coefficients[size] = Math.sqrt(dot(column, column));
        return coefficients;
    }

    private Step stepTo(int candidate) {
        int k = steps.size();
        if (k < earlier.size() && earlier.get(k).candidate == candidate) {
            return earlier.get(k);
        }
        double[] column = candidate == Step.BIAS ? rows.ones() : responses.column(candidate);
        double[] coefficients = orthogonalise(column);
        double[] q = new double[column.length];
        kernels.addScaled(1 / coefficients[k], column, q, q.length);
        return new Step(candidate, coefficients, q);
    }

    private void extendBasis(Step step) {
        int k = steps.size();
        if (k < earlier.size() && earlier.get(k).candidate != step.candidate) {
            earlier = List.of();
        }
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
        System.arraycopy(steps.get(k).products(responses), 0, products, 0, products.length);
        for (int i = 0; i < closed.length; i++) {
            double[] copy = copies[i];
            if (copy != null && !closed[i]) {
                products[i] = dot(copy, basis[k]);
            }
            norms[i] -= products[i] * products[i];
        }
        for (int output = 0; output < residuals.length; output++) {
            kernels.addScaled(-projections[output][k], products, correlations[output], closed.length);
        }
    }

    private double unexplained() {
        return Arrays.stream(residuals).mapToDouble(r -> dot(r, r)).sum();
    }

    private double dot(double[] a, double[] b) {
        return kernels.dot(a, 0, b, 0, a.length);
    }
}
