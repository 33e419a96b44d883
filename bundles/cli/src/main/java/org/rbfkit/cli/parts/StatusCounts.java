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
    private final Map<Status, Long> counts = new EnumMap<>(Status.class);

    public StatusCounts(Messages messages) {
        this.messages = messages;
    }

    public void add(Prediction prediction) {
        counts.merge(prediction.status(), 1L, Long::sum);
        if (prediction.reason() != null) {
            messages.badRow(prediction.reason());
        }
    }

    /** Says the counts, unless every row was ok. */
    public void report() {
        long rows = counts.values().stream().mapToLong(Long::longValue).sum();
        List<String> parts = new ArrayList<>();
        counts.forEach((status, count) -> parts.add(count + " " + status));
        if (rows > counts.getOrDefault(Status.OK, 0L)) {
            messages.say(Figures.count(rows, "row") + ": " + String.join(", ", parts) + ".");
        }
    }
}
