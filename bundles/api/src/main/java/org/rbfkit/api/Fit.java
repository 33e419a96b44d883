package org.rbfkit.api;

import java.util.List;

/**
 * A model fitted on all usable rows, and what was learned about it on the way.
 *
 * @param rows the usable rows
 * @param skipped the rows that were unreadable, or had no target or no inputs
 * @param imputed the usable rows in which an input was filled in
 * @param timeOrdered whether later blocks were held out, rather than a random draw
 * @param heldOut each target's score on held-out rows
 * @param test each target's score on the test table; empty if none was given
 * @param notes what was guessed, left out or noticed, as sentences; the reader's notes come first
 */
public record Fit(
        Model model,
        int rows,
        int skipped,
        int imputed,
        boolean timeOrdered,
        List<Score> heldOut,
        List<Score> test,
        List<String> notes) {
    public Fit {
        heldOut = List.copyOf(heldOut);
        test = List.copyOf(test);
        notes = List.copyOf(notes);
    }
}
