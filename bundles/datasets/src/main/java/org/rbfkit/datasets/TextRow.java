package org.rbfkit.datasets;

import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Kind;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.TimeColumn;

/** A row of a stream. Its numbers are parsed already; labels and times are when they are asked for. */
final class TextRow implements Row {
    private final Schema schema;
    private final Cells cells;

    /** By column: what {@link Schema#number} gave, or {@link Schema#STRAY} in a column of another kind. */
    private final double[] numbers;

    private final List<ToLongFunction<String>> timeParsers;

    TextRow(Schema schema, Cells cells, double[] numbers, List<ToLongFunction<String>> timeParsers) {
        this.schema = schema;
        this.cells = cells;
        this.numbers = numbers;
        this.timeParsers = timeParsers;
    }

    @Override
    public long line() {
        return cells.line;
    }

    @Override
    public double number(int column) {
        return numbers[column] != Schema.STRAY ? numbers[column] : otherAsNumber(column);
    }

    private double otherAsNumber(int column) {
        Schema.Slot slot = schema.slots.get(column);
        if (slot.kind() == Kind.TIME) {
            long time = time(column);
            return time == TimeColumn.MISSING ? Double.NaN : (double) time;
        }
        String text = cells.text(slot.cell());
        double value = slot.kind() == Kind.LABEL ? schema.number(text) : Schema.STRAY;
        if (value == Schema.STRAY) {
            if (slot.kind() == Kind.NUMBER) {
                schema.requireClearMark(slot, cells.line, text);
            }
            throw BadRowException.cell(schema.source, cells.line, slot.name(), text, "a number");
        }
        return value;
    }

    @Override
    public @Nullable String text(int column) {
        Schema.Slot slot = schema.slots.get(column);
        Times times = slot.times();
        if (times != null) {
            return times.isMissing(cells, schema.missing)
                    ? null
                    : times.text(cells).replace('\t', ' ');
        }
        String text = cells.text(slot.cell());
        // A word such as "none" is missing among numbers, but the model may know it as a label.
        boolean code = Double.isNaN(numbers[column]) && Numbers.isNumber(text);
        return code || schema.missing.isMissing(text) ? null : text;
    }

    @Override
    public long time(int column) {
        Schema.Slot slot = schema.slots.get(column);
        Times times = slot.times();
        String text = times == null ? cells.text(slot.cell()) : times.text(cells);
        if (times == null ? schema.missing.isMissingValue(text) : times.isMissing(cells, schema.missing)) {
            return TimeColumn.MISSING;
        }
        long time = timeParsers.get(column).applyAsLong(text);
        if (time == TimeColumn.MISSING) {
            throw BadRowException.cell(schema.source, cells.line, slot.name(), text, "a time");
        }
        return time;
    }
}
