package org.rbfkit.api.series;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.rbfkit.api.data.Names;
import org.rbfkit.model.UsageException;

/**
 * The values of one column that a model reads, as steps back from the step that it predicts.
 *
 * @param steps ascending and distinct; 0 is the predicted step itself
 */
public record Lags(String column, List<Integer> steps) {
    /** The longest lag. */
    public static final int LONGEST = 100_000;

    public Lags {
        steps = steps.stream().distinct().sorted().toList();
        if (steps.isEmpty() || steps.get(0) < 0) {
            throw new UsageException(Names.quote(column) + " needs at least one lag, and none below 0.");
        }
        requireWithinLimit(steps.get(steps.size() - 1));
    }

    /** Every lag from {@code first} to {@code last}. */
    public static Lags range(String column, int first, int last) {
        requireWithinLimit(last);
        return new Lags(column, IntStream.rangeClosed(first, last).boxed().toList());
    }

    static void requireWithinLimit(long lag) {
        if (lag > LONGEST) {
            throw new UsageException(String.format(Locale.ROOT, "A lag is past the limit of %,d steps.", LONGEST));
        }
    }

    /** As {@link LagSpec} reads it, such as {@code y:1-3,24}. */
    @Override
    public String toString() {
        List<String> runs = new ArrayList<>();
        int first = 0;
        for (int i = 0; i < steps.size(); i++) {
            if (i + 1 == steps.size() || steps.get(i + 1) != steps.get(i) + 1) {
                runs.add(steps.get(first) + (i == first ? "" : "-" + steps.get(i)));
                first = i + 1;
            }
        }
        return (column.isEmpty() ? "" : column + ":") + String.join(",", runs);
    }
}
