package org.rbfkit.paper;

import java.util.Arrays;
import org.rbfkit.model.Samples;

/** Inputs that are {@code count} past values of a series, {@code spacing} apart, the newest {@code ahead} steps old. */
record Lags(int ahead, int spacing, int count) {
    /** How many values precede the first that can be predicted. */
    int reach() {
        return ahead + spacing * (count - 1);
    }

    /** The inputs for the value at this index, newest first. */
    double[] inputs(double[] series, int index) {
        double[] x = new double[count];
        Arrays.setAll(x, lag -> series[index - ahead - spacing * lag]);
        return x;
    }

    Samples rows(double[] series) {
        double[][] x = new double[series.length - reach()][];
        Arrays.setAll(x, row -> inputs(series, reach() + row));
        return Samples.of(x, Arrays.copyOfRange(series, reach(), series.length)).withTimeOrder(true);
    }
}
