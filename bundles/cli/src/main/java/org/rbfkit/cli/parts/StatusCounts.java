package org.rbfkit.cli.parts;

import java.util.ArrayList;
import java.util.List;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.Figures;

/** Counts the rows of each status, and reports each rejected one. */
public final class StatusCounts {
    private final Messages messages;
    private final long[] counts = new long[Status.values().length];

    public StatusCounts(Messages messages) {
        this.messages = messages;
    }

    public void add(Prediction prediction) {
        counts[prediction.status().ordinal()]++;
        if (prediction.reason() != null) {
            messages.badRow(prediction.reason());
        }
    }

    /** Says the counts, unless every row was ok. */
    public void report() {
        long rows = 0;
        List<String> parts = new ArrayList<>();
        for (Status status : Status.values()) {
            rows += counts[status.ordinal()];
            if (counts[status.ordinal()] > 0) {
                parts.add(counts[status.ordinal()] + " " + status);
            }
        }
        if (rows > counts[Status.OK.ordinal()]) {
            messages.say(Figures.count(rows, "row") + ": " + String.join(", ", parts) + ".");
        }
    }
}
