package org.rbfkit.api.series;

import java.util.Arrays;
import java.util.List;

/** A calendar input: where a step lies in the day, the week or the year. */
public enum Cycle {
    TIME_OF_DAY("sin(day)", "cos(day)", "sin(day/2)", "cos(day/2)", "sin(day/3)", "cos(day/3)"),
    DAY_OF_WEEK("Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
    TIME_OF_YEAR("sin(year)", "cos(year)", "sin(year/2)", "cos(year/2)");

    /** 1 January 1970 was the fourth day of its week. */
    private static final int FIRST_WEEKDAY = 3;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> featureNames;

    Cycle(String... featureNames) {
        this.featureNames = List.of(featureNames);
    }

    public List<String> featureNames() {
        return featureNames;
    }

    /** Writes its features from {@code at} on. They are NaN if the time is. */
    public void write(TimeStep step, double time, double[] features, int at) {
        if (Double.isNaN(time)) {
            Arrays.fill(features, at, at + featureNames.size(), Double.NaN);
            return;
        }
        // Steps of whole days stay in their day when summer time has moved midnight.
        double days = step.localDays(step.days() >= 1 ? time + ClockChanges.HOUR : time);
        for (int i = 0; i < featureNames.size(); i++) {
            if (this == DAY_OF_WEEK) {
                features[at + i] = Math.floorMod((long) Math.floor(days) + FIRST_WEEKDAY, 7) == i + 1 ? 1 : 0;
            } else {
                double turns = this == TIME_OF_DAY ? days : days / TimeStep.DAYS_A_YEAR;
                int harmonic = i / 2 + 1;
                double angle = 2 * Math.PI * harmonic * (turns - Math.floor(turns));
                // Rounded, so that a sine which the step always finds at zero is constant and not noise.
                features[at + i] = Math.rint(1e6 * (i % 2 == 0 ? StrictMath.sin(angle) : StrictMath.cos(angle))) / 1e6;
            }
        }
    }
}
