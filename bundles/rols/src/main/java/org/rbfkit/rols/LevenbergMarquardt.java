package org.rbfkit.rols;

import org.osgi.service.component.annotations.Component;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.model.role.Penalty;
import org.rbfkit.model.role.Refiner;
import org.rbfkit.model.role.Training;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Role;

/** Refinement by damped Gauss-Newton steps, and by stochastic ones, as a building block. */
@Component(service = {Role.class, Refiner.class})
public final class LevenbergMarquardt implements Refiner {
    @Override
    public Descent start(Parameters parameters, Penalty penalty, Samples samples, Context context) {
        return new DampedDescent(parameters, penalty, new RowObjective(samples, context), context);
    }

    @Override
    public Descent start(Parameters parameters, Penalty penalty, Residuals residuals, Context context) {
        return new DampedDescent(parameters, penalty, new ResidualObjective(residuals, context), context);
    }

    @Override
    public Network train(Network start, Samples samples, Training plan, Context context) {
        return new StochasticTraining(start, samples, plan, context).run();
    }
}
