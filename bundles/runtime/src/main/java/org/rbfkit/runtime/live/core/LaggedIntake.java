package org.rbfkit.runtime.live.core;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Forecaster;
import org.rbfkit.api.LiveTiming;
import org.rbfkit.api.Model;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.series.LagWindow;
import org.rbfkit.api.series.Transform;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/** The intake of a model with lags. It learns one step ahead, from windows in which every value was measured. */
final class LaggedIntake implements Intake {
    private static final String UNMEASURED = "unmeasured";

    private final Student student;
    private final Timeline timeline;
    private final Horizon horizon;
    private final Promises unmeasured = new Promises();
    private final Transform transform;
    private final int targets;

    LaggedIntake(Student student, Map<String, double[]> arrays, LiveTiming timing) {
        this.student = student;
        Recipe recipe = student.model().recipe();
        transform = recipe.requireSeries().transform();
        targets = recipe.outputs();
        timeline = new Timeline(student, arrays, timing);
        horizon = new Horizon(
                arrays, timing.series() == null ? 0 : timing.series().horizon(), recipe.layout());
        unmeasured.restore(new Unpacker(arrays.getOrDefault(UNMEASURED, new double[] {0})), targets);
    }

    @Override
    public List<Prediction> take(Sample sample, double level, boolean teach) {
        timeline.observe(sample.time());
        long steps = timeline.stepsTo(sample.time());
        if (steps <= 0) {
            boolean late = sample.hasTargets() && timeline.window().holds(-steps);
            return late ? measure(sample, level, teach) : now().none(Status.SEEN);
        }
        Recipe recipe = student.model().recipe();
        student.adopt(new Recipe(sample.recipe().inputs(), recipe.targets(), recipe.time(), recipe.series()));
        Forecaster forecaster = new Forecaster(student.model(), level);
        timeline.advance(sample.time(), sample.recipe().markMissingInputs(sample.inputs()), filler(forecaster));
        List<Prediction> next =
                student.isWarmingUp() ? now().none(Status.WARMING_UP) : forecaster.predict(timeline.window());
        List<Prediction> answer =
                horizon.isAhead() ? horizon.answer(timeline.step(), sample, now(), level, teach) : next;
        if (!sample.hasTargets()) {
            unmeasured.put(timeline.step(), Promises.of(next, transform));
        }
        unmeasured.forgetBefore(timeline.step() - timeline.history());
        settle(0, sample.targets(), null, teach);
        horizon.keep(timeline.step(), now());
        return answer;
    }

    @Override
    public List<Prediction> measure(Sample sample, double level, boolean teach) {
        long back = -timeline.stepsTo(sample.time());
        if (!timeline.window().holds(back)) {
            throw new Unusable("no sample of that time is among the latest " + timeline.history() + " steps");
        }
        if (timeline.window().isMeasured((int) back)) {
            return now().none(Status.SEEN);
        }
        Promises.Promise made = unmeasured.remove(timeline.step() - back);
        Model model = student.model();
        settle((int) back, sample.targets(), made == null ? Sample.unknown(targets) : made.values(), teach);
        return made == null
                ? now().none(Status.WARMING_UP)
                : Promises.answer(made, model, model.experience(), level, 1);
    }

    /** Without times a bad row still takes its step, or later lags would pair values across it. */
    @Override
    public void skip() {
        LagWindow window = timeline.window();
        if (Double.isNaN(window.time())) {
            Forecaster forecaster = new Forecaster(student.model(), Model.DEFAULT_LEVEL);
            timeline.advance(Double.NaN, Sample.unknown(window.layout().inputs()), filler(forecaster));
            horizon.keep(timeline.step(), now());
        }
    }

    @Override
    public Version version() {
        return new Version(
                student.model(), student.isWarmingUp(), timeline.window().copy());
    }

    @Override
    public int depth() {
        return timeline.window().layout().depth();
    }

    @Override
    public double newestTime() {
        return timeline.window().time();
    }

    @Override
    public void saveTo(Map<String, double[]> arrays) {
        timeline.saveTo(arrays);
        horizon.saveTo(arrays);
        Packer packer = new Packer();
        unmeasured.pack(packer);
        arrays.put(UNMEASURED, packer.toArray());
    }

    /** A version for use at once: it shares the window. */
    private Version now() {
        return new Version(student.model(), student.isWarmingUp(), timeline.window());
    }

    private Function<LagWindow, double[]> filler(Forecaster forecaster) {
        return student.isWarmingUp() ? window -> Sample.unknown(targets) : forecaster::estimate;
    }

    /** Takes a step's targets, and teaches its example; {@code made} is what was predicted for a late one. */
    private void settle(int back, double[] measured, double @Nullable [] made, boolean teach) {
        timeline.window().measure(back, measured);
        LagWindow.Example example = teach ? timeline.window().example(back) : null;
        if (example == null) {
            return;
        }
        double[] scaled = Arrays.stream(measured).map(transform::apply).toArray();
        double[] predicted = Lesson.NOW;
        if (made != null) {
            predicted = new double[targets];
            Arrays.setAll(predicted, target -> example.outputs()[target] + made[target] - scaled[target]);
        }
        student.offer(new Lesson(example.features(), example.outputs(), predicted));
    }
}
