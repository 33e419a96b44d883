package org.rbfkit.series;

import java.util.List;
import org.rbfkit.api.Model;

/**
 * A model with lags, fitted on all usable rows, and what was learned about it on the way.
 *
 * @param rows the usable rows, which have a time and their targets
 * @param skipped the other rows
 * @param lost the usable rows that taught nothing, as their lags cross a gap or a missing value
 * @param targetMean the first target's mean over the usable rows
 * @param heldOut each target's score on the latest rows, by a model that was chosen and fitted on those before them
 * @param test each target's score on the test table; empty if none was given
 * @param notes what was guessed, chosen or noticed, as sentences; the reader's notes come first
 */
public record SeriesFit(
        Model model,
        int rows,
        int skipped,
        int lost,
        double targetMean,
        List<SeriesScore> heldOut,
        List<SeriesScore> test,
        List<String> notes) {
    public SeriesFit {
        heldOut = List.copyOf(heldOut);
        test = List.copyOf(test);
        notes = List.copyOf(notes);
    }
}
