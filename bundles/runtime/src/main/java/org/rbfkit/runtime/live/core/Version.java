package org.rbfkit.runtime.live.core;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Forecaster;
import org.rbfkit.api.Model;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.series.LagWindow;
import org.rbfkit.api.series.SeriesRecipe;

/**
 * One whole version of a live model, which any thread may predict from.
 *
 * @param window the latest steps of a model with lags; nobody changes it
 */
public record Version(
        Model model, boolean warmingUp, @Nullable LagWindow window) {
    /** One prediction for each target, from one sample's inputs. */
    public List<Prediction> predict(double[] inputs, double level) {
        Model.requireLevel(level);
        if (window == null) {
            return warmingUp ? none(Status.WARMING_UP) : model.predictAll(inputs, level);
        }
        Forecaster forecaster = new Forecaster(model, level);
        LagWindow next = window.copy();
        try {
            next.advance(Double.NaN, places(inputs), forecaster::estimate);
        } catch (Unusable e) {
            return model.rejected(String.valueOf(e.getMessage()));
        }
        return warmingUp ? none(Status.WARMING_UP) : forecaster.predict(next);
    }

    /** The steps after the newest sample, given a row of inputs for each. */
    public List<List<Prediction>> forecast(double[][] inputs, double level) {
        Forecaster forecaster = new Forecaster(model, level);
        SeriesRecipe.requireHorizon(inputs.length);
        double[][] rows = Arrays.stream(inputs).map(this::places).toArray(double[][]::new);
        return warmingUp || window == null || !window.isWarm()
                ? Collections.nCopies(rows.length, none(Status.WARMING_UP))
                : forecaster.forecast(window, rows);
    }

    /** So many rows in which no input is known. */
    public double[][] unknownInputs(int steps) {
        SeriesRecipe.requireHorizon(steps);
        double[][] rows = new double[steps][];
        Arrays.fill(rows, Sample.unknown(Sample.width(model.recipe().inputs())));
        return rows;
    }

    /** For each target, an answer without a value. */
    public List<Prediction> none(Status status) {
        return Collections.nCopies(model.recipe().targets().size(), Prediction.none(status));
    }

    /** The network's outputs, held within the bounds of the targets where they are those. */
    static double[] outputs(Model model, double[] features) {
        double[] outputs = model.network().values(features, model.kernels());
        SeriesRecipe series = model.recipe().series();
        if (!model.recipe().classifies() && (series == null || series.isPlain())) {
            for (int target = 0; target < outputs.length; target++) {
                outputs[target] = model.bounds(target).clamp(outputs[target]);
            }
        }
        return outputs;
    }

    private double[] places(double[] inputs) {
        Recipe recipe = model.recipe();
        return recipe.markMissingInputs(
                Sample.of(Double.NaN, inputs, new double[0], recipe).inputs());
    }
}
