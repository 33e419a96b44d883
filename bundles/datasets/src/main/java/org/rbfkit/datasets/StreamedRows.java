package org.rbfkit.datasets;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Field;
import org.rbfkit.api.data.Kind;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.RowSource;

/** A grid's rows with typed cells, one at a time. */
final class StreamedRows implements RowSource {
    private final Schema schema;
    private final Notes notes;
    private final Records rest;
    private final Closeable resource;
    private final Deque<Cells> sample;
    private final List<Field> fields = new ArrayList<>();
    private final Schema.Slot[] slots;
    private final StreamedCodes codes;
    private List<ToLongFunction<String>> timeParsers;

    StreamedRows(Schema schema, Grid grid, Notes notes, Closeable resource) {
        this.schema = schema;
        this.notes = notes;
        this.resource = resource;
        rest = grid.rest();
        sample = new ArrayDeque<>(grid.sample());
        slots = schema.slots.toArray(new Schema.Slot[0]);
        for (Schema.Slot slot : slots) {
            fields.add(slot.field());
            Times times = slot.times();
            if (times != null) {
                requireCertain(slot, times);
                times.noteGuess(notes);
            }
        }
        timeParsers = timeParsers();
        codes = new StreamedCodes(schema, grid.sample(), notes);
    }

    private void requireCertain(Schema.Slot slot, Times times) {
        if (schema.datesMatter(slot)) {
            times.requireCertain(schema.source);
        }
    }

    private List<ToLongFunction<String>> timeParsers() {
        List<ToLongFunction<String>> parsers = new ArrayList<>();
        ToLongFunction<String> unforeseen = schema::time;
        for (Schema.Slot slot : slots) {
            Times times = slot.times();
            parsers.add(times == null ? unforeseen : times.parser());
        }
        return parsers;
    }

    @Override
    public String source() {
        return schema.source;
    }

    @Override
    public List<Field> fields() {
        return List.copyOf(fields);
    }

    @Override
    public @Nullable Row next() {
        try {
            boolean sampled = !sample.isEmpty();
            Cells cells = sampled ? sample.poll() : rest.next();
            return cells == null ? null : typed(cells, sampled);
        } catch (IOException e) {
            throw DataReader.unreadable(schema.source, e);
        }
    }

    private Row typed(Cells cells, boolean sampled) {
        String flaw = schema.flaw(cells);
        String problem = flaw != null ? flaw : cells.problem;
        if (problem != null) {
            return new BadRow(schema.source, cells.line, problem);
        }
        double[] numbers = new double[slots.length];
        for (int column = 0; column < slots.length; column++) {
            Schema.Slot slot = slots[column];
            if (slot.kind() == Kind.NUMBER) {
                numbers[column] = codes.screen(column, schema.number(cells, slot.cell()), sampled);
            } else {
                numbers[column] = Schema.STRAY;
                if (!sampled) {
                    followDates(slot, cells);
                }
            }
        }
        return new TextRow(schema, cells, numbers, timeParsers);
    }

    /** A later date can show the order of day and month, which the first rows left open. */
    private void followDates(Schema.Slot slot, Cells cells) {
        Times times = slot.times();
        if (times != null && times.reader().isOpen()) {
            times.observe(times.text(cells));
            requireCertain(slot, times);
            timeParsers = timeParsers();
        }
    }

    @Override
    public boolean ready() {
        try {
            return !sample.isEmpty() || rest.ready();
        } catch (IOException e) {
            throw DataReader.unreadable(schema.source, e);
        }
    }

    @Override
    public List<String> notes() {
        return notes.toList();
    }

    @Override
    public void close() {
        try {
            resource.close();
        } catch (IOException e) {
            throw DataReader.unreadable(schema.source, e);
        }
    }
}
