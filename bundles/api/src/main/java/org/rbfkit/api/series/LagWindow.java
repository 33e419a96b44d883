package org.rbfkit.api.series;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rbfkit.model.RbfException;

/**
 * The latest steps of a series, from which every route takes its features.
 *
 * <pre>{@code
 * if (window.stepsTo(time) > 0) {
 *     window.advance(time, inputs, forecaster::estimate);
 *     List<Prediction> before = forecaster.predict(window);
 *     window.measure(0, targets);
 *     LagWindow.Example example = window.example(0);     // null across a gap
 * }
 * }</pre>
 *
 * <p>A value is either measured or filled in: a missing input by the one before it, and a missing target by the model.
 * Examples to learn from hold measured values alone. Not thread-safe.
 */
public final class LagWindow {
    /** Of a longer gap, only about so many steps are filled in. */
    private static final int LONGEST_BRIDGE = 2_000;

    private static final int HEADER = 3;

    private final Layout layout;
    private final int places;
    private final int capacity;
    private final double[] values;
    private final boolean[] measured;
    private final double[] times;
    private int newest;
    private int size;
    private long unmeasuredSteps;

    /** Features and the outputs that belong to them. */
    @SuppressWarnings("ArrayRecordComponent") // They are the caller's own.
    public record Example(double[] features, double[] outputs) {}

    /** An empty window that takes targets up to {@code history} steps late. */
    public LagWindow(Layout layout, int history) {
        this.layout = layout;
        places = layout.inputs() + layout.targets();
        capacity = layout.depth() + layout.series().leads() + history + 1;
        if ((long) capacity * places > Runtime.getRuntime().maxMemory() / 64) {
            throw new RbfException(capacity + " steps of " + places + " values are past what fits in memory.");
        }
        values = new double[capacity * places];
        measured = new boolean[values.length];
        times = new double[capacity];
    }

    /** The inverse of {@link #toArray}. */
    public static LagWindow fromArray(Layout layout, int history, double[] state) {
        LagWindow window = new LagWindow(layout, history);
        int width = 1 + 2 * window.places;
        if (state.length < HEADER || state[0] != window.places || state.length != HEADER + state[1] * width) {
            throw new RbfException("The saved lag window does not fit the model's columns.");
        }
        for (int at = HEADER; at < state.length; at += width) {
            window.open(state[at]);
            for (int place = 0; place < window.places; place++) {
                window.values[window.index(place, 0)] = state[at + 1 + 2 * place];
                window.measured[window.index(place, 0)] = state[at + 2 + 2 * place] != 0;
            }
        }
        window.unmeasuredSteps = (long) state[2];
        return window;
    }

    /** The whole state. Values that are not known are NaN. */
    public double[] toArray() {
        double[] state =
                Arrays.copyOf(new double[] {places, size, (double) unmeasuredSteps}, HEADER + size * (1 + 2 * places));
        for (int back = size - 1, at = HEADER; back >= 0; back--) {
            state[at++] = times[slot(back)];
            for (int place = 0; place < places; place++) {
                state[at++] = values[index(place, back)];
                state[at++] = measured[index(place, back)] ? 1 : 0;
            }
        }
        return state;
    }

    /** A copy that predicts the same, without the history for late targets. */
    public LagWindow copy() {
        LagWindow copy = new LagWindow(layout, 0);
        copy.size = Math.min(size, layout.depth() + 1);
        copy.newest = Math.max(0, copy.size - 1);
        copy.unmeasuredSteps = unmeasuredSteps;
        int wrapped = Math.max(0, copy.size - 1 - newest);
        copySteps(capacity - wrapped, copy, 0, wrapped);
        copySteps(newest + 1 - (copy.size - wrapped), copy, wrapped, copy.size - wrapped);
        return copy;
    }

    private void copySteps(int fromSlot, LagWindow to, int toSlot, int count) {
        System.arraycopy(times, fromSlot, to.times, toSlot, count);
        System.arraycopy(values, fromSlot * places, to.values, toSlot * places, count * places);
        System.arraycopy(measured, fromSlot * places, to.measured, toSlot * places, count * places);
    }

    public Layout layout() {
        return layout;
    }

    /** The newest step's time; NaN while there is none. */
    public double time() {
        return size == 0 ? Double.NaN : times[newest];
    }

    /** Whether the newest step has all the history that its lags reach. */
    public boolean isWarm() {
        return size > layout.depth();
    }

    /** The steps since the targets were last measured: 0 if the newest are, and 1 before they arrive. */
    public long unmeasuredSteps() {
        return unmeasuredSteps;
    }

    /** How far a time lies after the newest step: 1 for the next or for NaN, more after a gap, and else 0 or less. */
    public long stepsTo(double time) {
        return Double.isNaN(time) || Double.isNaN(time())
                ? 1
                : layout.series().step().steps(time(), time);
    }

