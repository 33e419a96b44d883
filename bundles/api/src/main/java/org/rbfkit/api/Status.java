package org.rbfkit.api;

import java.util.Locale;

/** What a reader of a prediction should know about it. */
public enum Status {
    /** Nothing special. */
    OK,
    /** There is no network yet, or too little history, so there is no value. */
    WARMING_UP,
    /** An input was missing or an unknown label, and was filled in from past rows. */
    IMPUTED,
    /** An input is beyond the range that the model has seen. */
    OUTSIDE,
    /** The row repeats the ones before it in every column, as a frozen feed does, and was not learned. */
    STALE,
    /** The row was taken before, and was not learned again. */
    SEEN,
    /** The row cannot be used, so there is no value. */
    REJECTED;

    private final String word = name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** The word that stands in output, such as {@code warming-up}. */
    @Override
    public String toString() {
        return word;
    }
}
