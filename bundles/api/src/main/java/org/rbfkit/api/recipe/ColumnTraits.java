package org.rbfkit.api.recipe;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.rbfkit.api.data.Column;
import org.rbfkit.api.data.Limits;
import org.rbfkit.api.data.NumberColumn;
import org.rbfkit.api.data.TimeColumn;

/** Tells what a column is from its name and its cells. */
final class ColumnTraits {
    private static final Pattern ID_NAME = Pattern.compile("(.* )?id|id .*");
    private static final Pattern COUNTER_NAME = Pattern.compile(
            "|unnamed.*|(record|rec|row|line|index|idx|seq|sequence|sample|scan|obs|observation|counter|instant|no|nr)"
                    + "( ?(no|nr|num|number|names))?");
    private static final Pattern TIME_NAME =
            Pattern.compile("t|year|day|(unix |epoch |elapsed )?(time|timestamp|date|datetime|epoch)( .{1,7})?");
    /** Fewer rows than this cannot show that a column only counts or names them. */
    private static final int TELLING_ROWS = 10;

    private static final double MOST_STEPS = 0.9;

    private ColumnTraits() {}

    static boolean isEmpty(Column column) {
        return present(column).findAny().isEmpty();
    }

    static boolean isConstant(Column column) {
        if (column instanceof NumberColumn numbers) {
            double first = present(column).mapToDouble(numbers::get).findFirst().orElse(0);
            return present(column).allMatch(row -> numbers.get(row) == first);
        }
        return present(column).mapToObj(column::text).distinct().limit(2).count() < 2;
    }

    /** Whether it names the rows: text that seldom repeats, or whole numbers that never do and are called an id. */
    static boolean isIdentifier(Column column) {
        long cells = present(column).count();
        if (column instanceof NumberColumn numbers) {
            if (!ID_NAME.matcher(words(column)).matches()) {
                return false;
            }
            double[] values = present(column).mapToDouble(numbers::get).sorted().toArray();
            return isWhole(values) && IntStream.range(1, values.length).allMatch(i -> values[i] > values[i - 1]);
        }
        int labels = labels(column).size();
        return labels > Limits.CATEGORIES.max()
                || (labels == cells && cells > 2)
                || labels > Math.max(TELLING_ROWS, cells / 2);
    }

    /** For a pipe's first row or two, whose cells can show nothing yet: whether the name is a counter's or an id's. */
    static boolean isNamedLikeCounter(Column column) {
        String words = words(column);
        return column.size() <= 2
                && (COUNTER_NAME.matcher(words).matches()
                        || ID_NAME.matcher(words).matches());
    }

    /** Whether it counts the rows: it steps by one, and is either called a counter or starts like one. */
    static boolean isCounter(Column column) {
        if (!(column instanceof NumberColumn numbers) || column.size() < 2) {
            return false;
        }
        double[] values = numbers.toArray();
        long steps = IntStream.range(1, values.length)
                .filter(i -> Math.abs(values[i] - values[i - 1]) == 1)
                .count();
        if (COUNTER_NAME.matcher(words(column)).matches()) {
            return steps >= (values.length - 1) * MOST_STEPS || (isWhole(values) && isSteady(values));
        }
        boolean startsLikeOne = values[0] == 0 || values[0] == 1;
        return values.length >= TELLING_ROWS && startsLikeOne && steps == values.length - 1 && isSteady(values);
    }

    /** Whether it is a clock: times that vary, or numbers that are called a time and run one way. */
    static boolean isClock(Column column) {
        if (column instanceof TimeColumn times) {
            return present(column).mapToLong(times::get).distinct().limit(2).count() > 1;
        }
        return column instanceof NumberColumn numbers
                && TIME_NAME.matcher(words(column)).matches()
                && (column.size() == 1
                        || isSteady(present(column).mapToDouble(numbers::get).toArray()))
                // A capital T is a temperature.
                && !column.name().strip().equals("T");
    }

    /** The distinct cells in the order of their first rows, up to one more than the limit on categories. */
    static List<String> labels(Column column) {
        Set<String> labels = new LinkedHashSet<>();
        for (int row = 0; row < column.size() && labels.size() <= Limits.CATEGORIES.max(); row++) {
            String text = column.isMissing(row) ? null : column.text(row);
            if (text != null) {
                labels.add(text);
            }
        }
        return List.copyOf(labels);
    }

    /** Whether nearly every step goes the same way. A logger that restarts or repeats a row spoils a few. */
    private static boolean isSteady(double[] values) {
        long rises = IntStream.range(1, values.length)
                .filter(i -> values[i] > values[i - 1])
                .count();
        long falls = IntStream.range(1, values.length)
                .filter(i -> values[i] < values[i - 1])
                .count();
        return values.length > 1 && Math.max(rises, falls) >= (values.length - 1) * 0.98;
    }

    private static boolean isWhole(double[] values) {
        return Arrays.stream(values).allMatch(value -> value == Math.rint(value));
    }

    /** The name as lower-case words: {@code sampleID} and {@code Sample_Id} both give "sample id". */
    private static String words(Column column) {
        return column.name()
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}\\p{N}]+", " ")
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    private static IntStream present(Column column) {
        return IntStream.range(0, column.size()).filter(row -> !column.isMissing(row));
    }
}
