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

/** Forward selection with a penalty on the orthogonal weights. */
@Component(service = Strategy.class)
public final class Rols extends SelectingStrategy {
    private static final Setting<OptionalDouble> LAMBDA = Setting.numberOr(
            "lambda", "evidence", 0, 1e100, "The penalty on the orthogonal weights; evidence estimates it.");

    @Override
    public String id() {
        return "rols";
    }

    @Override
    public String description() {
        return "Regularised orthogonal least squares: picks centres among the rows, and resists noise.";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(RHO, LAMBDA, MAX_UNITS, TOLERANCE, BIAS, SCALING, SAMPLE);
    }

    @Override
    OptionalDouble lambda(Settings settings) {
        return settings.get(LAMBDA);
    }
}
