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

    @SuppressWarnings("EnumOrdinal") // A map of boxed counts would allocate for each row.
    public void add(Prediction prediction) {
        counts[prediction.status().ordinal()]++;
        if (prediction.reason() != null) {
            messages.badRow(prediction.reason());
        }
    }

    /** Says the counts, unless every row was ok. */
    public void report() {
        long rows = 0;
        boolean allOk = true;
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] > 0) {
                rows += counts[i];
                allOk &= Status.values()[i] == Status.OK;
                parts.add(counts[i] + " " + Status.values()[i]);
            }
        }
        if (!allOk) {
            messages.say(Figures.count(rows, "row") + ": " + String.join(", ", parts) + ".");
        }
    }
}
