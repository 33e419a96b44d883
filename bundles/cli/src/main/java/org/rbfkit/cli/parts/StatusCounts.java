package org.rbfkit.cli.parts;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.Figures;

/** Counts the rows of each status, and reports each rejected one. */
public final class StatusCounts {
    private final Messages messages;
    private final Map<Status, long[]> counts = new EnumMap<>(Status.class);

    public StatusCounts(Messages messages) {
        this.messages = messages;
    }

    public void add(Prediction prediction) {
        counts.computeIfAbsent(prediction.status(), status -> new long[1])[0]++;
        if (prediction.reason() != null) {
            messages.badRow(prediction.reason());
        }
    }

    /** Says the counts, unless every row was ok. */
    public void report() {
        long rows = 0;
        List<String> parts = new ArrayList<>();
        for (Map.Entry<Status, long[]> count : counts.entrySet()) {
            rows += count.getValue()[0];
            parts.add(count.getValue()[0] + " " + count.getKey());
        }
        if (counts.size() > (counts.containsKey(Status.OK) ? 1 : 0)) {
            messages.say(Figures.count(rows, "row") + ": " + String.join(", ", parts) + ".");
        }
    }
}
