package org.rbfkit.cli;

import java.util.List;
import org.rbfkit.api.Model;
import org.rbfkit.cli.parts.BulkWriter;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.cli.parts.StatusCounts;
import org.rbfkit.series.Step;

/** Prints a forecast or a simulation. */
final class Steps {
    private Steps() {}

    static void print(Session session, Model model, List<Step> steps) {
        boolean timed = steps.stream().anyMatch(step -> step.timeText() != null);
        StatusCounts counts = new StatusCounts(session.messages());
        try (BulkWriter writer = new BulkWriter(session.out(), model.recipe(), timed ? List.of("time") : List.of())) {
            for (Step step : steps) {
                counts.add(step.prediction());
                if (timed) {
                    writer.write(step.predictions(), step.timeText());
                } else {
                    writer.write(step.predictions());
                }
            }
        }
        counts.report();
    }
}
