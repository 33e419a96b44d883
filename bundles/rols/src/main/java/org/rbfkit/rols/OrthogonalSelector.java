package org.rbfkit.rols;

import java.util.Arrays;
import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Statistics;
import org.rbfkit.model.role.SelectionRule;
import org.rbfkit.model.role.SubsetSelector;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Role;

/** Regularised orthogonal least squares, as a building block. */
@Component(service = {Role.class, SubsetSelector.class})
public final class OrthogonalSelector implements SubsetSelector {
    private static final int RESELECTIONS = 5;
    private static final double SETTLED = 0.1;

    @Override
    public Pool pool(Samples samples, Context context) {
        RowBlock rows = new RowBlock(samples);
        double[][] distances = new double[samples.rows()][];
        Arrays.setAll(distances, i -> {
            context.checkCancelled();
            return KernelMatrix.distances(rows, i, context.kernels());
        });
        return new Pool() {
            @Override
            public double meanSquaredDistance() {
                return OrthogonalSelector.meanSquaredDistance(samples);
            }

            @Override
            public Candidates withRho(double rho) {
                Responses responses = new KernelMatrix(samples, i -> distances[i].clone(), rho, context);
                return new Choice(responses, rows, context);
            }
        };
    }

    /** Selects among the rows at one rho, without the memory of a pool. */
    static Selection select(Samples samples, double rho, SelectionRule rule, Context context) {
        RowBlock rows = new RowBlock(samples);
        Responses responses =
                new KernelMatrix(samples, i -> KernelMatrix.distances(rows, i, context.kernels()), rho, context);
        return new Choice(responses, rows, context).select(rule);
    }

    @Override
    public Candidates candidates(Network units, Samples samples, Context context) {
        RowBlock rows = new RowBlock(samples);
        Responses responses = new UnitResponses(Unit.allOf(units), rows, context);
        return new Choice(responses, rows, context);
    }

    @Override
    public Network solve(Network network, Samples samples, SelectionRule rule, Context context) {
        List<Unit> units = Unit.allOf(network);
        OrthogonalFit fit = OnePassSolver.fit(units, samples, rule.bias(), context);
        return fit.network(units, samples.inputs(), fit.lambda(rule.lambda(), OrthogonalFit.FIRST_LAMBDA));
    }

    static double meanSquaredDistance(Samples samples) {
        Statistics inputs = samples.inputStatistics();
        double sum = 0;
        for (int j = 0; j < inputs.columns(); j++) {
            sum += 2 * inputs.deviation(j) * inputs.deviation(j);
        }
        return sum > 1e-200 ? sum : 1;
    }

    private static final class Choice implements Candidates {
        private final Responses responses;
        private final RowBlock rows;
        private final Context context;
        private final StepTree taken = new StepTree();

        Choice(Responses responses, RowBlock rows, Context context) {
            this.responses = responses;
            this.rows = rows;
            this.context = context;
        }

        /** Lambda decides which units are chosen and they decide lambda, so the evidence iteration selects again. */
        @Override
        public Selection select(SelectionRule rule) {
            double lambda = rule.lambda().orElse(OrthogonalFit.FIRST_LAMBDA);
            for (int round = 0; ; round++) {
                ForwardSelection selection = new ForwardSelection(responses, rows, rule, lambda, taken, context);
                OrthogonalFit fit = selection.run();
                // A step takes about the memory of two candidates' responses.
                taken.limit(responses.candidates() / 2, selection.steps());
                double next = fit.lambda(rule.lambda(), lambda);
                if (round == RESELECTIONS || Math.abs(next - lambda) <= SETTLED * lambda) {
                    List<Unit> units =
                            selection.chosen().stream().map(responses::unit).toList();
                    return new Selection(fit.network(units, rows.inputs(), next), selection.chosen(), next);
                }
                lambda = next;
            }
        }
    }
}
