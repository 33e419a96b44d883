package org.rbfkit.report;

import java.time.Instant;
import org.rbfkit.api.data.TimeFormat;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.report.page.Axis;

/** The time axis of a model with lags. Dates are shown at one offset from UTC, so that they never run backwards. */
record Clock(Axis axis, double offset) {
    /** The clock as it stood at this time. */
    static Clock of(Recipe recipe, double time, boolean timed) {
        String name = recipe.time();
        TimeFormat format = recipe.requireSeries().step().format();
        if (name == null || !timed || format == null) {
            return new Clock(Axis.of(name == null || !timed ? "step" : name), 0);
        }
        int seconds = format.zone()
                .getRules()
                .getOffset(Instant.ofEpochMilli((long) time))
                .getTotalSeconds();
        return new Clock(Axis.of(name, Axis.Scale.TIME), 1000.0 * seconds);
    }

    double place(double time) {
        return time + offset;
    }
}
