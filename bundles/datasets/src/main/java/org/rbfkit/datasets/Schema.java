package org.rbfkit.datasets;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Field;
import org.rbfkit.api.data.Kind;
import org.rbfkit.api.data.Limits;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.TimeColumn;
import org.rbfkit.model.RbfException;

/** A source's columns with their kinds, and the one way from a cell's text to its value, for tables and streams. */
final class Schema {
    /** The value of a cell that should be a number and is none. No cell that is a number has it. */
    static final double STRAY = Double.POSITIVE_INFINITY;

    private static final Pattern DATE_NAME =
            Pattern.compile("(?<!\\p{L})(date|datum|datetime|timestamp|yyyymmdd)(?!\\p{L})", Pattern.CASE_INSENSITIVE);

    final String source;
    final ReadOptions options;
    final MissingValues missing;
    final List<Slot> slots = new ArrayList<>();
    private final DecimalMarks marks;

    /**
     * A column.
     *
     * @param cell where it stands in a record
     * @param guessed whether its kind is a guess
     * @param times null unless the kind is {@link Kind#TIME}
     */
    record Slot(
            String name,
            int cell,
            Kind kind,
            boolean guessed,
            @Nullable Times times) {
        Field field() {
            return new Field(name, kind, times == null ? null : times.format());
        }
    }

    Schema(String source, Grid grid, ReadOptions options, Notes notes) {
        this.source = source;
        this.options = options;
        missing = new MissingValues(options.missing());
        List<Cells> sample = new ArrayList<>(grid.sample());
        sample.removeIf(row -> row.problem != null);
        boolean[] numeric = new boolean[grid.names().size()];
        for (int cell = 0; cell < numeric.length; cell++) {
            slots.add(slot(grid, cell, sample));
            numeric[cell] = slots.get(cell).kind == Kind.NUMBER;
        }
        marks = new DecimalMarks(sample, numeric, options.decimal(), grid.pointIsUsual());
        if (options.decimal() == null && marks.hasCommas()) {
            notes.add("Numbers have a decimal comma (--decimal overrides).");
        }
        joinDateAndClock(notes);
        slots.removeIf(slot -> slot.name.isEmpty());
    }

    private Slot slot(Grid grid, int cell, List<Cells> sample) {
        String name = grid.names().get(cell);
        Kind given = isAmong(name, options.categorical())
                ? Kind.LABEL
                : isAmong(name, options.numeric())
                        ? Kind.NUMBER
                        : grid.declared().get(cell);
        if (given != null && given != Kind.TIME) {
            return new Slot(name, cell, given, false, null);
        }
        List<String> texts = new ArrayList<>();
        for (Cells row : sample) {
            texts.add(row.text(cell));
        }
        texts.removeIf(missing::isMissing);
        TimeReader reader = unusualTimes(name, grid.timePatterns().get(cell), texts);
        Kind kind = given != null || reader != null ? Kind.TIME : Kinds.of(texts);
        if (kind != Kind.TIME) {
            return new Slot(name, cell, kind, true, null);
        }
        Times times = new Times(name, cell, reader != null ? reader : new GuessedTimes(texts, options.dateOrder()));
        return new Slot(name, cell, kind, false, times);
    }

    private static boolean isAmong(String name, List<String> names) {
        return !names.isEmpty() && Names.find(names, name) >= 0;
    }

    /** The reader, if any, that the user, the format or the column's name suggests and its cells bear out. */
    private @Nullable TimeReader unusualTimes(String name, @Nullable String declared, List<String> texts) {
        List<String> patterns = new ArrayList<>();
        if (options.timeFormat() != null) {
            patterns.add(options.timeFormat());
        }
        if (declared != null) {
            patterns.add(declared);
        }
        boolean calledDate = DATE_NAME.matcher(name).find();
        if (calledDate) {
            patterns.addAll(PatternTimes.compact(texts));
        }
        for (String pattern : patterns) {
            if (PatternTimes.fits(pattern, Kinds.spread(texts))) {
                return new PatternTimes(pattern, texts);
            }
        }
        return calledDate && SerialTimes.fits(Kinds.spread(texts)) ? new SerialTimes(texts) : null;
    }

    /** The column of times of day stays as well if the caller has named it. */
    private void joinDateAndClock(Notes notes) {
        Times date = null;
        Times clock = null;
        for (Slot slot : slots) {
            if (slot.times != null) {
                date = date == null && slot.times.isDateOnly() ? slot.times : date;
                clock = clock == null && !slot.times.reader().hasDate() ? slot.times : clock;
            }
        }
        if (date != null && clock != null) {
            slots.set(date.cell(), new Slot(date.name(), date.cell(), Kind.TIME, false, date.joinedWith(clock)));
            if (!isAmong(clock.name(), options.expected()) && !isAmong(clock.name(), options.ignored())) {
                slots.remove(clock.cell());
            }
            notes.add("Joined the times of day in " + Names.quote(clock.name()) + " to the dates in "
                    + Names.quote(date.name()) + ".");
        }
    }

    /** Whether the order of day and month in a column must be known. */
    boolean datesMatter(Slot slot) {
        return (options.datesMatter() || isAmong(slot.name, options.expected()))
                && !isAmong(slot.name, options.ignored());
    }

    /** Why no cell of a row can be trusted although it has the right number of them; null for a sound row. */
    @Nullable
    String flaw(Cells row) {
        if (LineReader.isUndecodable(row.chars)) {
            return LineReader.notText(options.encoding());
        }
        if (row.chars.length > Limits.CELL_LENGTH.max() && row.problem == null) {
            for (Slot slot : slots) {
                if (row.length(slot.cell) > Limits.CELL_LENGTH.max()) {
                    return "column " + Names.quote(slot.name) + " is past " + Limits.CELL_LENGTH;
                }
            }
        }
        return null;
    }

    /** A cell's number: NaN if it is missing, and {@link #STRAY} if it is something else. */
    double number(Cells row, int cell) {
        double value = marks.parse(row, cell);
        if (Double.isFinite(value)) {
            return missing.isCode(value) ? Double.NaN : value;
        }
        return missing.isMissingValue(row.text(cell)) ? Double.NaN : STRAY;
    }

    /** Like {@link #number(Cells, int)}, for a cell of a column that was not taken for numbers. */
    double number(String text) {
        if (missing.isMissingValue(text)) {
            return Double.NaN;
        }
        double value = marks.parse(text);
        return Double.isFinite(value) ? value : STRAY;
    }

    /** Asks for the decimal mark, if a stray cell is a number under either and its column matters. */
    void requireClearMark(Slot slot, long line, String text) {
        if (marks.isAmbiguous(text, slot.cell) && !isAmong(slot.name, options.ignored())) {
            throw new RbfException(source + ", line " + line + ": the mark in " + Names.quote(text) + " in column "
                    + Names.quote(slot.name) + " may be a decimal or a thousands mark; name the decimal mark"
                    + " with --decimal comma or --decimal point");
        }
    }

    /** The time in a cell of a column that was not taken for times; {@link TimeColumn#MISSING} if it is none. */
    long time(String text) {
        TimeReader reader = new GuessedTimes(List.of(text), options.dateOrder());
        return reader.doubtfulCell() == null ? reader.parser().applyAsLong(text) : TimeColumn.MISSING;
    }
}
