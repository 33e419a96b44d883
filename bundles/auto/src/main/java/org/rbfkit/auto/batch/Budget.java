package org.rbfkit.auto.batch;

import org.rbfkit.model.Samples;

/**
 * How much work each stage gets. It follows from the shape of the data alone, never from a clock. Most stages grow
 * with the square root of the rows.
 */
record Budget(int rows, int inputs, int outputs, double effort) {
    /** So many points without noise pin down a parameter. */
    static final int POINTS_PER_PARAMETER = 10;

    private static final double MOST_ROWS = 50_000;
    /** The most numbers in any copy of the rows. */
    private static final double MOST_VALUES = 2e6;

    private static final int FEW_ROWS = 60;
    private static final int MANY_ROWS = 2500;
    /** With more inputs and outputs than this, steps become fewer as they become dearer. */
    private static final double USUAL_COLUMNS = 24;

    private static final double MEMBER_STEPS = 60;
    private static final double STUDENT_STEPS = 30;
    private static final double METRIC_ROWS = 7;
    private static final double KERNEL_UNITS = 1000;
    private static final double TREES = 300;
    private static final double PROBES_PER_ROW = 16;
    private static final double LEAST_POINTS = 3000;
    private static final double DESCENT_PRODUCTS_PER_ROW = 4e5;

    static Budget of(Samples samples, double effort) {
        return new Budget(samples.rows(), samples.inputs(), samples.outputs(), effort);
    }

    /** Rows beyond these add little to a network of a few hundred units. */
    static int mostRows(Samples samples, double effort) {
        double fitting = MOST_VALUES / (samples.inputs() + samples.outputs());
        return (int) Math.max(1000, Math.min(MOST_ROWS * effort, fitting));
    }

    /** The folds that judge the committee's members; 1 means a single split. */
    int folds() {
        return rows <= FEW_ROWS ? Math.min(rows - 1, 8) : rows < MANY_ROWS ? 4 : 1;
    }

    int batch() {
        return rows < MANY_ROWS ? 32 : 64;
    }

    int memberUnits() {
        return 8 * within(0.15 * Math.sqrt(rows), 1, 12);
    }

    int memberSteps() {
        return steps(MEMBER_STEPS);
    }

    /** The steps of one round of distillation, given its weight. */
    int studentSteps(double weight) {
        return steps(STUDENT_STEPS * weight);
    }

    private int steps(double factor) {
        double thrift = Math.sqrt(Math.min(1, USUAL_COLUMNS / (inputs + outputs)));
        return within(factor * Math.sqrt(rows) * effort * thrift, 100, 1e7);
    }

    /** The boosted trees for each output. */
    int trees() {
        return within(TREES * effort / Math.sqrt(outputs * Math.max(1, inputs / USUAL_COLUMNS)), 30, 1000);
    }

    /** The rows on which the {@link Metric} is tuned at a time. */
    int metricRows() {
        return within(METRIC_ROWS * Math.sqrt(rows * Math.min(1, effort)), Math.max(160, 1.5 * inputs), 500);
    }

    int kernelUnits() {
        return within(KERNEL_UNITS * Math.sqrt(Math.min(1, effort)), 100, KERNEL_UNITS);
    }

    int probes() {
        double wanted = Math.min(PROBES_PER_ROW * rows, rows + 15_000.0);
        return within(wanted, 500, Math.max(1000, MOST_VALUES / (inputs + outputs)));
    }

    /** The probes that a network of so many parameters is fitted to. */
    int pointsFor(int parameters) {
        return within((double) POINTS_PER_PARAMETER * parameters, Math.max(rows, LEAST_POINTS), probes());
    }

    /** The Levenberg-Marquardt steps that fit the budget. A network that may grow no further gets more. */
    int descentSteps(int parameters, int points, boolean last) {
        double step = (double) parameters * (parameters * (points / 2.0 + parameters / 3.0) + 100.0 * points);
        double products = (last ? 8 : 1) * DESCENT_PRODUCTS_PER_ROW * within(rows, 600, 5000) * effort;
        return within(products / step, 0, (last ? 150 : 30) * effort);
    }

    private static int within(double value, double least, double most) {
        return (int) Math.round(Math.min(most, Math.max(least, value)));
    }
}
