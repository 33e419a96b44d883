package org.rbfkit.runtime.live.core;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.rbfkit.api.DivergenceException;
import org.rbfkit.api.Model;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.experience.Experience;
import org.rbfkit.api.series.LagWindow;
import org.rbfkit.api.series.Layout;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.api.series.Transform;
import org.rbfkit.model.Finite;
import org.rbfkit.model.Network;
import org.rbfkit.model.Statistics;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/**
 * Forecasts from several steps back. It keeps the network and the window of each recent step, and runs them forward
 * when the step that they forecast comes: only then are the inputs that are known ahead at hand.
 */
final class Horizon {
    private static final String ORIGINS = "origins";
    private static final String ERRORS = "forecast-";

    private final NavigableMap<Long, Origin> origins = new TreeMap<>();
    private final Layout layout;
    private final int steps;
    private Experience errors;

    private record Origin(Network network, LagWindow window) {}

    /** A horizon of {@code asked} steps; if that is 0, the saved one, or else one step. */
    Horizon(Map<String, double[]> arrays, int asked, Layout layout) {
        this.layout = layout;
        Unpacker saved = new Unpacker(arrays.getOrDefault(ORIGINS, new double[] {1, 0}));
        int before = saved.count();
        steps = asked > 0 ? asked : before;
        for (int count = saved.count(); count > 0; count--) {
            origins.put(
                    (long) saved.number(), new Origin(saved.network(), LagWindow.fromArray(layout, 0, saved.array())));
        }
        errors = Experience.none(1, layout.targets());
        if (steps == before && isAhead()) {
            Map<String, double[]> own = new HashMap<>();
            errors.toArrays().keySet().forEach(name -> own.put(name, arrays.get(ERRORS + name)));
            errors = Experience.fromArrays(own);
        }
    }

    /** Whether it is further than the next step. */
    boolean isAhead() {
        return steps > 1;
    }

    /** Keeps a step as an origin, once its targets are learned. */
    void keep(long step, Version now) {
        origins.headMap(step - steps, true).clear();
        LagWindow window = now.window();
        if (isAhead() && !now.warmingUp() && window != null) {
            origins.put(step, new Origin(now.model().network(), window.copy()));
        }
    }

    /** The forecast for a sample's step. Its error sizes the later intervals, if {@code scored}. */
    List<Prediction> answer(long step, Sample sample, Version now, double level, boolean scored) {
        Model model = now.model();
        Transform transform = model.recipe().requireSeries().transform();
        Promises.Promise promise = Promises.of(
                forecast(
                        step,
                        sample,
                        model,
                        Objects.requireNonNull(now.window()).layout()),
                transform);
        if (promise == null) {
            return now.none(Status.WARMING_UP);
        }
        List<Prediction> answer = Double.isNaN(errors.recentError(0))
                ? Promises.answer(promise, model, model.experience(), level, Math.sqrt(steps))
                : Promises.answer(promise, model, errors, level, 1);
        double[] truth = Arrays.stream(sample.targets()).map(transform::apply).toArray();
        if (scored && Arrays.stream(truth).allMatch(Finite::isUsable)) {
            errors = errors.plusError(promise.values(), truth, 0);
        }
        return answer;
    }

    void saveTo(Map<String, double[]> arrays) {
        if (isAhead()) {
            Packer packer = new Packer().number(steps).number(origins.size());
            origins.forEach((step, origin) -> packer.number((double) step)
                    .network(origin.network())
                    .array(origin.window().toArray()));
            arrays.put(ORIGINS, packer.toArray());
            errors.toArrays().forEach((name, values) -> arrays.put(ERRORS + name, values));
        }
    }

    /** Empty if there is no origin so far back. */
    private List<Prediction> forecast(long step, Sample sample, Model now, Layout current) {
        Origin origin = origins.get(step - steps);
        if (origin == null) {
            return List.of();
        }
        double[][] inputs = new double[steps][];
        for (int ahead = 1; ahead < steps; ahead++) {
            Origin between = origins.get(step - steps + ahead);
            inputs[ahead - 1] = knownAhead(
                    place -> between == null ? Double.NaN : between.window().value(place, 0));
        }
        inputs[steps - 1] = knownAhead(place -> sample.inputs()[place]);
        Model then = new Model(now.recipe(), origin.network(), now.experience(), now.provenance(), now.kernels());
        // The step may have been found since, so the window is laid out anew.
        LagWindow window = LagWindow.fromArray(current, 0, origin.window().toArray());
        try {
            List<Prediction> last = new Version(then, false, window)
                    .forecast(inputs, Model.DEFAULT_LEVEL)
                    .get(steps - 1);
            return isWild(last, now) ? lastValues(window) : last;
        } catch (DivergenceException e) {
            return lastValues(window);
        }
    }

    /** Whether a target is further beyond the range seen than that range is wide. */
    private static boolean isWild(List<Prediction> forecast, Model model) {
        SeriesRecipe series = model.recipe().requireSeries();
        Statistics seen = model.experience().targets();
        return series.differences().isEmpty()
                && IntStream.range(0, forecast.size()).anyMatch(target -> {
                    double value = series.transform().apply(forecast.get(target).value());
                    double range = seen.max(target) - seen.min(target);
                    return value > seen.max(target) + range || value < seen.min(target) - range;
                });
    }

    /** What stands in for a run that has gone astray, as a young network's may. */
    private List<Prediction> lastValues(LagWindow window) {
        return IntStream.range(0, layout.targets())
                .mapToDouble(target -> layout.series().transform().undo(window.value(layout.inputs() + target, 0)))
                .mapToObj(value -> Prediction.of(Status.OUTSIDE, value, value, value))
                .toList();
    }

    private double[] knownAhead(IntToDoubleFunction values) {
        double[] row = new double[layout.inputs()];
        Arrays.setAll(
                row,
                place -> layout.series().future().contains(layout.column(place))
                        ? values.applyAsDouble(place)
                        : Double.NaN);
        return row;
    }
}
