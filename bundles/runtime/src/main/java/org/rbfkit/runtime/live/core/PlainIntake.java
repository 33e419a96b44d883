package org.rbfkit.runtime.live.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.LiveTiming;
import org.rbfkit.api.Model;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.recipe.Bounds;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/** The intake of a model without lags. It keeps the latest timed samples that had no targets, for late ones. */
final class PlainIntake implements Intake {
    private static final String WAITING = "unmeasured";
    private static final int DEFAULT_HISTORY = 50_000;
    /** By default, wide rows get a shorter history. */
    private static final int DEFAULT_NUMBERS = 200_000;

    private final Student student;
    private final int history;
    private final NavigableMap<Double, Waiting> waiting = new TreeMap<>();

    /** A sample's features, which are empty once it is measured, and the outputs that were predicted for it. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Waiting(double[] features, double[] predicted) {}

    PlainIntake(Student student, Map<String, double[]> arrays, LiveTiming timing) {
        this.student = student;
        Recipe recipe = student.model().recipe();
        int usual = Math.min(DEFAULT_HISTORY, DEFAULT_NUMBERS / (recipe.features() + recipe.outputs()));
        Unpacker saved = new Unpacker(arrays.getOrDefault(WAITING, new double[] {usual, 0}));
        int before = saved.count();
        history = timing.history() > 0 ? timing.history() : before;
        for (int count = saved.count(); count > 0; count--) {
            waiting.put(saved.number(), new Waiting(saved.array(), saved.array(recipe.outputs())));
        }
    }

    @Override
    public List<Prediction> take(Sample sample, double level, boolean teach) {
        if (!sample.hasInputs()) {
            if (sample.hasTargets() && !waiting.isEmpty() && sample.time() <= waiting.lastKey()) {
                return measure(sample, level, teach);
            }
            throw new Unusable("the row has no inputs");
        }
        Model model = student.model();
        // By the old recipe, a new label is one that the model does not know.
        double[] known = sample.recipe().equals(model.recipe()) ? sample.inputs() : withKnownLabels(sample, model);
        List<Prediction> predictions = version().predict(known, level);
        boolean waits = !sample.hasTargets() && !Double.isNaN(sample.time());
        if (teach && (waits || sample.hasTargets())) {
            student.adopt(sample.recipe());
            double[] features = sample.recipe().markMissing(sample.inputs());
            if (waits) {
                keep(sample.time(), features, student.isWarmingUp() ? null : model.imputed(known), model);
            } else {
                // Sooner than ask the network again, score the answer just given.
                boolean answered = student.learnsAtOnce()
                        && sample.recipe().equals(model.recipe())
                        && !model.recipe().classifies()
                        && predictions.get(0).hasValue();
                student.offer(new Lesson(features, sample.targets(), answered ? values(predictions) : Lesson.NOW));
            }
        }
        return predictions;
    }

    @Override
    public List<Prediction> measure(Sample sample, double level, boolean teach) {
        Map.Entry<Double, Waiting> nearest = nearest(sample.time());
        Waiting then = nearest.getValue();
        if (then.features().length == 0) {
            return version().none(Status.SEEN);
        }
        List<Prediction> made = Double.isNaN(then.predicted()[0])
                ? version().none(Status.WARMING_UP)
                : movedTo(then.predicted(), version().predict(then.features(), level));
        if (teach) {
            waiting.put(nearest.getKey(), new Waiting(new double[0], then.predicted()));
            student.adopt(sample.recipe());
            student.offer(new Lesson(then.features(), sample.targets(), then.predicted()));
        }
        return made;
    }

    @Override
    public Version version() {
        return new Version(student.model(), student.isWarmingUp(), null);
    }

    @Override
    public void saveTo(Map<String, double[]> arrays) {
        Packer packer = new Packer().number(history).number(waiting.size());
        waiting.forEach(
                (time, sample) -> packer.number(time).array(sample.features()).array(sample.predicted()));
        arrays.put(WAITING, packer.toArray());
    }

    private void keep(double time, double[] features, double @Nullable [] imputed, Model model) {
        double[] predicted =
                imputed == null ? Sample.unknown(model.recipe().outputs()) : Version.outputs(model, imputed);
        waiting.putIfAbsent(time, new Waiting(features, predicted));
        while (waiting.size() > history) {
            waiting.pollFirstEntry();
        }
    }

    /** The sample nearest to a time, unless that lies further from it than its own nearest neighbour: in a gap. */
    private Map.Entry<Double, Waiting> nearest(double time) {
        Double key = nearer(time, waiting.floorKey(time), waiting.ceilingKey(time));
        if (key != null) {
            Double neighbour = nearer(key, waiting.lowerKey(key), waiting.higherKey(key));
            if (key == time || (neighbour != null && Math.abs(time - key) < Math.abs(neighbour - key))) {
                return Objects.requireNonNull(waiting.floorEntry(key));
            }
        }
        throw new Unusable("no sample of that time is among the latest " + history + " that had no target");
    }

    private static @Nullable Double nearer(double time, @Nullable Double before, @Nullable Double after) {
        return before == null || (after != null && after - time < time - before) ? after : before;
    }

    /** Today's intervals around the numbers that were predicted then. */
    private List<Prediction> movedTo(double[] values, List<Prediction> now) {
        Model model = student.model();
        if (model.recipe().classifies()) {
            return now;
        }
        List<Prediction> moved = new ArrayList<>();
        for (int target = 0; target < values.length; target++) {
            Prediction today = now.get(target);
            double value = values[target];
            double half = Math.max(today.upper() - today.value(), today.value() - today.lower());
            Bounds bounds = model.bounds(target);
            moved.add(Prediction.of(today.status(), value, bounds.clamp(value - half), bounds.clamp(value + half)));
        }
        return moved;
    }

    private static double[] values(List<Prediction> predictions) {
        double[] values = new double[predictions.size()];
        for (int target = 0; target < values.length; target++) {
            values[target] = predictions.get(target).value();
        }
        return values;
    }

    private static double[] withKnownLabels(Sample sample, Model model) {
        double[] inputs = sample.inputs().clone();
        int at = 0;
        for (Variable input : model.recipe().inputs()) {
            Arrays.fill(inputs, at + input.levels().size(), at + input.slots(), 0);
            at += input.width();
        }
        return inputs;
    }
}
