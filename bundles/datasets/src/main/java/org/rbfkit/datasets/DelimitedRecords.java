package org.rbfkit.datasets;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Limits;

/** The records of CSV and its relatives. */
final class DelimitedRecords implements Records {
    /** A quote that is still open after this many lines is a stray one. */
    private static final int MOST_LINES_IN_A_RECORD = 200;

    private final Lines lines;
    private final Separator separator;
    private @Nullable QuotedSplitter quoted;
    private int usualSize = 4;

    DelimitedRecords(Lines lines, Separator separator) {
        this.lines = lines;
        this.separator = separator;
    }

    @Override
    public boolean ready() throws IOException {
        return lines.ready();
    }

    @Override
    public @Nullable Cells next() throws IOException {
        Line line = lines.next();
        if (line == null) {
            return null;
        }
        if (line.isBlank() && (separator.symbol() != '\t' || line.text().indexOf('\t') < 0)) {
            return new Cells(line.number(), line.chars(), new int[0], 0);
        }
        return separator.isSpaces() ? splitAtSpaces(line) : split(line);
    }

    /** Without quotes, cells are just stretches of the line, and nothing is copied. */
    private Cells split(Line line) throws IOException {
        char[] chars = line.chars();
        char symbol = separator.symbol();
        int[] bounds = new int[2 * usualSize];
        int last = 0;
        for (int at = 0; at < chars.length; at++) {
            if (chars[at] == symbol) {
                if (last + 2 == bounds.length) {
                    bounds = Arrays.copyOf(bounds, 2 * bounds.length);
                }
                bounds[last + 1] = at;
                last += 2;
                bounds[last] = at + 1;
            } else if (chars[at] == '"') {
                return splitQuoted(line);
            }
        }
        bounds[last + 1] = chars.length;
        usualSize = last / 2 + 1;
        return new Cells(line.number(), chars, bounds, usualSize);
    }

    private Cells splitQuoted(Line line) throws IOException {
        if (quoted == null) {
            quoted = new QuotedSplitter(separator.symbol());
        }
        StringBuilder record = new StringBuilder(line.text());
        List<String> cells = quoted.split(record.toString());
        boolean open = quoted.endedInQuotes();
        List<Line> further = new ArrayList<>();
        while (quoted.endedInQuotes() && mayRunOn(record, further)) {
            Line next = lines.next();
            if (next == null) {
                break;
            }
            further.add(next);
            record.append(next.endBefore()).append(next.chars());
            if (next.text().indexOf('"') >= 0) {
                cells = quoted.split(record.toString());
            }
        }
        if (cells != null) {
            return Cells.of(line.number(), cells);
        }
        lines.putBack(further);
        return Cells.unsplit(line, open ? "a quote is never closed" : "text follows a closing quote");
    }

    private boolean mayRunOn(StringBuilder record, List<Line> further) throws IOException {
        return further.size() < MOST_LINES_IN_A_RECORD
                && record.length() <= Limits.LINE_LENGTH.max()
                && lines.isFlowing();
    }

    private Cells splitAtSpaces(Line line) {
        char[] chars = line.chars();
        int[] bounds = new int[2 * usualSize];
        int size = 0;
        for (int at = skipSpaces(chars, 0); at < chars.length; size++) {
            if (2 * size == bounds.length) {
                bounds = Arrays.copyOf(bounds, 2 * bounds.length);
            }
            int closing = chars[at] == '"' ? closingQuote(chars, at + 1) : -1;
            int end = closing < 0 ? cellEnd(chars, at) : closing;
            bounds[2 * size] = closing < 0 ? at : at + 1;
            bounds[2 * size + 1] = end;
            at = skipSpaces(chars, end + 1);
        }
        usualSize = Math.max(size, 1);
        return new Cells(line.number(), chars, bounds, size);
    }

    private static int skipSpaces(char[] chars, int from) {
        int at = from;
        while (at < chars.length && chars[at] <= ' ') {
            at++;
        }
        return at;
    }

    private int cellEnd(char[] chars, int from) {
        int at = from;
        while (at < chars.length && chars[at] != '\t' && !(chars[at] == ' ' && isGap(chars, at))) {
            at++;
        }
        return at;
    }

    private boolean isGap(char[] chars, int space) {
        return separator.run() == 1 || space + 1 == chars.length || chars[space + 1] <= ' ';
    }

    private static int closingQuote(char[] chars, int from) {
        for (int at = from; at < chars.length; at++) {
            if (chars[at] == '"') {
                return at + 1 == chars.length || chars[at + 1] <= ' ' ? at : -1;
            }
        }
        return -1;
    }
}
