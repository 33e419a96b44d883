package org.rbfkit.api;

import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.recipe.SampleReader;
import org.rbfkit.api.series.LagWindow;
import org.rbfkit.model.RbfException;

/** Passes the rows of a source through a lag window, and predicts each before its targets enter. */
final class LaggedRows {
    private final Forecaster forecaster;
    private final SampleReader reader;
    private final LagWindow window;
    private final String source;

    LaggedRows(Model model, List<String> columnNames, String source, double level) {
        this.source = source;
        forecaster = new Forecaster(model, level);
        reader = new SampleReader(model.recipe(), columnNames, source);
        window = new LagWindow(model.recipe().layout(), 0);
        if (window.layout().feedsBack() && !reader.hasTargets()) {
            throw new RbfException(source + " has no column "
                    + Names.quote(model.recipe().targetNames().get(0))
                    + ", whose past the model reads. To run it from the inputs alone, use simulate.");
        }
    }

    List<Prediction> predict(Row row) {
        double time = reader.time(row);
        if (window.stepsTo(time) < 1) {
            throw new BadRowException(
                    source, row.line(), "its time, " + row.text(reader.timeColumn()) + ", is not after the row before");
        }
        double[] inputs = reader.inputs(row);
        double[] targets = reader.targets(row);
        window.advance(time, inputs, forecaster::estimate);
        List<Prediction> predictions = forecaster.predict(window);
        window.measure(0, targets);
        return predictions;
    }

    /** Whether there are several rows, and each is earlier than the one before. */
    boolean isNewestFirst(List<Row> rows) {
        try {
            return rows.size() > 1
                    && IntStream.range(1, rows.size())
                            .allMatch(i -> reader.time(rows.get(i)) < reader.time(rows.get(i - 1)));
        } catch (BadRowException e) {
            return false;
        }
    }

    /** Without times, a row that cannot be read still takes its step. */
    void skip() {
        if (reader.timeColumn() < 0) {
            window.advance(Double.NaN, window.layout().unknownInputs(), forecaster::estimate);
        }
    }
}
