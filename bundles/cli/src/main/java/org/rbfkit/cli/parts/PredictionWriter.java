package org.rbfkit.cli.parts;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.Variable;

/** Writes predictions as CSV: {@code prediction,lower,upper,status} for each target, and then any further columns. */
public final class PredictionWriter {
    private static final List<String> COLUMNS = List.of("prediction", "lower", "upper", "status");

    private final CsvOutput csv;
    private final boolean classes;

    /** The classes that get a column each. Those of a stream are not known yet, so they get none. */
    private final List<String> labels;

    /** Writes the header, which ends with the further columns, such as "time" and "key". */
    public PredictionWriter(Output out, Recipe recipe, List<String> further) {
        csv = new CsvOutput(out);
        classes = recipe.classifies();
        Variable first = recipe.targets().get(0);
        labels = first.levels().size() == first.slots() ? first.levels() : List.of();
        List<String> header = new ArrayList<>();
        for (String target : recipe.targetNames()) {
            COLUMNS.forEach(column -> header.add(recipe.targets().size() > 1 ? target + "_" + column : column));
        }
        if (classes) {
            header.add("probability");
            labels.forEach(label -> header.add("p_" + label));
        }
        header.addAll(further);
        csv.row(header);
    }

    private PredictionWriter(Output out, PredictionWriter like) {
        csv = new CsvOutput(out);
        classes = like.classes;
        labels = like.labels;
    }

    /** A writer of further rows, to another output. */
    PredictionWriter to(Output out) {
        return new PredictionWriter(out, this);
    }

    /** Writes one row: a prediction for each target, and a cell for each further column. */
    public void write(List<Prediction> predictions, @Nullable String... further) {
        for (Prediction prediction : predictions) {
            if (classes) {
                csv.text(prediction.label());
            } else {
                csv.number(prediction.value());
            }
            csv.number(prediction.lower());
            csv.number(prediction.upper());
            csv.text(prediction.status().toString());
        }
        if (classes) {
            Prediction prediction = predictions.get(0);
            csv.number(prediction.value());
            labels.forEach(label -> csv.number(prediction.probabilities().getOrDefault(label, Double.NaN)));
        }
        for (String cell : further) {
            csv.text(cell);
        }
        csv.endRow();
    }
}
