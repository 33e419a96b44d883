package org.rbfkit.runtime.live.core;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.LiveCore;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.LiveStatus;
import org.rbfkit.api.Model;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;
import org.rbfkit.runtime.catalog.Catalog;

/** Takes rows to a model's intake, and counts what becomes of them. For one thread at a time. */
public final class Core implements LiveCore {
    private static final String COUNTS = "counts";
    private static final String LESSONS = "lessons";

    private final Student student;
    private final Intake intake;
    private final Repeats repeats = new Repeats();
    private long taken;
    private long rejected;
    private long stale;
    private boolean paused;

    /** A core with no learner yet: {@link Opening} chooses that. */
    Core(LiveState state, LiveOptions options, Supplier<Catalog> catalogs) {
        student = new Student(state, options, catalogs);
        double[] lessons = state.arrays().get(LESSONS);
        double[] counts = state.arrays().get(COUNTS);
        if (lessons != null && counts != null) {
            student.restore(new Unpacker(lessons));
            Unpacker saved = new Unpacker(counts);
            taken = (long) saved.number();
            rejected = (long) saved.number();
            stale = (long) saved.number();
            paused = saved.flag();
            repeats.restore(saved);
        }
        intake = state.model().recipe().series() == null
                ? new PlainIntake(student, state.arrays(), options.timing())
                : new LaggedIntake(student, state.arrays(), options.timing());
    }

    @Override
    public List<Prediction> learn(double[] inputs, double[] targets, double level) {
        return learn(Double.NaN, inputs, targets, level);
    }

    /** The same for a timed sample. */
    public List<Prediction> learn(double time, double[] inputs, double[] targets, double level) {
        Model.requireLevel(level);
        try {
            return take(Sample.of(time, inputs, targets, model().recipe()), level);
        } catch (Unusable e) {
            return reject(e.getMessage());
        }
    }

    /** Learns late targets. */
    public List<Prediction> measure(double time, double[] targets, double level) {
        Recipe recipe = model().recipe();
        try {
            Sample sample = Sample.of(time, Sample.unknown(Sample.width(recipe.inputs())), targets, recipe);
            if (!sample.hasTargets()) {
                throw new Unusable("a target is missing");
            }
            requireRoom(sample);
            return intake.measure(sample, level, !paused);
        } catch (Unusable e) {
            rejected++;
            return model().rejected(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public Function<Row, List<Prediction>> learnerOf(List<String> columnNames, String source, double level) {
        Model.requireLevel(level);
        SampleSource samples = new SampleSource(model().recipe(), columnNames, source);
        double takenBefore = intake.newestTime();
        return row -> {
            try {
                Sample sample = samples.read(row, model().recipe());
                List<Prediction> predictions = take(sample, level);
                if (predictions.get(0).status() == Status.SEEN
                        && !Double.isNaN(intake.newestTime())
                        && !(sample.time() <= takenBefore)) {
                    throw new Unusable("its time repeats or precedes that of an earlier row");
                }
                return predictions;
            } catch (Unusable e) {
                return reject(new BadRowException(source, row.line(), String.valueOf(e.getMessage())).getMessage());
            } catch (BadRowException e) {
                return reject(e.getMessage());
            }
        };
    }

    @Override
    public void use(String strategy, Map<String, String> settings) {
        student.use(new Choice(strategy, settings));
    }

    /** Swaps now if the strategy is installed, and else as soon as it is. */
    public void await(Choice choice) {
        student.await(choice);
    }

    /** Rebuilds or parks the learner after a change in what is installed. It never throws. */
    public void follow() {
        student.follow();
    }

    /** Lets go of the learner for good, and keeps its state. */
    public void stop() {
        student.stop();
    }

    /** Whether queued rows could be learned now. */
    public boolean isBehind() {
        return student.isBehind();
    }

    /** Learns some of them. */
    public void catchUp() {
        student.catchUp();
    }

    public void setPaused(boolean on) {
        paused = on;
    }

    /** Starts or stops keeping the rows that {@link #replace} is to teach again. */
    public void record(boolean on) {
        student.record(on);
    }

    /** Carries on from a model with the same columns. */
    public void replace(Model other) {
        Model oneStep = other.recursive();
        Recipe merged = RecipeChecks.merged(model().recipe(), oneStep.recipe());
        student.replace(oneStep);
        student.adopt(merged);
    }

    /** Whether it holds nothing that is worth saving. */
    public boolean isBlank() {
        return taken == 0 && model().experience().rows() == 0;
    }

    @Override
    public Model model() {
        return student.model();
    }

    public Snapshot snapshot() {
        return new Snapshot(
                intake.version(),
                phase(),
                student.strategy(),
                student.learned(),
                student.queued(),
                rejected + student.givenUp(),
                stale,
                student.problem());
    }

    @Override
    public LiveState state() {
        Map<String, double[]> arrays = new HashMap<>();
        Packer counts =
                new Packer().number((double) taken).number((double) rejected).number((double) stale);
        repeats.pack(counts.flag(paused));
        arrays.put(COUNTS, counts.toArray());
        arrays.put(LESSONS, student.toArray());
        intake.saveTo(arrays);
        return new LiveState(model(), student.learnerState(), arrays);
    }

    private List<Prediction> take(Sample sample, double level) {
        requireRoom(sample);
        boolean frozen = repeats.isStale(sample, intake.depth());
        List<Prediction> predictions = intake.take(sample, level, !paused && !frozen);
        if (predictions.get(0).status() == Status.SEEN) {
            return predictions;
        }
        repeats.add(sample);
        taken++;
        if (!frozen) {
            return predictions;
        }
        stale++;
        return predictions.stream()
                .map(prediction -> prediction.withStatus(Status.STALE))
                .toList();
    }

    private void requireRoom(Sample sample) {
        if (!paused && sample.hasTargets()) {
            student.requireRoom();
        }
    }

    private List<Prediction> reject(@Nullable String reason) {
        rejected++;
        intake.skip();
        return model().rejected(String.valueOf(reason));
    }

    private LiveStatus.Phase phase() {
        if (paused) {
            return LiveStatus.Phase.PAUSED;
        }
        if (!student.isRunning()) {
            return LiveStatus.Phase.WAITING;
        }
        return student.isWarmingUp() ? LiveStatus.Phase.WARMING_UP : LiveStatus.Phase.LEARNING;
    }
}
