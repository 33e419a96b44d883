package org.rbfkit.report.page;

/** Whether something is good news. The style sheet knows the names. */
public enum Tone {
    GOOD,
    NEUTRAL,
    BAD
}
