package org.rbfkit.series;

import java.util.List;
import org.rbfkit.api.Model;
import org.rbfkit.api.data.Table;

/**
 * The steps that follow a series.
 *
 * @param history the rows that it continues, earliest first
 * @param steps exactly as many as the horizon
 * @param notes what was noticed in the rows, as sentences
 */
public record Forecast(Model model, Table history, List<Step> steps, List<String> notes) {
    public Forecast {
        steps = List.copyOf(steps);
        notes = List.copyOf(notes);
    }

    /** The first target's value at each step. */
    public double[] values() {
        return Step.values(steps);
    }
}
