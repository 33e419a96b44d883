package org.rbfkit.api.data;

/** What the cells of a column hold. */
public enum Kind {
    /** Numbers. A column with no value at all is of this kind too. */
    NUMBER,
    /** Text. */
    LABEL,
    /** Dates, times of day, or both. */
    TIME
}
