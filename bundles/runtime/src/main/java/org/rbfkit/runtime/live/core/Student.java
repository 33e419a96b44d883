package org.rbfkit.runtime.live.core;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.Model;
import org.rbfkit.api.Provenance;
import org.rbfkit.api.experience.Experience;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.model.Finite;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.strategy.LearnerState;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;
import org.rbfkit.runtime.catalog.Catalog;

/** The current model, and the learner that makes the next one from lessons, in order and each once. */
final class Student {
    /** So many queued lessons are learned in one call, so that a long queue holds nobody up. */
    private static final int SLICE = 32;
    /** The first lessons wait, up to this many, for a value of every feature: there is no past to impute from. */
    private static final int FIRST_LESSONS = 32;
    /** A lesson gets two tries. It is given up only once a later one succeeds, which shows that it was to blame. */
    private static final int TRIES = 2;

    private static final int MOST_FAILURES = 3 * TRIES;

    private final Supplier<Catalog> catalogs;
    private final LearnerSlot slot;

    @SuppressWarnings("JdkObsolete") // Lessons leave at the front, and one near it is read by index.
    private final List<Lesson> queue = new LinkedList<>();

    private final int queueLimit;
    private Model model;
    private boolean warmingUp;
    private long learned;
    private long givenUp;
    private int failures;
    private @Nullable Choice awaited;
    private @Nullable String problem;
    private @Nullable Deque<Lesson> recorded;

    Student(LiveState state, LiveOptions options, Supplier<Catalog> catalogs) {
        this.catalogs = catalogs;
        slot = new LearnerSlot(state.learner(), options.executor());
        queueLimit = options.queueRows();
        model = state.model();
        learned = model.experience().rows();
        warmingUp = learned == 0;
    }

    void restore(Unpacker saved) {
        learned = (long) saved.number();
        givenUp = (long) saved.number();
        warmingUp = saved.flag();
        for (int count = saved.count(); count > 0; count--) {
            queue.add(Lesson.unpack(saved, model.recipe()));
        }
    }

    double[] toArray() {
        Packer packer = new Packer()
                .number((double) learned)
                .number((double) givenUp)
                .flag(warmingUp)
                .number(queue.size());
        queue.forEach(lesson -> lesson.pack(packer));
        return packer.toArray();
    }

    @Nullable
    LearnerState learnerState() {
        return slot.state();
    }

    Model model() {
        return model;
    }

    boolean isWarmingUp() {
        return warmingUp;
    }

    boolean isRunning() {
        return slot.isRunning();
    }

    /** The id of the strategy that it learns with, or else waits for. */
    String strategy() {
        return awaited == null || slot.isRunning() ? model.provenance().strategy() : awaited.strategy();
    }

    long learned() {
        return learned;
    }

    long givenUp() {
        return givenUp;
    }

    int queued() {
        return queue.size();
    }

    @Nullable
    String problem() {
        return problem;
    }

    /** Takes a recipe of the same shape, such as one with a new label. */
    void adopt(Recipe recipe) {
        if (!recipe.equals(model.recipe())) {
            model = new Model(recipe, model.network(), model.experience(), model.provenance(), model.kernels());
        }
    }

    /** Swaps now, or throws and changes nothing. */
    void use(Choice choice) {
        boolean same = choice.strategy().equals(model.provenance().strategy());
        start(choice, model, same ? slot.state() : null);
        awaited = null;
    }

    /** Swaps now if the strategy is there, and else as soon as it comes. */
    void await(Choice choice) {
        if (catalogs.get().offers(choice.strategy())) {
            use(choice);
        } else {
            awaited = choice;
            follow();
        }
    }

    /** Brings the learner into line with what is installed. It never throws. */
    void follow() {
        Catalog catalog = catalogs.get();
        model = new Model(model.recipe(), model.network(), model.experience(), model.provenance(), catalog.kernels());
        if (!slot.isBuiltFrom(catalog)) {
            slot.park();
        }
        if (!slot.isRunning() && model.provenance().online()) {
            attempt(this::restart);
        }
        Choice wanted = awaited;
        if (wanted != null) {
            awaited = catalog.offers(wanted.strategy()) ? null : wanted;
            attempt(() -> use(wanted));
        }
    }

    void stop() {
        slot.park();
    }

    /** Refuses if one more lesson could neither be learned nor queued. */
    void requireRoom() {
        if (!slot.isRunning() && queue.size() >= queueLimit) {
            String full = queueLimit == 0 ? "" : "Its queue is full at " + queueLimit + " rows. ";
            throw new RbfException("The model cannot take the row, as it cannot learn. " + full
                    + Objects.requireNonNullElse(problem, "It has no strategy."));
        }
    }

