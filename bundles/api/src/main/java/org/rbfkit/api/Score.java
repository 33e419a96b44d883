package org.rbfkit.api;

import java.util.List;

/**
 * One target's error on rows that neither fitting nor tuning saw, beside two baselines fitted on the same rows as the
 * network. An error is a root mean square; for classes, the share of wrong labels.
 *
 * @param rows how many rows were scored
 * @param model the network's error
 * @param mean the error of always answering the mean, or the commonest class
 * @param linear the error of a least-squares linear model
 * @param points up to {@link #MOST_POINTS} of those rows, evenly spaced and in their order
 */
public record Score(String target, int rows, double model, double mean, double linear, List<Point> points) {
    public static final int MOST_POINTS = 2_000;

    /** A scored row. For classes, both numbers are indexes of labels; a label that the model does not know is -1. */
    public record Point(double truth, double predicted) {}

    public Score {
        points = List.copyOf(points);
    }

    @Override
    public String toString() {
        return target + ": " + model + " on " + rows + " rows (linear " + linear + ", mean " + mean + ")";
    }
}
