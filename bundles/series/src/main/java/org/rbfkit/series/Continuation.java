package org.rbfkit.series;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.rbfkit.api.Forecaster;
import org.rbfkit.api.Model;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.data.TimeColumn;
import org.rbfkit.api.series.LagWindow;
import org.rbfkit.api.series.Layout;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.api.series.TimeStep;
import org.rbfkit.model.RbfException;

/** One forecast of a table by a model. */
final class Continuation {
    private final Model model;
    private final SeriesRecipe series;
    private final Layout layout;
    private final Forecaster forecaster;
    private final Timeline timeline;
    private final List<Sample> history;
    private final List<String> notes;

    Continuation(Model model, Table table, double level) {
        this.model = model;
        forecaster = new Forecaster(model, level);
        layout = model.recipe().layout();
        series = layout.series();
        model.recipe().targetNames().forEach(table::indexOf);
        timeline = new Timeline(table, model.recipe());
        history = timeline.samples.subList(0, timeline.measured());
        notes = new ArrayList<>(timeline.notes);
    }

    Forecast forecast(int horizon) {
        SeriesRecipe.requireHorizon(horizon);
        int needed = Math.max(1, layout.depth());
        if (history.isEmpty() || last().step + 1 < needed) {
            throw new RbfException(timeline.table.source() + " has " + Figures.count(history.size(), "row")
                    + " up to its last target, but the model's lags need at least " + needed + " rows.");
        }
        LagWindow window = timeline.window(model, history.size());
        List<List<Prediction>> predictions = forecaster.forecast(window, futureInputs(horizon));
        List<Step> steps = new ArrayList<>();
        for (int ahead = 1; ahead <= horizon; ahead++) {
            steps.add(step(ahead, predictions.get(ahead - 1)));
        }
        int[] rows = history.stream().mapToInt(sample -> sample.row).toArray();
        return new Forecast(model, timeline.table.select(rows), steps, notes);
    }

    private Sample last() {
        return history.get(history.size() - 1);
    }

    private Step step(int ahead, List<Prediction> predictions) {
        List<Double> unknown = Collections.nCopies(predictions.size(), Double.NaN);
        if (!timeline.isTimed()) {
            return new Step(timeline.position(last()) + ahead, null, predictions, unknown);
        }
        // A row that is given for the step has the time right even if the clocks change on the way.
        Sample given = timeline.at(last().step + ahead);
        if (given != null) {
            return new Step(given.time, timeline.timeText(given), predictions, unknown);
        }
        TimeStep step = series.step();
        if (timeline.table.column(timeline.reader.timeColumn()) instanceof TimeColumn dates) {
            step = new TimeStep(step.unit(), step.size(), dates.format());
        }
        Sample end = timeline.samples.get(timeline.samples.size() - 1);
        Sample from = end.step < last().step + ahead ? end : last();
        double time = step.plus(from.time, last().step + ahead - from.step);
        return new Step(time, step.spell(time), predictions, unknown);
    }

    /** A model made for a free run takes whatever inputs the later rows give. */
    private double[][] futureInputs(int horizon) {
        double[][] inputs = new double[horizon][];
        Map<String, Integer> firstLacking = new LinkedHashMap<>();
        for (int ahead = 1; ahead <= horizon; ahead++) {
            Sample given = timeline.at(last().step + ahead);
            inputs[ahead - 1] = layout.unknownInputs();
            for (int place = 0; place < layout.inputs(); place++) {
                String column = layout.column(place);
                if (series.horizon() == 0 || series.future().contains(column)) {
                    inputs[ahead - 1][place] = given == null ? Double.NaN : given.inputs[place];
                    if (Double.isNaN(inputs[ahead - 1][place]) && isRead(column, horizon - ahead)) {
                        firstLacking.putIfAbsent(column, ahead);
                    }
                }
            }
        }
        report(firstLacking, horizon);
        return inputs;
    }

    private boolean isRead(String column, int stepsLeft) {
        return series.lags().stream()
                .anyMatch(lags -> lags.column().equals(column) && lags.steps().get(0) <= stepsLeft);
    }

    private void report(Map<String, Integer> firstLacking, int horizon) {
        List<String> declared = new ArrayList<>();
        firstLacking.forEach((column, ahead) -> {
            String time = step(ahead, List.of()).timeText();
            String where = Names.quote(column) + " at step " + ahead + (time == null ? "" : " (" + time + ")");
            if (series.future().contains(column)) {
                declared.add(where);
            } else {
                notes.add("There is no value of " + where + ", so its last one is held.");
            }
        });
        if (!declared.isEmpty()) {
            throw new RbfException(timeline.table.source() + " is missing future inputs, first "
                    + String.join(" and ", declared) + ". Give them for all " + horizon
                    + " steps, in rows with an empty target after the last measured one.");
        }
        int later = timeline.samples.size() - history.size();
        if (later > 0 && series.horizon() > 0 && series.future().isEmpty()) {
            notes.add("The forecast starts after the last target, on line " + timeline.table.line(last().row)
                    + (layout.inputs() > 0 ? ". Later inputs are not used unless --future declares them." : "."));
        }
    }
}
