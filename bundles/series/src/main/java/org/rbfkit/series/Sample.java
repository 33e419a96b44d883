package org.rbfkit.series;

/** What a table's row holds for one step. Missing values are NaN. */
final class Sample {
    final int row;
    final double time;
    final double[] inputs;
    final double[] targets;
    /** Its place among the steps of the series, from 0. */
    long step;

    Sample(int row, double time, double[] inputs, double[] targets) {
        this.row = row;
        this.time = time;
        this.inputs = inputs;
        this.targets = targets;
    }

    boolean hasAnyTarget() {
        return missing(targets) < targets.length;
    }

    boolean hasAllTargets() {
        return missing(targets) == 0;
    }

    private static int missing(double[] values) {
        int missing = 0;
        for (double value : values) {
            missing += Double.isNaN(value) ? 1 : 0;
        }
        return missing;
    }
}
