package org.rbfkit.datasets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Column;
import org.rbfkit.api.data.Kind;
import org.rbfkit.api.data.LabelColumn;
import org.rbfkit.api.data.Limits;
import org.rbfkit.api.data.NumberColumn;

/** Gathers numbers or labels. The first rows may mislead, so a guessed kind is judged again on the whole column. */
final class ValueCollector implements ColumnCollector {
    /** So many different words are kept once each, however often they stand in the column. */
    private static final int MOST_SHARED_WORDS = 4096;

    private final Schema schema;
    private final Schema.Slot slot;
    private final Map<String, String> sharedWords = new HashMap<>();
    private final Map<Double, String> spellings = new HashMap<>();
    private boolean fewValues = true;

    /** Empty in a column of labels. */
    private double[] numbers = new double[0];

    /** The cells that are neither numbers nor missing; empty while there are none. */
    private @Nullable String[] words = new String[0];

    private int capacity;

    ValueCollector(Schema schema, Schema.Slot slot) {
        this.schema = schema;
        this.slot = slot;
    }

    @Override
    public void grow(int rows) {
        capacity = rows;
        if (slot.kind() == Kind.NUMBER) {
            numbers = Arrays.copyOf(numbers, rows);
        }
    }

    @Override
    public void add(int row, Cells cells) {
        if (slot.kind() == Kind.LABEL) {
            addWord(row, cells.text(slot.cell()));
            return;
        }
        double value = schema.number(cells, slot.cell());
        numbers[row] = value;
        if (!Double.isFinite(value)) {
            String text = cells.text(slot.cell());
            if (value == Schema.STRAY) {
                schema.requireClearMark(slot, cells.line, text);
            }
            addWord(row, text);
        } else if (fewValues && !spellings.containsKey(value)) {
            spellings.put(value, cells.text(slot.cell()));
            if (spellings.size() > Limits.CATEGORIES.max()) {
                fewValues = false;
                spellings.clear();
            }
        }
    }

    private void addWord(int row, String text) {
        if (!schema.missing.isMissing(text)) {
            if (row >= words.length) {
                @Nullable String[] more = new String[capacity];
                System.arraycopy(words, 0, more, 0, words.length);
                words = more;
            }
            if (sharedWords.size() < MOST_SHARED_WORDS) {
                sharedWords.putIfAbsent(text, text);
            }
            words[row] = sharedWords.getOrDefault(text, text);
        }
    }

    private @Nullable String word(int row) {
        return row < words.length ? words[row] : null;
    }

    private @Nullable String text(int row) {
        if (slot.kind() == Kind.LABEL || !Double.isFinite(numbers[row])) {
            return word(row);
        }
        return spellings.getOrDefault(numbers[row], NumberColumn.spell(numbers[row]));
    }

    @Override
    @SuppressWarnings("NullAway") // On Java 17 it cannot see that another module's array may hold nulls.
    public Column finish(long[] lines, Findings findings) {
        int rows = lines.length;
        if (kind(rows) == Kind.NUMBER) {
            return numberColumn(lines, findings);
        }
        @Nullable String[] labels = new String[rows];
        for (int row = 0; row < rows; row++) {
            labels[row] = text(row);
        }
        return new LabelColumn(slot.name(), labels);
    }

    private Kind kind(int rows) {
        if (!slot.guessed() || words.length == 0 || rows < Lines.SAMPLE_LINES / 2) {
            return slot.kind();
        }
        List<Integer> filled = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            if (word(row) != null || (slot.kind() == Kind.NUMBER && !Double.isNaN(numbers[row]))) {
                filled.add(row);
            }
        }
        List<String> texts = new ArrayList<>();
        Kinds.spread(filled).forEach(row -> texts.add(String.valueOf(text(row))));
        return Kinds.of(texts) == Kind.NUMBER ? Kind.NUMBER : Kind.LABEL;
    }

    private Column numberColumn(long[] lines, Findings findings) {
        double[] values = Arrays.copyOf(numbers, lines.length);
        numbers = new double[0];
        Map<Integer, String> strays = new HashMap<>();
        for (int row = 0; row < values.length; row++) {
            String word = word(row);
            if (slot.kind() == Kind.LABEL) {
                values[row] = word == null ? Double.NaN : schema.number(word);
            }
            if (word != null && values[row] == Schema.STRAY) {
                strays.put(row, word);
                values[row] = Double.NaN;
            }
        }
        findings.strays(slot.name(), strays, lines, "a number");
        List<Double> codes = new ArrayList<>(schema.missing.codes());
        if (!schema.options.keepCodes()) {
            codes.addAll(takeOutCodes(values, findings));
        }
        return new NumberColumn(slot.name(), values, new NumberColumn.Origin(strays, codes, spellings));
    }

    private List<Double> takeOutCodes(double[] values, Findings findings) {
        NoDataCodes judge = new NoDataCodes(schema.options, slot.name());
        for (double value : values) {
            judge.add(value);
        }
        List<Double> codes = judge.recurring();
        for (double code : codes) {
            findings.code(code, slot.name());
            Arrays.setAll(values, row -> values[row] == code ? Double.NaN : values[row]);
        }
        return codes;
    }
}
