package org.rbfkit.cli.parts;

import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.rbfkit.api.Model;
import org.rbfkit.api.data.Figures;
import org.rbfkit.model.RbfException;

/** Words and tables for people to read. */
public final class Text {
    private Text() {}

    /** A network's size, and what learned it. */
    public static String size(Model model) {
        return Figures.count(model.network().units(), "unit") + ", "
                + Figures.count(model.network().parameters(), "parameter") + ", by "
                + model.provenance().strategy() + (model.provenance().online() ? " (online)" : "");
    }

    /** Text from a file, without the control characters by which it could steer a terminal. */
    public static String printable(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = Character.isISOControl(chars[i]) && chars[i] != '\n' ? ' ' : chars[i];
        }
        return new String(chars);
    }

    /** Lines in which the cells of the rows stand below each other. */
    public static List<String> aligned(String indent, List<List<String>> rows) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size() - 1; column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder(indent);
            for (int column = 0; column < row.size(); column++) {
                String cell = row.get(column);
                line.append(cell).append(" ".repeat(Math.max(0, widths[column] - cell.length()) + 2));
            }
            lines.add(printable(line.toString().replace('\n', ' ')).stripTrailing());
        }
        return lines;
    }

    /** A failure in a line or two, with the remedy. */
    public static String describe(Throwable failure) {
        if (failure instanceof RbfException || failure instanceof InvalidPathException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof OutOfMemoryError || failure.getCause() instanceof OutOfMemoryError) {
            return "This needs more than the " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB of memory that Java may use. Raise that, as in RBFKIT_JAVA_OPTS=-Xmx4g, or use fewer rows,"
                    + " inputs or units.";
        }
        if (failure instanceof UncheckedIOException) {
            return "Input or output failed: "
                    + Objects.requireNonNullElse(failure.getCause(), failure).getMessage();
        }
        return "Internal error: " + failure + ". RBFKIT_JAVA_OPTS=-Drbfkit.trace=true shows where.";
    }
}
