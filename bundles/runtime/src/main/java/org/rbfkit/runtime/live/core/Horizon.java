package org.rbfkit.runtime.live.core;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.rbfkit.api.DivergenceException;
import org.rbfkit.api.Model;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.experience.Experience;
import org.rbfkit.model.Finite;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/** Forecasts made several steps ahead. Each is kept until its step comes, and its error sizes the later intervals. */
final class Horizon {
    private static final String FORECASTS = "forecasts";
    private static final String ERRORS = "forecast-";

    private final Promises forecasts = new Promises();
    private final int steps;
    private Experience errors;

    /** A horizon of {@code asked} steps; if that is 0, the saved one, or else one step. */
    Horizon(Map<String, double[]> arrays, int asked, int targets) {
        Unpacker saved = new Unpacker(arrays.getOrDefault(FORECASTS, new double[] {1, 0}));
        int before = saved.count();
        steps = asked > 0 ? asked : before;
        errors = Experience.none(1, targets);
        if (steps == before && steps > 1) {
            forecasts.restore(saved, targets);
            Map<String, double[]> own = new HashMap<>();
            errors.toArrays().keySet().forEach(name -> own.put(name, arrays.get(ERRORS + name)));
            errors = Experience.fromArrays(own);
        }
    }

    /** Whether it is further than the next step. */
    boolean isAhead() {
        return steps > 1;
    }

    /** What was forecast for a step. */
    List<Prediction> answer(long step, Version now, double level) {
        Promises.Promise promise = forecasts.get(step);
        if (promise == null) {
            return now.none(Status.WARMING_UP);
        }
        return Double.isNaN(errors.recentError(0))
                ? Promises.answer(promise, now.model(), now.model().experience(), level, Math.sqrt(steps))
                : Promises.answer(promise, now.model(), errors, level, 1);
    }

    /** Counts the error of a step's forecast, given its targets on the recipe's scale. */
    void score(long step, double[] targets) {
        Promises.Promise promise = forecasts.get(step);
        if (promise != null && Arrays.stream(targets).allMatch(Finite::isUsable)) {
            errors = errors.plusError(promise.values(), targets, 0);
        }
    }

    /** Forecasts from a step, and forgets the forecasts for steps that are further back than the history. */
    void forecastFrom(long step, Version now, int history) {
        forecasts.forgetBefore(step - history);
        try {
            List<Prediction> last = now.forecast(now.unknownInputs(steps), Model.DEFAULT_LEVEL).get(steps - 1);
            forecasts.put(step + steps, last, now.model().recipe().requireSeries().transform());
        } catch (DivergenceException youngNetwork) {
            // That step gets no forecast, rather than a wild one.
        }
    }

    void saveTo(Map<String, double[]> arrays) {
        if (isAhead()) {
            Packer packer = new Packer().number(steps);
            forecasts.pack(packer);
            arrays.put(FORECASTS, packer.toArray());
            errors.toArrays().forEach((name, values) -> arrays.put(ERRORS + name, values));
        }
    }
}
