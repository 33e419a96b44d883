package org.rbfkit.rols;

import static org.rbfkit.model.role.SelectionRule.BIAS;
import static org.rbfkit.model.role.SelectionRule.MAX_UNITS;
import static org.rbfkit.model.role.SelectionRule.SCALING;
import static org.rbfkit.model.role.SelectionRule.TOLERANCE;

import java.util.List;
import java.util.OptionalDouble;
import org.osgi.service.component.annotations.Component;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;
import org.rbfkit.model.strategy.Strategy;

/** Forward selection with no penalty. */
@Component(service = Strategy.class)
public final class Ols extends SelectingStrategy {
    @Override
    public String id() {
        return "ols";
    }

    @Override
    public String description() {
        return "Orthogonal least squares: picks centres among the rows, one at a time.";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(RHO, MAX_UNITS, TOLERANCE, BIAS, SCALING, SAMPLE);
    }

    @Override
    OptionalDouble lambda(Settings settings) {
        return OptionalDouble.of(0);
    }
}
