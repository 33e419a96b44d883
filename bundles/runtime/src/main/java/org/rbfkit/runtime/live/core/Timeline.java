package org.rbfkit.runtime.live.core;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.LiveTiming;
import org.rbfkit.api.series.LagWindow;
import org.rbfkit.api.series.Layout;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.api.series.TimeStep;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/** The lag window of a live model, with its steps numbered, and the time step for as long as that is being found. */
final class Timeline {
    private static final String CLOCK = "clock";
    private static final String WINDOW = "window";
    /** The step is the usual one between so many first times. */
    private static final int FIRST_TIMES = 32;

    private static final int LEAST_HISTORY = 1_000;
    private static final int MOST_HISTORY = 50_000;
    private static final double HISTORY_DAYS = 0.5;
    /** After a jump of more steps, a time from within the jump shows that the clock was wrong. */
    private static final int SUSPECT_JUMP = 1_000;

    private final Student student;
    private final int askedHistory;
    private LagWindow window;
    private long step;
    private boolean findingStep;
    private double[] firstTimes;
    private double beforeJump;

    Timeline(Student student, Map<String, double[]> arrays, LiveTiming timing) {
        this.student = student;
        boolean fresh = student.model().experience().rows() == 0 && timing.step() == null;
        Unpacker saved = new Unpacker(arrays.getOrDefault(CLOCK, new double[] {0, 0, fresh ? 1 : 0, 0, Double.NaN}));
        step = (long) saved.number();
        int before = saved.count();
        askedHistory = timing.history() > 0 ? timing.history() : before;
        findingStep = saved.flag() && timing.step() == null;
        firstTimes = saved.array();
        beforeJump = saved.number();
        window = windowOf(arrays.get(WINDOW));
    }

    LagWindow window() {
        return window;
    }

    /** The newest step's number. */
    long step() {
        return step;
    }

    /** How many steps late a target may come. Without times, none can. */
    int history() {
        TimeStep between = series().step();
        if (askedHistory > 0 || between.unit() == TimeStep.Unit.ROW) {
            return askedHistory;
        }
        return Math.max(LEAST_HISTORY, Math.min(MOST_HISTORY, (int) (HISTORY_DAYS / between.days())));
    }

    /** How far a time lies after the newest step. */
    long stepsTo(double time) {
        long steps = window.stepsTo(time);
        return series().step().unit() == TimeStep.Unit.ROW && time <= window.time() ? 0 : steps;
    }

    /** Learns what a sample's time says about the clock, before {@link #stepsTo} is asked. */
    void observe(double time) {
        if (time > beforeJump && time < window.time()) {
            beforeJump = Double.NaN;
            step += SeriesRecipe.LONGEST_HORIZON;
            window = windowOf(null);
        }
        if (findingStep && !Double.isNaN(time) && !(time <= window.time())) {
            firstTimes = Arrays.copyOf(firstTimes, firstTimes.length + 1);
            firstTimes[firstTimes.length - 1] = time;
            if (firstTimes.length > 1) {
                TimeStep found = TimeStep.between(firstTimes, series().step().format());
                student.adopt(student.model().recipe().withSeries(series().withStep(found)));
                window = windowOf(window.toArray());
            }
            findingStep = firstTimes.length < FIRST_TIMES;
        }
    }

    /** Opens a later step; see {@link LagWindow#advance}. */
    void advance(double time, double[] inputs, Function<LagWindow, double[]> model) {
        long steps = stepsTo(time);
        beforeJump = steps > SUSPECT_JUMP ? window.time() : Double.NaN;
        window.advance(time, inputs, model);
        step += steps;
    }

    void saveTo(Map<String, double[]> arrays) {
        Packer clock = new Packer().number((double) step).number(askedHistory).flag(findingStep);
        arrays.put(CLOCK, clock.array(firstTimes).number(beforeJump).toArray());
        arrays.put(WINDOW, window.toArray());
    }

    private SeriesRecipe series() {
        return student.model().recipe().requireSeries();
    }

    private LagWindow windowOf(double @Nullable [] state) {
        Layout layout = student.model().recipe().layout();
        return state == null ? new LagWindow(layout, history()) : LagWindow.fromArray(layout, history(), state);
    }
}
