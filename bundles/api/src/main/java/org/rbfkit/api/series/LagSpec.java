package org.rbfkit.api.series;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.rbfkit.api.data.Names;
import org.rbfkit.model.UsageException;

/**
 * The lags that a user asks for: {@code auto}, or ranges and lists by column, such as {@code y:1-3,24 u:0-4}.
 *
 * @param columns none for {@code auto}. Lags with an empty name are those of every target
 */
public record LagSpec(List<Lags> columns) {
    public static final LagSpec AUTO = new LagSpec(List.of());

    /** The most lags of all columns together. */
    public static final int MOST_LAGS = 2_000;

    private static final int LONGEST_TEXT = 65_536;
    /** A lag or a range, and what parts it from the next. One that a colon follows is the name of a column. */
    private static final Pattern ITEM =
            Pattern.compile("\\s*+(\\d++)(?:\\s*+-\\s*+(\\d++))?+(?!\\s*+:)(?:\\s*+([,;]|$)|\\s++)");

    public LagSpec {
        columns = List.copyOf(columns);
        requireFew(columns.stream().mapToLong(lags -> lags.steps().size()).sum());
    }

    /** Reads a spec. Spaces, commas or semicolons part its columns, whose names may hold any of those too. */
    public static LagSpec parse(String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new UsageException(
                    String.format(Locale.ROOT, "The lags are past the limit of %,d characters.", LONGEST_TEXT));
        }
        String spec = text.strip();
        if (spec.equalsIgnoreCase("auto")) {
            return AUTO;
        }
        List<Lags> columns = new ArrayList<>();
        Matcher item = ITEM.matcher(spec);
        int at = readList(item, 0, "", columns);
        for (int colon = spec.indexOf(':', at); colon >= 0; colon = spec.indexOf(':', colon + 1)) {
            if (item.region(colon + 1, spec.length()).lookingAt()) {
                String name = spec.substring(at, colon).strip();
                if (name.isEmpty() || ",;:".indexOf(name.charAt(0)) >= 0) {
                    throw malformed(text);
                }
                at = readList(item, colon + 1, name, columns);
            }
        }
        if (at < spec.length() || columns.isEmpty()) {
            throw malformed(text);
        }
        return new LagSpec(columns);
    }

    /** Adds the lags that stand at {@code from}, if any do, and returns where they end. */
    private static int readList(Matcher item, int from, String column, List<Lags> columns) {
        long earlier = columns.stream().mapToLong(lags -> lags.steps().size()).sum();
        BitSet steps = new BitSet();
        int at = from;
        while (item.region(at, item.regionEnd()).lookingAt()) {
            int first = lag(item.group(1));
            int last = item.group(2) == null ? first : lag(item.group(2));
            if (last < first) {
                throw new UsageException(
                        "The lags " + first + "-" + last + " run backwards; write " + last + "-" + first + ".");
            }
            steps.set(first, last + 1);
            requireFew(earlier + steps.cardinality());
            at = item.end();
            if (";".equals(item.group(3))) {
                break;
            }
        }
        if (!steps.isEmpty()) {
            columns.add(new Lags(column, steps.stream().boxed().toList()));
        }
        return at;
    }

    private static int lag(String digits) {
        long lag = digits.length() > 18 ? Long.MAX_VALUE : Long.parseLong(digits);
        Lags.requireWithinLimit(lag);
        return (int) lag;
    }

    private static void requireFew(long lags) {
        if (lags > MOST_LAGS) {
            throw new UsageException(
                    String.format(Locale.ROOT, "The lags are past the limit of %,d in all.", MOST_LAGS));
        }
    }

    private static UsageException malformed(String text) {
        return new UsageException(
                "Lags are auto, or ranges and lists by column as in 'y:1-3,24 u:0-4', not " + Names.quote(text) + ".");
    }

    public boolean isAuto() {
        return columns.isEmpty();
    }

    /** The columns that it names. */
    public List<String> names() {
        return columns.stream()
                .map(Lags::column)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    @Override
    public String toString() {
        // After a space, a name that starts with no letter could be read as more lags.
        boolean plain = names().stream().allMatch(name -> Character.isLetter(name.charAt(0)));
        return isAuto() ? "auto" : columns.stream().map(Lags::toString).collect(Collectors.joining(plain ? " " : "; "));
    }
}
