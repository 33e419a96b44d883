package org.rbfkit.rols;

import org.osgi.service.component.annotations.Component;
import org.rbfkit.model.Samples;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.model.role.Penalty;
import org.rbfkit.model.role.Refiner;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Role;

/** Refinement by damped Gauss-Newton steps, as a building block. */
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
}
