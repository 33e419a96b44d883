package org.rbfkit.flink;

/** A row that was not learned, and why. */
public record BadRow(Reading reading, String reason) {}