    /**
     * Opens a later step, whose targets are not yet known, and fills in the steps before it.
     *
     * @param time NaN for the next step
     * @param inputs NaN for each that is missing
     * @param model gives the targets of a window's newest step on the recipe's scale, or NaN to repeat the last
     */
    public void advance(double time, double[] inputs, Function<LagWindow, double[]> model) {
        long steps = stepsTo(time);
        if (steps < 1 || inputs.length != layout.inputs()) {
            throw new IllegalArgumentException("not a later time, or not " + layout.inputs() + " inputs");
        }
        TimeStep step = layout.series().step();
        int season = Math.max(1, layout.series().season());
        long skipped = Math.max(0, steps - capacity - LONGEST_BRIDGE) / season * season;
        for (long back = steps - skipped - 1; back >= 0; back--) {
            fillTargets(model);
            open(Double.isNaN(time) ? next() : back == 0 ? time : step.plus(time, -back));
        }
        for (int place = 0; place < inputs.length; place++) {
            set(place, 0, inputs[place]);
        }
    }

    private double next() {
        return Double.isNaN(time()) ? Double.NaN : layout.series().step().plus(time(), 1);
    }

    private void fillTargets(Function<LagWindow, double[]> model) {
        if (size > 0 && unmeasuredSteps > 0 && layout.feedsBack()) {
            double[] estimates = model.apply(this);
            for (int target = 0; target < estimates.length; target++) {
                int at = index(layout.inputs() + target, 0);
                values[at] = measured[at] || Double.isNaN(estimates[target]) ? values[at] : estimates[target];
            }
        }
    }

    private void open(double time) {
        int before = newest * places;
        newest = (newest + 1) % capacity;
        for (int place = 0; place < places; place++) {
            values[newest * places + place] = size == 0 ? Double.NaN : values[before + place];
            measured[newest * places + place] = false;
        }
        times[newest] = time;
        size = Math.min(size + 1, capacity);
        unmeasuredSteps++;
    }

    /** Whether the step so far before the newest is still held, with room for its lags. */
    public boolean holds(long back) {
        return back >= 0 && back < Math.min(size, capacity - layout.depth());
    }

    /** Whether all targets of a step that it {@link #holds} were measured. */
    public boolean isMeasured(int back) {
        for (int place = layout.inputs(); place < places; place++) {
            if (!measured[index(place, back)]) {
                return false;
            }
        }
        return true;
    }

    /** Takes the targets of a step that it {@link #holds}, in the user's units. NaN is missing. */
    public void measure(int back, double[] targets) {
        settle(
                back,
                Arrays.stream(targets).map(layout.series().transform()::apply).toArray());
    }

    /** As {@link #measure}, for targets that are on the recipe's scale. */
    public void settle(int back, double[] targets) {
        if (!holds(back) || targets.length != layout.targets()) {
            throw new IllegalArgumentException("not a step that is held, or not " + layout.targets() + " targets");
        }
        for (int target = 0; target < targets.length; target++) {
            set(layout.inputs() + target, back, targets[target]);
        }
        unmeasuredSteps = isMeasured(back) ? Math.min(unmeasuredSteps, back) : unmeasuredSteps;
    }

    private void set(int place, int back, double value) {
        if (!Double.isNaN(value)) {
            values[index(place, back)] = value;
            measured[index(place, back)] = true;
        }
    }

    /** What a step that it {@link #holds} teaches; null if its targets or any of its lags were not measured. */
    public @Nullable Example example(int back) {
        Layout.Past past = (place, further) -> measuredValue(place, back + further);
        Example example = new Example(layout.features(past, times[slot(back)], 0), layout.outputs(past));
        return isKnown(example.features()) && isKnown(example.outputs()) ? example : null;
    }

    /** Whether a prediction of the newest step rests on a value that was filled in. */
    public boolean isImputed(int lead) {
        for (int target = 0; target < layout.targets(); target++) {
            if (Double.isNaN(layout.base(this::measuredValue, target, 0))) {
                return true;
            }
        }
        return !isKnown(layout.features(this::measuredValue, time(), lead));
    }

    /** The newest step's features, from measured and filled values. NaN only where a column has had no value yet. */
    public double[] features(int lead) {
        return layout.features(this::value, time(), lead);
    }

    /** What turns the network's output into the newest step's target, on the recipe's scale, when added to it. */
    public double base(int target) {
        return layout.base(this::value, target, 0);
    }

    /** A place's measured or filled value. Before its first, the series is taken to have rested there. */
    public double value(int place, int back) {
        int earliest = Math.min(back, size - 1);
        while (earliest > 0 && Double.isNaN(values[index(place, earliest)])) {
            earliest--;
        }
        return size == 0 ? Double.NaN : values[index(place, earliest)];
    }

    private double measuredValue(int place, int back) {
        return back < size && measured[index(place, back)] ? values[index(place, back)] : Double.NaN;
    }

    private static boolean isKnown(double[] numbers) {
        for (double number : numbers) {
            if (Double.isNaN(number)) {
                return false;
            }
        }
        return true;
    }

    private int slot(int back) {
        return newest >= back ? newest - back : newest - back + capacity;
    }

    private int index(int place, int back) {
        return slot(back) * places + place;
    }
}
