package org.rbfkit.datasets;

import org.jspecify.annotations.Nullable;

/** Counts the cells that are a number under only one of the two decimal marks. */
final class DecimalVotes {
    private int points;
    private int commas;

    void add(String text) {
        if (text.indexOf('.') >= 0 || text.indexOf(',') >= 0) {
            boolean point = !Double.isNaN(Numbers.parse(text, '.'));
            boolean comma = !Double.isNaN(Numbers.parse(text, ','));
            points += point && !comma ? 1 : 0;
            commas += comma && !point ? 1 : 0;
        }
    }

    void add(DecimalVotes others) {
        points += others.points;
        commas += others.commas;
    }

    /** Whether more votes could hardly change the result. */
    boolean isSettled() {
        return Math.abs(points - commas) >= 10;
    }

    /** The mark with the most votes; null if there were none. */
    @Nullable
    Character mark() {
        if (points + commas == 0) {
            return null;
        }
        return commas > points ? ',' : '.';
    }
}
