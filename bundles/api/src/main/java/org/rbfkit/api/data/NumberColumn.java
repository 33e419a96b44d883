package org.rbfkit.api.data;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A column of numbers, in which NaN is a missing value. */
public final class NumberColumn extends Column {
    private final double[] values;
    private final Origin origin;

    /**
     * What a reader remembers of a column's text.
     *
     * @param strayWords cells that are no number, by row; their value is NaN
     * @param missingCodes numbers that stood for "no data" and became NaN
     * @param spellings how the source wrote values, such as {@code 01}, while they are few enough to be labels
     */
    public record Origin(Map<Integer, String> strayWords, List<Double> missingCodes, Map<Double, String> spellings) {
        public Origin {
            strayWords = Map.copyOf(strayWords);
            missingCodes = List.copyOf(missingCodes);
            spellings = Map.copyOf(spellings);
        }
    }

    /** Copies the values. */
    public NumberColumn(String name, double[] values) {
        this(name, values, new Origin(Map.of(), List.of(), Map.of()));
    }

    /** Copies the values. */
    public NumberColumn(String name, double[] values, Origin origin) {
        this(new Field(name, Kind.NUMBER), Selection.range(0, values.length), values.clone(), origin);
    }

    private NumberColumn(Field field, Selection rows, double[] values, Origin origin) {
        super(field, rows);
        this.values = values;
        this.origin = origin;
    }

    /** A row's number; NaN if it is missing or a stray word. */
    public double get(int row) {
        return values[rows.at(row)];
    }

    /** All values, in a new array. */
    public double[] toArray() {
        double[] copy = new double[size()];
        Arrays.setAll(copy, this::get);
        return copy;
    }

    /** The word that stands in a row where a number should, if any. */
    public @Nullable String strayWord(int row) {
        return isMissing(row) ? origin.strayWords().get(rows.at(row)) : null;
    }

    /** The no-data codes, such as -999, that the reader took as missing in this column. */
    public List<Double> missingCodes() {
        return origin.missingCodes();
    }

    @Override
    public boolean isMissing(int row) {
        return Double.isNaN(get(row));
    }

    @Override
    public @Nullable String text(int row) {
        double value = get(row);
        if (Double.isNaN(value)) {
            return strayWord(row);
        }
        String spelling = origin.spellings().get(value);
        return spelling != null ? spelling : spell(value);
    }

    /** A number as text, a whole one without a fraction. */
    public static String spell(double value) {
        boolean whole = value == Math.rint(value) && Math.abs(value) < 1e15;
        return whole ? Long.toString((long) value) : Double.toString(value);
    }

    @Override
    Column view(Selection stored) {
        return new NumberColumn(field(), stored, values, origin);
    }
}
