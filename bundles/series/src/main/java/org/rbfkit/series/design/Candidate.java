package org.rbfkit.series.design;

import java.util.List;
import org.rbfkit.model.Network;

/**
 * A way to model the track, and how it did in the folds.
 *
 * @param network fitted on all rows
 * @param errors for each of the last so many folds, those of the network that was fitted without it
 */
record Candidate(Frame frame, Network network, List<double[]> errors) {
    /** The mean squared error. */
    double loss() {
        return meanSquare(errors);
    }

    /** The mean squared error on those folds that another was tried on too. */
    double lossBeside(Candidate other) {
        return meanSquare(errors.subList(Math.max(0, errors.size() - other.errors.size()), errors.size()));
    }

    double[] errorsFromEnd(int place) {
        return errors.get(errors.size() - place);
    }

    static double meanSquare(List<double[]> folds) {
        double sum = 0;
        int count = 0;
        for (double[] fold : folds) {
            for (double error : fold) {
                sum += error * error;
            }
            count += fold.length;
        }
        return sum / Math.max(1, count);
    }
}
