package org.rbfkit.series;

import java.util.Arrays;
import java.util.List;
import org.rbfkit.api.series.Layout;
import org.rbfkit.api.series.TimeStep;
import org.rbfkit.model.RbfException;
import org.rbfkit.series.design.Track;

/** Lays samples on an even grid. */
final class Grid {
    /** How many copies of a track a fit may hold at once, at eight bytes a value. */
    private static final int COPIES = 12;

    private Grid() {}

    /** A gap is shortened to {@code longestGap} steps, which no lag can cross either. */
    static Track of(List<Sample> samples, Layout layout, int longestGap, String source) {
        int places = layout.inputs() + layout.targets();
        long[] at = new long[samples.size()];
        for (int i = 1; i < at.length; i++) {
            at[i] = at[i - 1] + Math.min(samples.get(i).step - samples.get(i - 1).step, longestGap + 1L);
        }
        long steps = at.length == 0 ? 0 : at[at.length - 1] + 1;
        if (steps * (places + 1) > Runtime.getRuntime().maxMemory() / Double.BYTES / COPIES) {
            throw new RbfException(source + " spans " + steps + " steps of " + places + " values, gaps included, "
                    + "which is past the heap limit. Use fewer rows or inputs, or a larger -Xmx.");
        }
        double[][] columns = new double[places][(int) steps];
        Arrays.stream(columns).forEach(column -> Arrays.fill(column, Double.NaN));
        double[] times = new double[(int) steps];
        TimeStep step = layout.series().step();
        for (int i = 0; i < at.length; i++) {
            Sample sample = samples.get(i);
            int here = (int) at[i];
            for (int place = 0; place < places; place++) {
                columns[place][here] =
                        place < layout.inputs() ? sample.inputs[place] : sample.targets[place - layout.inputs()];
            }
            for (int back = 0; back < (i == 0 ? 1 : at[i] - at[i - 1]); back++) {
                boolean timed = !Double.isNaN(sample.time);
                times[here - back] = !timed
                        ? (double) (sample.step + 1 - back)
                        : back == 0 ? sample.time : step.plus(sample.time, -back);
            }
        }
        return new Track(columns, layout.inputs(), times);
    }
}
