package org.rbfkit.series;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.rbfkit.api.Forecaster;
import org.rbfkit.api.Model;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Rollout;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.series.Layout;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;

/** One free run of a model over a table. */
final class Simulator {
    private final Model model;
    private final Layout layout;
    private final Forecaster forecaster;
    private final Timeline timeline;
    private final List<Prediction> warmingUp;

    Simulator(Model model, Table table, double level) {
        this.model = model;
        forecaster = new Forecaster(model, level);
        layout = model.recipe().layout();
        timeline = new Timeline(table, model.recipe());
        warmingUp = Collections.nCopies(layout.targets(), Prediction.none(Status.WARMING_UP));
    }

    Simulation simulate(OptionalInt asked) {
        List<String> notes = new ArrayList<>(timeline.notes);
        int warmup = asked.orElse(timeline.reader.hasTargets() ? layout.depth() : 0);
        if (asked.isEmpty()) {
            notes.add("The warm-up is " + Figures.count(warmup, "row") + "; --warmup chooses another.");
        }
        check(warmup, notes);
        Step[] steps = new Step[timeline.table.rows()];
        Rollout rollout = forecaster.simulate(timeline.window(model, warmup));
        for (int index = 0; index < timeline.samples.size(); index++) {
            Sample sample = timeline.samples.get(index);
            for (long gap = index < warmup ? 0 : timeline.unseenStepsBefore(index); gap > 0; gap--) {
                rollout.next(Double.NaN, layout.unknownInputs());
            }
            steps[sample.row] = new Step(
                    timeline.position(sample),
                    timeline.isTimed() ? timeline.timeText(sample) : null,
                    index < warmup ? warmingUp : rollout.next(sample.time, sample.inputs),
                    Arrays.stream(sample.targets).boxed().toList());
        }
        timeline.problems.forEach((row, problem) -> steps[row] = new Step(
                Double.NaN,
                timeline.isTimed() ? timeline.table.row(row).text(timeline.reader.timeColumn()) : null,
                model.rejected(problem),
                Collections.nCopies(layout.targets(), Double.NaN)));
        return new Simulation(model, Arrays.asList(steps), notes);
    }

    private void check(int warmup, List<String> notes) {
        if (warmup < 0) {
            throw new UsageException("The warm-up is a number of rows, not " + warmup + ".");
        }
        String source = timeline.table.source();
        if (timeline.samples.size() <= warmup) {
            throw new RbfException(source + " has " + Figures.count(timeline.samples.size(), "usable row")
                    + ", but a run after a warm-up of " + warmup + " needs at least " + (warmup + 1L) + " rows.");
        }
        if (layout.feedsBack() && timeline.samples.stream().limit(warmup).noneMatch(Sample::hasAllTargets)) {
            if (!layout.series().differences().isEmpty()) {
                throw new RbfException(source + " gives no measured target to start from. The model predicts changes, "
                        + "so it needs a warm-up of " + layout.depth() + " rows with their targets.");
            }
            notes.add("No target is measured in the warm-up, so the run starts from the mean.");
        }
    }
}
