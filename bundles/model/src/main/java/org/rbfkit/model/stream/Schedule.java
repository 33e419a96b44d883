package org.rbfkit.model.stream;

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

    // The alarm sums squared errors over the usual one: each capped, less an allowance.
    private static final double USUAL_ROWS = 100;
    private static final double MOST_RATIO = 9;
    private static final double ALLOWED_RATIO = 3;
    private static final double ALARM = 40;
    private static final int FIRST_AGE_AFTER_CHANGE = 32;
    /** A younger regime raises no alarm, and is too young to be dismissed. */
    private static final int SETTLED_AGE = 64;

    private double credit = MOST_CREDIT;
    private double usual;
    private double excess;
    private long rows;
    private long calmUntil;
    private long regimeStart;
    private long formerRegimeStart;
    private long due = 1;

    public void save(Packer out) {
        out.number(credit).number(usual).number(excess);
        out.whole(rows).whole(calmUntil).whole(regimeStart).whole(formerRegimeStart).whole(due);
    }

    public void restore(Unpacker saved) {
        credit = saved.number();
        usual = saved.number();
        excess = saved.number();
        rows = saved.whole();
        calmUntil = saved.whole();
        regimeStart = saved.whole();
        formerRegimeStart = saved.whole();
        due = saved.whole();
    }

    /** Takes the squared error of the prediction for a row that was added to the history. */
    public void observe(double squaredError) {
        rows++;
        credit = Math.min(MOST_CREDIT, credit + CREDIT_PER_ROW);
        boolean settled = age() > SETTLED_AGE;
        double capped = settled && usual > 0 ? Math.min(squaredError, MOST_RATIO * usual) : squaredError;
        excess = settled && usual > 0 ? Math.max(0, excess + capped / usual - ALLOWED_RATIO) : 0;
        if (excess == 0) {
            calmUntil = rows;
        }
        usual += (capped - usual) / Math.min(USUAL_ROWS, 1 + (double) age() / 8);
        if (excess > ALARM) {
            formerRegimeStart = regimeStart;
            regimeStart = calmUntil;
            due = due == AT_ONCE ? AT_ONCE : regimeStart + FIRST_AGE_AFTER_CHANGE;
            excess = 0;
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

    /**
     * Hears whether a refit for the regime from this row on predicted better. A change that no refit has confirmed by
     * the time it is settled was a false alarm, and is taken back.
     */
    public void judge(long start, boolean better) {
        if (better) {
            formerRegimeStart = Math.max(formerRegimeStart, start);
        } else if (start == regimeStart && formerRegimeStart != start && age() > SETTLED_AGE) {
            regimeStart = formerRegimeStart;
            due = Math.max(due, rows + Math.min(LONGEST_GAP, age() / 4));
        }
    }
}
