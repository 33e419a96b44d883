package org.rbfkit.auto.batch;

import org.rbfkit.model.Samples;

/** How much work each stage gets. It follows from the shape of the data alone, never from a clock. */
record Budget(int rows, int inputs, int outputs, double effort) {
    private static final double MOST_ROWS = 100_000;
    private static final double MOST_VALUES = 4e6;
    private static final double MANY_ROWS = 2500;
    private static final double FOLDS = 4;
    private static final double MEMBER_STEPS = 70;
    private static final double MEMBER_UNITS = 1.2;
    private static final double STUDENT_STEPS = 30;
    private static final double METRIC_ROWS = 8;
    private static final double DESCENT_WORK = 4e5;
    private static final double REFITS = 3;
    /** With more inputs and outputs than this, steps become fewer as they become dearer. */
    private static final double USUAL_COLUMNS = 24;

    /** Rows beyond these add next to nothing to a network of a few hundred units. */
    static int mostRows(Samples samples, double effort) {
        return (int) Math.max(1000, Math.min(MOST_ROWS * effort, MOST_VALUES / (samples.inputs() + samples.outputs())));
    }

    /** The folds that judge the committee's members; 1 means a single split. */
    int folds() {
        return rows >= MANY_ROWS ? 1 : (int) FOLDS;
    }

    /** The trained networks that the committee fits on all rows. */
    int refits() {
        return (int) REFITS;
    }

    int batch() {
        return rows >= MANY_ROWS ? 64 : 32;
    }

    int memberUnits() {
        return 8 * within(MEMBER_UNITS * Math.sqrt(rows) / 8, 1, 16);
    }

    int memberSteps() {
        return steps(MEMBER_STEPS);
    }

    int studentSteps() {
        return steps(STUDENT_STEPS);
    }

    private int steps(double factor) {
        double thrift = Math.sqrt(Math.min(1, USUAL_COLUMNS / (inputs + outputs)));
        return within(factor * Math.sqrt(rows) * effort * thrift, 100, 1e7);
    }

    /** The rows on which the kernel model tunes its widths, at a cost that grows with their cube. */
    int metricRows() {
        return within(METRIC_ROWS * Math.sqrt(rows * Math.min(1, effort)), 200, 600);
    }

    int kernelUnits() {
        return within(1000 * Math.sqrt(Math.min(1, effort)), 100, 1000);
    }

    /** The points at which the small network is held to the committee. */
    int studentRows() {
        return within(Math.min(8.0 * rows, rows + 15_000), 500, Math.min(40_000, MOST_VALUES / (inputs + outputs)));
    }

    /** The Levenberg-Marquardt steps that a network of so many parameters can have on so many points. */
    int descentSteps(int parameters, int points) {
        double step = (double) parameters * parameters * (points / 2.0 + parameters / 3.0) + 100.0 * parameters * points;
        return within(DESCENT_WORK * rows * effort / step, 0, 100 * effort);
    }

    private static int within(double value, double least, double most) {
        return (int) Math.round(Math.min(most, Math.max(least, value)));
    }
}
