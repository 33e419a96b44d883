package org.rbfkit.api;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Limits;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.api.recipe.RowEncoder;

/**
 * Predicts the rows of one source, in order and from one thread. Made by {@link Model#predictor}. A model with
 * lags predicts each row from its inputs and the rows before it.
 */
public final class Predictor {
    private static final int ROWS_TO_TELL_ORDER = 4;

    private final Model model;
    private final RowEncoder inputs;
    private final String source;
    private final double level;
    private final @Nullable LaggedRows lagged;
    private long unknownLabels;

    Predictor(Model model, List<String> columnNames, String source, double level) {
        Model.requireLevel(level);
        this.model = model;
        this.inputs = new RowEncoder(model.recipe().inputs(), columnNames, source);
        this.source = source;
        this.level = level;
        this.lagged = model.recipe().series() == null ? null : new LaggedRows(model, columnNames, source, level);
    }

    /** One prediction for each target. A row that cannot be used is rejected, with a reason that names its line. */
    public List<Prediction> predict(Row row) {
        try {
            if (lagged != null) {
                unknownLabels += inputs.unknownLabel(row) == null ? 0 : 1;
                return lagged.predict(row);
            }
            double[] features = inputs.encode(row);
            if (!model.recipe().hasAnyInput(features)) {
                throw new BadRowException(source, row.line(), "the row has no inputs");
            }
            unknownLabels += inputs.unknownLabel(row) == null ? 0 : 1;
            return model.predictAll(features, level);
        } catch (BadRowException e) {
            if (lagged != null) {
                lagged.skip();
            }
            return model.rejected(String.valueOf(e.getMessage()));
        }
    }

    /**
     * Hands each row of the source to the sink with its predictions, in the source's order. Rows are taken one at a
     * time, unless the model has lags and the newest row comes first: then they are all read, and predicted from the
     * oldest on.
     */
    public void predictAll(RowSource rows, BiConsumer<Row, List<Prediction>> sink) {
        List<Row> held = new ArrayList<>();
        while (lagged != null && held.size() < ROWS_TO_TELL_ORDER && (held.isEmpty() || rows.ready())) {
            Row row = rows.next();
            if (row == null) {
                break;
            }
            held.add(row);
        }
        if (lagged != null && lagged.isNewestFirst(held)) {
            predictBackwards(rows, held, sink);
            return;
        }
        held.forEach(row -> sink.accept(row, predict(row)));
        for (Row row = rows.next(); row != null; row = rows.next()) {
            sink.accept(row, predict(row));
        }
    }

    private void predictBackwards(RowSource rest, List<Row> all, BiConsumer<Row, List<Prediction>> sink) {
        for (Row row = rest.next(); row != null; row = rest.next()) {
            all.add(row);
            Limits.ROWS.check(all.size(), source);
        }
        Deque<List<Prediction>> predictions = new ArrayDeque<>();
        for (int i = all.size() - 1; i >= 0; i--) {
            predictions.push(predict(all.get(i)));
        }
        all.forEach(row -> sink.accept(row, predictions.pop()));
    }

    /** How many rows so far had a label that the model does not know, and imputed. */
    public long unknownLabels() {
        return unknownLabels;
    }
}
