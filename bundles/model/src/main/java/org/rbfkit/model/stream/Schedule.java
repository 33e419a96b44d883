package org.rbfkit.model.stream;

import java.util.function.Supplier;
import org.rbfkit.model.Network;

/**
 * Says when to refit on a {@link History}: at ages that grow geometrically, counted from the start or from the last
 * change of regime, and when the scaling is outgrown. A refit costs credit that only rows earn, so the mean work per
 * row is bounded whatever the stream does. Not thread-safe.
 */
public final class Schedule {
    private static final long AT_ONCE = 0;
    /** Ages double up to this one, and then grow fourfold. */
    private static final long MATURE_AGE = 1000;

    private static final long LONGEST_GAP = 50_000;

    // Credit is counted in rows refitted.
    private static final double MOST_CREDIT = 7000;
    private static final double CREDIT_PER_ROW = 0.06;

    private final ChangeAlarm alarm = new ChangeAlarm();
    private double credit = MOST_CREDIT;
    private long rows;
    private long regimeStart;
    private long due = 1;

    public void save(Packer out) {
        alarm.save(out);
        out.number(credit).whole(rows).whole(regimeStart).whole(due);
    }

    public void restore(Unpacker saved) {
        alarm.restore(saved);
        credit = saved.number();
        rows = saved.whole();
        regimeStart = saved.whole();
        due = saved.whole();
    }

    /**
     * Takes the squared error of the prediction for a row that was added to the history.
     *
     * @param network the learner's, which is seldom asked for
     */
    public void observe(double squaredError, History history, Supplier<Network> network) {
        rows++;
        credit = Math.min(MOST_CREDIT, credit + CREDIT_PER_ROW);
        long start = alarm.observe(squaredError, rows, regimeStart, history, network);
        if (start != regimeStart) {
            regimeStart = start;
            due = Math.min(due, rows);
        }
    }

    /** The number of the present regime's first row. */
    public long regimeStart() {
        return regimeStart;
    }

    /** How many rows the present regime has had. */
    public long age() {
        return rows - regimeStart;
    }

    /** Whether to refit now. The older the regime, the more credit is held back for the next one. */
    public boolean isDue(History history) {
        return due == AT_ONCE
                || (history.isOutgrown() && credit > 0)
                || (rows >= due && credit > 2 * (double) Math.min(age(), MATURE_AGE));
    }

    /** Whether what was fitted no longer suits the rows or the settings, so that any refit is better. */
    public boolean isUrgent(History history) {
        return due == AT_ONCE || history.isOutgrown();
    }

    /** Makes a refit due and urgent, as after a change of settings. */
    public void hasten() {
        due = AT_ONCE;
    }

    /** Records a refit on so many rows. */
    public void refitted(int count) {
        credit -= count;
        due = rows + (age() < MATURE_AGE ? age() : Math.min(LONGEST_GAP, 3 * age()));
    }
}