    /** Whether a lesson that is offered now meets the present model, and no later one. */
    boolean learnsAtOnce() {
        return slot.isRunning() && queue.isEmpty() && recorded == null;
    }

    void offer(Lesson lesson) {
        queue.add(lesson);
        catchUp();
    }

    /** Learns some queued lessons. */
    void catchUp() {
        for (int count = 0; count < SLICE && isBehind(); count++) {
            learnNext();
        }
    }

    /** Whether a queued lesson could be learned now. */
    boolean isBehind() {
        return slot.isRunning()
                && queue.size() > failures / TRIES
                && (model.experience().rows() > 0
                        || queue.size() >= FIRST_LESSONS
                        || Arrays.stream(firstValues()).noneMatch(Double::isNaN));
    }

    /** Starts or stops keeping the latest lessons, which {@link #replace} then teaches again. */
    void record(boolean on) {
        recorded = on ? new ArrayDeque<>() : null;
    }

    /** Carries on from another model's network and experience, or throws and changes nothing. */
    void replace(Model other) {
        Model next =
                new Model(model.recipe(), other.network(), other.experience(), model.provenance(), model.kernels());
        if (slot.isRunning()) {
            start(LearnerSlot.stillDeclared(catalogs.get(), model.provenance()), next, null);
        } else {
            slot.drop();
            model = next;
        }
        warmingUp = next.experience().rows() == 0;
        if (recorded != null) {
            learned -= recorded.size();
            queue.addAll(0, recorded);
            recorded.clear();
        }
        while (isBehind()) {
            learnNext();
        }
    }

    private void start(Choice choice, Model from, @Nullable LearnerState state) {
        Catalog catalog = catalogs.get();
        Provenance provenance = slot.start(catalog, choice, from, state);
        model = new Model(from.recipe(), from.network(), from.experience(), provenance, catalog.kernels());
        problem = null;
        failures = 0;
    }

    private void restart() {
        start(LearnerSlot.stillDeclared(catalogs.get(), model.provenance()), model, slot.state());
    }

    private void attempt(Runnable action) {
        try {
            action.run();
        } catch (RbfException e) {
            problem = e.getMessage();
        }
    }

    private void learnNext() {
        int suspects = failures / TRIES;
        Lesson lesson = queue.get(suspects);
        double[] x = imputed(lesson.features());
        LearnerSlot.Outcome outcome;
        try {
            outcome = slot.learn(x, lesson.outputs());
        } catch (RbfException e) {
            recover(String.valueOf(e.getMessage()));
            return;
        }
        Experience experience = scored(lesson, x).plusRow(x, lesson.outputs(), model.kernels());
        model = new Model(model.recipe(), outcome.network(), experience, model.provenance(), model.kernels());
        warmingUp = outcome.warmingUp() && warmingUp;
        learned++;
        givenUp += suspects;
        for (int done = 0; done <= suspects; done++) {
            queue.remove(0);
        }
        problem = failures > 0 ? null : problem;
        failures = 0;
        if (recorded != null && recorded.add(lesson) && recorded.size() > queueLimit) {
            recorded.remove();
        }
    }

    /** Goes on from the last good network with a new learner, or sets aside a strategy that keeps failing. */
    private void recover(String failure) {
        int count = failures + 1;
        slot.drop();
        if (count < MOST_FAILURES) {
            attempt(this::restart);
        }
        failures = count;
        problem = failure + (slot.isRunning() ? " It starts again from its last good network." : " It is set aside.");
        Log.warn(problem);
    }

    private Experience scored(Lesson lesson, double[] x) {
        double[] predicted = lesson.predicted();
        if (predicted.length == 0 && !warmingUp) {
            predicted = Version.outputs(model, x);
        }
        if (predicted.length == 0 || !Finite.isUsable(predicted[0])) {
            return model.experience();
        }
        int classes = model.recipe().targets().get(0).levels().size();
        return model.experience().plusError(predicted, lesson.outputs(), classes);
    }

    private double[] imputed(double[] features) {
        double[] x = features.clone();
        if (model.experience().rows() == 0) {
            double[] first = firstValues();
            Arrays.setAll(x, j -> Double.isNaN(x[j]) ? first[j] : x[j]);
        }
        model.experience().ground().impute(x);
        return x;
    }

    /** Each feature's first value among the first lessons, or NaN. */
    private double[] firstValues() {
        double[] first = Sample.unknown(model.recipe().features());
        for (Lesson lesson : queue.subList(0, Math.min(queue.size(), FIRST_LESSONS))) {
            Arrays.setAll(first, j -> Double.isNaN(first[j]) ? lesson.features()[j] : first[j]);
        }
        return first;
    }
}
