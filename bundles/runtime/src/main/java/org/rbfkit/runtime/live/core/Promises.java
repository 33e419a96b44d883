package org.rbfkit.runtime.live.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Model;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.experience.Experience;
import org.rbfkit.api.recipe.Bounds;
import org.rbfkit.api.series.Transform;
import org.rbfkit.model.Finite;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/** Predictions that wait for their targets, by step. Values are on the recipe's scale. */
final class Promises {
    private final NavigableMap<Long, Promise> byStep = new TreeMap<>();

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Promise(Status status, double[] values) {}

    void restore(Unpacker saved, int targets) {
        for (int count = saved.count(); count > 0; count--) {
            long step = (long) saved.number();
            Status status = saved.flag() ? Status.IMPUTED : Status.OK;
            byStep.put(step, new Promise(saved.flag() ? Status.OUTSIDE : status, saved.array(targets)));
        }
    }

    void pack(Packer packer) {
        packer.number(byStep.size());
        byStep.forEach((step, promise) -> packer.number((double) step)
                .flag(promise.status() == Status.IMPUTED)
                .flag(promise.status() == Status.OUTSIDE)
                .array(promise.values()));
    }

    /** Null unless there are predictions, and they have values. */
    static @Nullable Promise of(List<Prediction> predictions, Transform transform) {
        double[] values = new double[predictions.size()];
        Arrays.setAll(values, target -> transform.apply(predictions.get(target).value()));
        return values.length > 0 && Arrays.stream(values).allMatch(Finite::isUsable)
                ? new Promise(predictions.get(0).status(), values)
                : null;
    }

    void put(long step, @Nullable Promise promise) {
        if (promise != null) {
            byStep.put(step, promise);
        }
    }

    @Nullable
    Promise remove(long step) {
        return byStep.remove(step);
    }

    void forgetBefore(long step) {
        byStep.headMap(step).clear();
    }

    /** A promise as predictions, with intervals from these errors, stretched by a factor. */
    static List<Prediction> answer(Promise promise, Model model, Experience errors, double level, double stretch) {
        Transform transform = model.recipe().requireSeries().transform();
        List<Prediction> predictions = new ArrayList<>();
        for (int target = 0; target < promise.values().length; target++) {
            double value = promise.values()[target];
            double half = stretch * errors.halfWidth(target, level, 0);
            Bounds bounds = model.bounds(target);
            predictions.add(Prediction.of(
                    promise.status(),
                    bounds.clamp(transform.undo(value)),
                    bounds.clamp(transform.undo(value - half)),
                    bounds.clamp(transform.undo(value + half))));
        }
        return predictions;
    }
}
