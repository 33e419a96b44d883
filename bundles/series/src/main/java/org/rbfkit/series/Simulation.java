package org.rbfkit.series;

import java.util.List;
import org.rbfkit.api.Model;

/**
 * A free run.
 *
 * @param steps one for each row of the table, in its order. Those of the warm-up have no value
 * @param notes what was taken by default or noticed in the rows, as sentences
 */
public record Simulation(Model model, List<Step> steps, List<String> notes) {
    public Simulation {
        steps = List.copyOf(steps);
        notes = List.copyOf(notes);
    }

    /** The first target's value in each row, or NaN. */
    public double[] values() {
        return Step.values(steps);
    }

    /** A target's root mean square error over the simulated rows in which the table has it; NaN if there are none. */
    public double error(int target) {
        return Errors.rootMeanSquare(steps.stream()
                .mapToDouble(step -> step.measured().get(target)
                        - step.predictions().get(target).value()));
    }
}
