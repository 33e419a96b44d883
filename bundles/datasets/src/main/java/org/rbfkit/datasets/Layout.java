package org.rbfkit.datasets;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Limits;
import org.rbfkit.api.data.Names;
import org.rbfkit.model.RbfException;

/** Where a source's data starts, and what its columns are called. */
final class Layout {
    final Shape shape;
    final Comments comments;

    /** The header's cells as they stand; empty if there is none. */
    final List<String> header;

    final List<String> names;

    /** The first line that can be data. */
    final long firstLine;

    private final String source;
    private final ReadOptions options;
    private final Notes notes;
    private long headerLine;

    /** Judges a sample, which has a record that is not empty. */
    Layout(String source, List<Cells> sample, ReadOptions options, Notes notes) {
        this.source = source;
        this.options = options;
        this.notes = notes;
        for (Cells record : sample) {
            Limits.COLUMNS.check(record.extent(), source + ", line " + record.line);
        }
        String marker = Comments.marker(options.comment(), sample.get(0));
        shape = new Shape(dataLike(sample, marker));
        comments = new Comments(marker, shape.width, shape.isTyped(0));
        List<Cells> rows = new ArrayList<>(sample);
        rows.removeIf(row -> row.extent() == 0 || comments.isComment(row));
        HeaderGuess guess = new HeaderGuess(shape, options.expected());
        Cells named = findHeader(sample, rows, guess);
        headerLine = named == null ? 0 : named.line;
        firstLine = options.dataLine() != null ? options.dataLine() : findData(rows, guess);
        header = named != null ? named.texts() : headerAboveData(sample);
        names = name(rows);
        noteSkipped(sample);
    }

    /** Comments, and lines that the options put above the data, say nothing about its shape. */
    private List<Cells> dataLike(List<Cells> sample, String marker) {
        Integer first = options.dataLine();
        List<Cells> rows = new ArrayList<>(sample);
        rows.removeIf(row -> (first != null && row.line < first)
                || (!marker.isEmpty() && row.text(0).startsWith(marker)));
        return rows.size() > 1 || (first != null && !rows.isEmpty()) ? rows : sample;
    }

    private @Nullable Cells findHeader(List<Cells> sample, List<Cells> rows, HeaderGuess guess) {
        Integer given = options.headerLine();
        if (given == null) {
            Integer data = options.dataLine();
            return guess.find(
                    data == null
                            ? rows
                            : rows.stream().filter(r -> r.line < data).toList());
        }
        if (given == 0) {
            return null;
        }
        return sample.stream()
                .filter(row -> row.line == given && row.extent() > 0)
                .findFirst()
                .orElseThrow(() -> new RbfException(source + " has no names on line " + given + " (--header-line)"));
    }

    private long findData(List<Cells> rows, HeaderGuess guess) {
        long line = headerLine + 1;
        for (Cells row : rows) {
            if (row.line > headerLine) {
                if (!(headerLine > 0 ? guess.isUnits(row) : isTitle(row))) {
                    return headerLine > 0 ? line : row.line;
                }
                line = row.line + 1;
            }
        }
        return line;
    }

    private boolean isTitle(Cells row) {
        Shape.Tally tally = shape.tally(row);
        boolean wordy = tally.words() > 0 || Content.of(row, 0) == Content.WORD;
        return !shape.isAllText() && (shape.fits(row) ? tally.values() == 0 && wordy : wordy);
    }

    /** The names in a row that {@link HeaderGuess} passes over: a comment, or a row of another width. */
    private List<String> headerAboveData(List<Cells> sample) {
        List<Cells> above = new ArrayList<>(sample);
        above.removeIf(row -> row.line >= firstLine || row.extent() == 0);
        if (above.isEmpty() || options.headerLine() != null) {
            return List.of();
        }
        Cells last = above.get(above.size() - 1);
        if (!comments.isComment(last)) {
            return namesOfAnotherWidth(last, sample);
        }
        Cells before = above.size() > 1 ? above.get(above.size() - 2) : last;
        Cells named = isCommentedHeader(before) && HeaderGuess.hasUnit(comments.uncomment(last)) ? before : last;
        if (!isCommentedHeader(named)) {
            return List.of();
        }
        headerLine = named.line;
        return comments.uncomment(named);
    }

