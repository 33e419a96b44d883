package org.rbfkit.api.recipe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Column;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Table;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;

/** The key column of a table that holds many series, which tells them apart and is no part of their recipe. */
public final class Keys {
    /** The most keys on one machine. */
    public static final int MOST = 100_000;

    private Keys() {}

    /** Refuses more than {@link #MOST} keys; {@code where} names the source, and perhaps the line. */
    public static void requireCount(int keys, String where) {
        if (keys > MOST) {
            throw new RbfException(where + ": past the limit of " + Figures.count(MOST, "key")
                    + ". Check the key column, split the data, or use Flink.");
        }
    }

    /** The key column's name as the source spells it. */
    public static String column(List<String> names, String key, String source) {
        int index = Names.find(names, key);
        if (index < 0) {
            throw new UsageException(Names.missing(names, key, source));
        }
        return names.get(index);
    }

    /** The columns with the key ignored. Refuses a key that has another part too. */
    public static Columns leftOut(Columns asked, String key) {
        List<String> used = Stream.of(
                        asked.targets().stream(), asked.inputs().stream(), Stream.ofNullable(asked.time()))
                .flatMap(names -> names)
                .toList();
        if (Names.find(used, key) >= 0) {
            throw new UsageException(Names.quote(key) + " is the key, so it cannot be a target, an input or the time.");
        }
        return asked.withIgnored(
                Stream.concat(asked.ignored().stream(), Stream.of(key)).toArray(String[]::new));
    }

    /** Each key's rows, in the order of the keys' first rows. Rows without a key are left out. */
    public static Map<String, Table> split(Table table, String key) {
        Column keys = table.column(key);
        Map<String, List<Integer>> rows = new LinkedHashMap<>();
        for (int row = 0; row < table.rows(); row++) {
            String text = keys.text(row);
            if (text != null) {
                rows.computeIfAbsent(text, first -> new ArrayList<>()).add(row);
            }
        }
        Map<String, Table> parts = new LinkedHashMap<>();
        rows.forEach((text, own) ->
                parts.put(text, table.select(own.stream().mapToInt(row -> row).toArray())));
        return parts;
    }

    /** The time column of a stream, judged by its longest series: with the keys mixed, times repeat and jump. */
    public static @Nullable String time(Table firstRows, String key, Columns asked) {
        return split(firstRows, key).values().stream()
                .max(Comparator.comparingInt(Table::rows))
                .map(longest -> RecipeChoice.of(longest, asked, RecipeChoice.Use.STREAMED_SERIES)
                        .recipe()
                        .time())
                .orElse(null);
    }
}
