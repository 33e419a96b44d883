package org.rbfkit.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.recipe.RowEncoder;

/**
 * Predicts the rows of one source, in order and from one thread. Made by {@link Model#predictor}. A model with
 * lags predicts each row from its inputs and the rows before it.
 */
public final class Predictor {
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

    /** How many rows so far had a label that the model does not know, and imputed. */
    public long unknownLabels() {
        return unknownLabels;
    }
}
