package org.rbfkit.datasets;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Figures;
import org.rbfkit.model.RbfException;

/** Finds the rows of data in text and in sheets. */
final class Grids {
    private final String source;
    private final ReadOptions options;
    private final Notes notes;

    Grids(String source, ReadOptions options, Notes notes) {
        this.source = source;
        this.options = options;
        this.notes = notes;
    }

    Grid ofText(Input input) throws IOException {
        Lines lines = new Lines(new LineReader(input, options.encoding()), input.pace());
        skipToGivenLine(lines);
        List<Line> sample = lines.sample();
        List<Line> undecodable = new ArrayList<>(sample);
        undecodable.removeIf(line -> !LineReader.isUndecodable(line.chars()));
        // One such line among the data is noise, and only its row is lost.
        if (undecodable.size() > 1 || (undecodable.size() == 1 && sample.size() == 1)) {
            throw notText(undecodable.get(0));
        }
        Grid grid = Arff.startsIn(sample) ? new Arff(source, lines).read() : ofDelimited(lines, sample);
        if (!undecodable.isEmpty()
                && (grid.sample().isEmpty()
                        || undecodable.get(0).number() < grid.sample().get(0).line)) {
            throw notText(undecodable.get(0));
        }
        return grid;
    }

    private RbfException notText(Line line) {
        return new RbfException(source + ", line " + line.number() + ": " + LineReader.notText(options.encoding()));
    }

    /** A preamble may be longer than a sample. */
    private void skipToGivenLine(Lines lines) throws IOException {
        Integer header = options.headerLine();
        int first = header == null ? 1 : header > 0 ? header : Objects.requireNonNullElse(options.dataLine(), 1);
        for (int line = 1; line < first; line++) {
            if (lines.next() == null) {
                throw new RbfException(source + " ends before line " + first);
            }
        }
    }

    private Grid ofDelimited(Lines lines, List<Line> sample) throws IOException {
        Separator separator = options.separator() != null ? new Separator(options.separator(), 1) : null;
        String first = sample.isEmpty() ? "" : sample.get(0).text().replace("\"", "");
        if (first.length() == 5 && first.regionMatches(true, 0, "sep=", 0, 4)) {
            lines.next();
            separator = Objects.requireNonNullElse(separator, new Separator(first.charAt(4), 1));
        }
        if (separator == null) {
            separator = Separator.guess(sample, options);
            if (separator.symbol() != ',' && separator.symbol() != Separator.NONE.symbol()) {
                notes.add("Cells are separated by " + separator.describe() + " (--separator overrides).");
            }
        }
        Records records = new DelimitedRecords(lines, separator);
        return of(records.takeThrough(sample), records, separator.symbol() != ';');
    }

    Grid ofSheet(WorkbookReader.Sheet sheet) throws IOException {
        String choice = sheet.note();
        if (choice != null) {
            notes.add(choice);
        }
        List<WorkbookReader.SheetRow> first = new ArrayList<>();
        int width = 0;
        long chars = 0;
        while (first.size() < Lines.SAMPLE_LINES && chars < Lines.SAMPLE_CHARS) {
            WorkbookReader.SheetRow row = sheet.next();
            if (row == null) {
                break;
            }
            first.add(row);
            width = Math.max(width, row.cells().size());
            chars += row.cells().stream().mapToInt(cell -> cell.length() + 1).sum();
        }
        SheetRecords records = new SheetRecords(sheet, width);
        List<Cells> sample = new ArrayList<>();
        first.forEach(row -> sample.add(records.padded(row)));
        sample.removeIf(row -> row.size() == 0);
        return of(sample, records, true);
    }

    private Grid of(List<Cells> sample, Records rest, boolean pointIsUsual) {
        if (sample.stream().allMatch(record -> record.extent() == 0)) {
            throw new RbfException(source + " is empty");
        }
        Layout layout = new Layout(source, sample, options, notes);
        if (layout.names.isEmpty()) {
            throw new RbfException(source + " has no rows of data in its first " + Figures.count(sample.size(), "line")
                    + "; if they come later, say where with --header-line");
        }
        Body body = new Body(rest, layout, options, notes);
        return new Grid(layout.names, body.rowsOf(sample), body, Map.of(), Map.of(), pointIsUsual);
    }

    /** A sheet stores no empty cells at the end of a row, so no row of it is too short. An empty row is blank. */
    private record SheetRecords(WorkbookReader.Sheet sheet, int width) implements Records {
        @Override
        public @Nullable Cells next() throws IOException {
            WorkbookReader.SheetRow row = sheet.next();
            return row == null ? null : padded(row);
        }

        Cells padded(WorkbookReader.SheetRow row) {
            List<String> cells = new ArrayList<>(row.cells());
            while (cells.size() < width) {
                cells.add("");
            }
            return Cells.of(row.number(), cells.stream().allMatch(String::isBlank) ? List.of() : cells);
        }

        @Override
        public boolean ready() {
            return true;
        }
    }
}