    private boolean isCommentedHeader(Cells row) {
        List<String> cells = comments.isComment(row) ? comments.uncomment(row) : List.of();
        return cells.size() == shape.width && cells.stream().allMatch(Layout::isName);
    }

    /** Words directly above the data that are too many or too few are an error, unless row numbers explain it. */
    private List<String> namesOfAnotherWidth(Cells row, List<Cells> sample) {
        List<String> cells = row.texts();
        if (cells.stream().anyMatch(cell -> Content.of(cell).isTyped())) {
            return List.of();
        }
        if (cells.size() == shape.width - 1 && startsWithRowNumbers(sample)) {
            cells.add(0, "");
            headerLine = row.line;
            return cells;
        }
        boolean header = row.line == firstLine - 1 && row.filled().size() > 1 && row.size() != shape.width;
        if (header && options.dataLine() == null) {
            throw new RbfException(source + ": line " + row.line + " has " + row.extent()
                    + " names, but the rows below it have " + Figures.count(shape.width, "cell")
                    + ". Mend the header, name the right --separator, or use --no-header if that line is a title");
        }
        return List.of();
    }

    /** A comment such as "Source: plant 7" names no columns. */
    private static boolean isName(String cell) {
        return !cell.isEmpty()
                && !cell.endsWith(":")
                && !cell.contains(": ")
                && !Content.of(cell).isTyped();
    }

    /** R writes no name for its column of row numbers. */
    private boolean startsWithRowNumbers(List<Cells> sample) {
        List<String> firstCells = sample.stream()
                .filter(row -> row.line >= firstLine)
                .limit(4)
                .map(row -> row.text(0))
                .toList();
        return firstCells.equals(List.of("1", "2", "3", "4")) || firstCells.equals(List.of("0", "1", "2", "3"));
    }

    /** A column with no name is called by its number, and one with an earlier one's name gets its number added. */
    private List<String> name(List<Cells> rows) {
        int count = header.size();
        while (count > 0 && header.get(count - 1).isEmpty()) {
            count--;
        }
        for (Cells row : rows) {
            if (row.line >= firstLine && row.size() == shape.width) {
                count = Math.max(count, header.isEmpty() ? row.extent() : Math.min(row.extent(), header.size()));
            }
        }
        List<String> all = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (int column = 0; column < count; column++) {
            String written = column < header.size() ? header.get(column).replaceAll("\\s*[\r\n]\\s*", " ") : "";
            Limits.CELL_LENGTH.check(written.length(), source + ", line " + headerLine);
            if (written.isEmpty() && !header.isEmpty() && isMargin(column, rows)) {
                all.add("");
                continue;
            }
            String name = written.isEmpty() ? Integer.toString(column + 1) : written;
            while (!taken.add(name)) {
                name += "_" + (column + 1);
            }
            if (!written.isEmpty() && !name.equals(written)) {
                notes.add("Column " + (column + 1) + " repeats the name " + Names.quote(written) + ", and is called "
                        + Names.quote(name) + ".");
            }
            all.add(name);
        }
        return List.copyOf(all);
    }

    private boolean isMargin(int column, List<Cells> rows) {
        return rows.stream().allMatch(row -> row.line < firstLine || row.length(column) == 0);
    }

    private void noteSkipped(List<Cells> sample) {
        if (header.isEmpty() && options.headerLine() == null && !names.isEmpty()) {
            notes.add("Found no header, so the columns are named by number (--header-line names one).");
        }
        List<Cells> skipped = new ArrayList<>(sample);
        skipped.removeIf(row -> row.line >= firstLine || row.line == headerLine || row.extent() == 0);
        if (!skipped.isEmpty() && options.dataLine() == null) {
            notes.add("Skipped " + Notes.lines(skipped) + " as title, comments or units"
                    + " (--header-line and --data-line override).");
        }
    }
}
