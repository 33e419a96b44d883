package org.rbfkit.datasets;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Kind;
import org.rbfkit.api.data.Limits;
import org.rbfkit.api.data.Names;
import org.rbfkit.model.RbfException;

/** Weka's attribute-relation file format, dense or sparse. */
final class Arff implements Records {
    private final String source;
    private final Lines lines;
    private final List<String> names = new ArrayList<>();
    private final Map<Integer, Kind> kinds = new HashMap<>();
    private final Map<Integer, String> timePatterns = new HashMap<>();

    /** What a sparse row means by leaving a cell out: zero, or the first of the declared labels. */
    private final List<String> zeros = new ArrayList<>();

    Arff(String source, Lines lines) {
        this.source = source;
        this.lines = lines;
    }

    /** Whether the first line that is no comment starts an ARFF header. */
    static boolean startsIn(List<Line> sample) {
        for (Line line : sample) {
            String text = line.text().strip().toLowerCase(Locale.ROOT);
            if (!text.isEmpty() && !text.startsWith("%")) {
                return text.startsWith("@relation") || text.startsWith("@attribute");
            }
        }
        return false;
    }

    Grid read() throws IOException {
        for (Line line = lines.next(); line != null; line = lines.next()) {
            ArffTokens tokens = new ArffTokens(line.text());
            String keyword = tokens.word().toLowerCase(Locale.ROOT);
            if (keyword.equals("@data") && !names.isEmpty()) {
                return new Grid(List.copyOf(names), takeThrough(lines.sample()), this, kinds, timePatterns, true);
            } else if (keyword.equals("@attribute")) {
                declare(tokens, source + ", line " + line.number());
            } else if (!keyword.equals("@relation") && !(keyword.isEmpty() && tokens.atEnd())) {
                throw new RbfException(source + ", line " + line.number() + ": expected "
                        + (names.isEmpty() ? "@attribute" : "@attribute or @data") + ", not "
                        + Names.quote(line.text()));
            }
        }
        throw new RbfException(source + " is an ARFF file with no @data section");
    }

    private void declare(ArffTokens tokens, String where) {
        Limits.COLUMNS.check(names.size() + 1L, where);
        String name = tokens.word();
        Limits.CELL_LENGTH.check(name.length(), where);
        if (name.isBlank() || names.contains(name)) {
            throw new RbfException(where + ": each attribute needs a name of its own");
        }
        boolean nominal = tokens.skip('{');
        String type = nominal ? "string" : tokens.word().toLowerCase(Locale.ROOT);
        Kind kind = switch (type.replaceFirst("[\\[(].*", "")) {
            case "numeric", "real", "integer" -> Kind.NUMBER;
            case "string" -> Kind.LABEL;
            case "date" -> Kind.TIME;
            default ->
                throw new RbfException(where + ": attribute " + Names.quote(name) + " has the type " + Names.quote(type)
                        + "; only numeric, string, date and {labels} can be read");
        };
        if (kind == Kind.TIME && !tokens.atEnd()) {
            timePatterns.put(names.size(), tokens.word());
        }
        kinds.put(names.size(), kind);
        zeros.add(nominal ? tokens.value() : kind == Kind.NUMBER ? "0" : "");
        names.add(name);
    }

    @Override
    public @Nullable Cells next() throws IOException {
        return skipComments(true) ? row(lines.next()) : null;
    }

    @Override
    public boolean ready() throws IOException {
        return skipComments(false) || lines.ready();
    }

    /** Whether a row is next, after any comments and blank lines. */
    private boolean skipComments(boolean mayWait) throws IOException {
        while (mayWait || lines.ready()) {
            Line line = lines.next();
            if (line == null) {
                return false;
            }
            if (!new ArffTokens(line.text()).atEnd()) {
                lines.putBack(List.of(line));
                return true;
            }
        }
        return false;
    }

    private @Nullable Cells row(@Nullable Line line) {
        if (line == null) {
            return null;
        }
        ArffTokens tokens = new ArffTokens(line.text());
        Cells row = tokens.skip('{') ? sparse(line, tokens) : dense(line, tokens);
        if (tokens.hasOpenQuote()) {
            return row.withProblem("a quote is never closed");
        }
        return row.problem == null && row.size() != names.size() ? row.ragged(row.size(), names.size()) : row;
    }

    /** A weight in braces may end a row. It is ignored. */
    private Cells dense(Line line, ArffTokens tokens) {
        List<String> cells = new ArrayList<>();
        boolean commas = line.text().indexOf(',') >= 0 || names.size() == 1;
        do {
            cells.add(commas ? tokens.value() : tokens.word());
        } while ((tokens.skip(',') || !commas) && !tokens.atEnd() && !tokens.skip('{') && !tokens.skip('}'));
        return Cells.of(line.number(), cells);
    }

    private Cells sparse(Line line, ArffTokens tokens) {
        List<String> cells = new ArrayList<>(zeros);
        while (!tokens.skip('}')) {
            double index = Numbers.plain(tokens.word());
            if (!(index >= 0 && index < cells.size() && index == Math.rint(index))) {
                return Cells.unsplit(line, "a sparse row needs pairs of an attribute's index and a value, in braces");
            }
            cells.set((int) index, tokens.value());
            tokens.skip(',');
        }
        return Cells.of(line.number(), cells);
    }
}
