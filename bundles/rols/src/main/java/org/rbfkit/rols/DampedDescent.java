package org.rbfkit.rols;

import java.util.Arrays;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.kernels.Cholesky;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.model.role.Penalty;
import org.rbfkit.model.role.Refiner;
import org.rbfkit.model.strategy.Context;

/** The Levenberg-Marquardt loop, with Nielsen's rule for the damping. */
final class DampedDescent implements Refiner.Descent {
    private static final int ATTEMPTS = 12;
    private static final int STEPS_PER_TUNING = 3;
    private static final double SMALL_GAIN = 1e-4;
    private static final double LEAST_NOISE = 1e-14;
    private static final double LEAST_DAMPING = 1e-12;

    private final Objective objective;
    private final Context context;
    private final NormalEquations equations;
    private final Cholesky cholesky;

    private Parameters parameters;
    private Penalty penalty;
    private double[] strengths;
    private double squaredError;
    private double damping = Double.NaN;
    private boolean linearised;

    DampedDescent(Parameters start, Penalty penalty, Objective objective, Context context) {
        this.objective = objective;
        this.context = context;
        this.equations = new NormalEquations(start.size());
        this.cholesky = new Cholesky(start.size(), context.kernels());
        this.parameters = start.copy();
        this.penalty = penalty;
        this.strengths = penalty.strengths(start);
        this.squaredError = objective.squaredError(parameters);
    }

    @Override
    public boolean step() {
        linearise();
        if (Double.isNaN(damping)) {
            damping = Math.max(squaredError, LEAST_DAMPING);
        }
        double cost = cost();
        double[] pull = new double[strengths.length];
        Arrays.setAll(pull, i -> equations.pull[i] - strengths[i] * parameters.get(i));
        double trial = damping;
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            context.checkCancelled();
            if (factor(trial) && tryStep(cholesky.solve(pull), pull, cost, trial)) {
                return true;
            }
            trial *= 2 << attempt;
        }
        return false;
    }

    private boolean tryStep(double[] step, double[] pull, double cost, double trial) {
        Parameters next = parameters.copy();
        next.add(1, step);
        double nextError = objective.squaredError(next);
        double gain = cost - nextError - penalised(next);
        if (!(gain > 0)) {
            return false;
        }
        double promised = 0;
        for (int i = 0; i < step.length; i++) {
            promised += step[i] * (pull[i] + trial * step[i]);
        }
        double quality = 2 * gain / promised - 1;
        damping = Math.max(LEAST_DAMPING, trial * Math.max(1.0 / 3, Math.min(2, 1 - quality * quality * quality)));
        parameters = next;
        squaredError = nextError;
        linearised = false;
        return true;
    }

    @Override
    public void run(int steps) {
        for (int taken = 0; taken < steps; ) {
            double before = cost();
            boolean moving = true;
            for (int i = 0; i < STEPS_PER_TUNING && taken < steps && moving; i++, taken++) {
                moving = step();
            }
            boolean settled = cost() > (1 - SMALL_GAIN) * before;
            double[] determined = determined();
            penalty = penalty.tuned(parameters, determined, noise(determined));
            strengths = penalty.strengths(parameters);
            if (settled && taken > STEPS_PER_TUNING) {
                return;
            }
        }
    }

    @Override
    public Parameters parameters() {
        return parameters.copy();
    }

    @Override
    public Penalty penalty() {
        return penalty;
    }

    @Override
    public double noise() {
        return noise(determined());
    }

    private double noise(double[] determined) {
        double free = (double) equations.errors - Arrays.stream(determined).sum();
        return Math.max(LEAST_NOISE, squaredError / Math.max(free, 1));
    }

    /** How far the data fix each parameter: the diagonal of {@code I − (JᵀJ + penalty)⁻¹·penalty}. */
    private double[] determined() {
        double added = factorHessian();
        double[] shares = cholesky.inverseDiagonal();
        Arrays.setAll(shares, i -> Math.max(0, 1 - (strengths[i] + added) * shares[i]));
        return shares;
    }

    /** Factors with no damping, or with as little as rounding demands, which it returns. */
    private double factorHessian() {
        linearise();
        for (double added = 0; Double.isFinite(added); added = Math.max(LEAST_DAMPING, 100 * added)) {
            context.checkCancelled();
            if (factor(added)) {
                return added;
            }
        }
        throw new RbfException("The network cannot be refined, as its derivatives are not finite.");
    }

    private boolean factor(double added) {
        return cholesky.factor(
                equations.curvature,
                Arrays.stream(strengths).map(s -> s + added).toArray());
    }

    private void linearise() {
        if (!linearised) {
            equations.clear();
            objective.linearise(parameters, equations);
            linearised = true;
        }
    }

    private double cost() {
        return squaredError + penalised(parameters);
    }

    private double penalised(Parameters values) {
        double sum = 0;
        for (int i = 0; i < strengths.length; i++) {
            sum += strengths[i] * values.get(i) * values.get(i);
        }
        return sum;
    }
}
