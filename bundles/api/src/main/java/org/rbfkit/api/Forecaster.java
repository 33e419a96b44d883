package org.rbfkit.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.api.recipe.Bounds;
import org.rbfkit.api.series.LagWindow;
import org.rbfkit.api.series.Layout;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.model.Finite;
import org.rbfkit.model.Network;
import org.rbfkit.model.kernels.Kernels;

/** Applies a model with lags to a {@link LagWindow}, which it never changes. Immutable, and cheap to make. */
public final class Forecaster {
    private final Model model;
    private final SeriesRecipe series;
    private final double level;

    /** A forecaster whose intervals hold the share {@code level} of targets. */
    public Forecaster(Model model, double level) {
        Model.requireLevel(level);
        this.model = model;
        this.series = model.recipe().requireSeries();
        this.level = level;
    }

    /** One prediction for each target of the window's newest step, from its inputs and the steps before it. */
    public List<Prediction> predict(LagWindow window) {
        double[] values = estimate(window);
        if (!window.isWarm() || Arrays.stream(values).anyMatch(Double::isNaN)) {
            return Collections.nCopies(values.length, Prediction.none(Status.WARMING_UP));
        }
        double[] x = features(window, 0);
        Status status = status(window, 0, x);
        long step = window.layout().feedsBack() ? Math.max(1, window.unmeasuredSteps()) : 1;
        return IntStream.range(0, values.length)
                .mapToObj(target ->
                        prediction(status, target, values[target], halfWidth(target, x, measuredGrowth(target, step))))
                .toList();
    }

    /**
     * The steps after the window's newest, each with one prediction for each target.
     *
     * @param inputs a row for each step, with NaN for an input that is not known ahead; that keeps its last value
     * @throws DivergenceException if the forecast runs away
     */
    public List<List<Prediction>> forecast(LagWindow window, double[][] inputs) {
        SeriesRecipe.requireHorizon(inputs.length);
        Rollout rollout = forecast(window);
        List<List<Prediction>> steps = new ArrayList<>();
        for (double[] row : inputs) {
            steps.add(rollout.next(Double.NaN, row));
        }
        return steps;
    }

    /** A forecast that is taken one step at a time. */
    public Rollout forecast(LagWindow window) {
        return new Rollout(this, window, true);
    }

    /** A free run that starts after the window's newest step. */
    public Rollout simulate(LagWindow window) {
        return new Rollout(this, window, false);
    }

    /** The newest step's targets on the recipe's scale, or NaN: what {@link LagWindow#advance} fills gaps with. */
    public double[] estimate(LagWindow window) {
        double[] values = values(window, outputs(features(window, 0), 0));
        Arrays.setAll(values, target -> Finite.isUsable(values[target]) ? values[target] : Double.NaN);
        return values;
    }

    Model model() {
        return model;
    }

    double[] features(LagWindow window, int lead) {
        double[] x = window.features(lead);
        model.experience().ground().impute(x);
        return x;
    }

    double[] outputs(double[] x, int lead) {
        Network network = model.network();
        if (!series.direct()) {
            return network.values(x, model.kernels());
        }
        double[] activations = new double[Kernels.padded(network.units())];
        network.activations(x, model.kernels(), activations);
        double[] outputs = new double[model.recipe().outputs()];
        Arrays.setAll(outputs, i -> network.valueFrom(activations, lead * outputs.length + i, x, model.kernels()));
        return outputs;
    }

    /** The targets that these outputs stand for, on the recipe's scale and within their bounds. */
    double[] values(LagWindow window, double[] outputs) {
        double[] values = new double[outputs.length];
        if (model.experience().rows() == 0) {
            Arrays.fill(values, Double.NaN);
            return values;
        }
        for (int target = 0; target < values.length; target++) {
            Bounds bounds = model.bounds(target);
            // A bound that has no place on the scale is NaN there, and holds nothing.
            double min = series.transform().apply(bounds.min());
            double max = series.transform().apply(bounds.max());
            double value = outputs[target] + window.base(target);
            values[target] = value < min ? min : value > max ? max : value;
        }
        return values;
    }

    Status status(LagWindow window, int lead, double[] x) {
        if (window.isImputed(lead)) {
            return Status.IMPUTED;
        }
        // A trend is meant to leave the range seen, which matters only to units.
        Layout layout = window.layout();
        double[] judged = x.clone();
        for (int j = 0; j < layout.lags() && model.network().units() == 0; j++) {
            judged[j] = layout.place(j) < layout.inputs() ? x[j] : Double.NaN;
        }
        return model.experience().ground().isOutside(judged) ? Status.OUTSIDE : Status.OK;
    }

    /** How much larger the error was at this step than at the first, or at the last step for which it is known. */
    double measuredGrowth(int target, long step) {
        int known = measuredSteps(target);
        return known == 0 ? 1 : series.growth().get(target).get((int) Math.min(step, known) - 1);
    }

    int measuredSteps(int target) {
        return target < series.growth().size() ? series.growth().get(target).size() : 0;
    }

    /** On the recipe's scale. Only units lose their footing away from the data: a trend is meant to leave it. */
    double halfWidth(int target, double[] x, double growth) {
        double remoteness =
                model.network().units() == 0 ? 0 : model.experience().ground().remoteness(x, model.kernels());
        return model.experience().halfWidth(target, level, remoteness)
                + (growth - 1) * model.experience().halfWidth(target, level, 0);
    }

    Prediction prediction(Status status, int target, double value, double halfWidth) {
        Bounds bounds = model.bounds(target);
        return Prediction.of(
                status,
                bounds.clamp(series.transform().undo(value)),
                bounds.clamp(series.transform().undo(value - halfWidth)),
                bounds.clamp(series.transform().undo(value + halfWidth)));
    }
}
