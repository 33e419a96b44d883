package org.rbfkit.cli.parts;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes CSV, cell by cell: numbers in the fewest digits that read back exactly, and text that stays text. */
public final class CsvOutput {
    private static final String FORMULA_STARTS = "=+-@\t\r＝＋－＠";
    private static final Pattern NUMBER = Pattern.compile("[-+](\\d++[.,]?\\d*+|[.,]\\d++)([eE][-+]?\\d++)?");

    private final Output out;
    private boolean inRow;

    public CsvOutput(Output out) {
        this.out = out;
    }

    public void row(List<String> cells) {
        cells.forEach(this::text);
        endRow();
    }

    /** What is not finite leaves the cell empty. */
    public void number(double value) {
        startCell();
        if (Double.isFinite(value)) {
            out.text(NumberOutput.toString(value, true));
        }
    }

    /** Text that a spreadsheet would run as a formula gets an apostrophe before it. Null leaves the cell empty. */
    public void text(@Nullable String text) {
        startCell();
        if (text != null && !text.isEmpty()) {
            String safe = isFormula(text) ? "'" + text : text;
            out.text(needsQuotes(safe) ? '"' + safe.replace("\"", "\"\"") + '"' : safe);
        }
    }

    public void endRow() {
        out.ascii('\n');
        inRow = false;
    }

    private void startCell() {
        if (inRow) {
            out.ascii(',');
        }
        inRow = true;
    }

    private static boolean isFormula(String text) {
        String start = text.stripLeading();
        boolean starts = FORMULA_STARTS.indexOf(text.charAt(0)) >= 0
                || (!start.isEmpty() && FORMULA_STARTS.indexOf(start.charAt(0)) >= 0);
        return starts && !NUMBER.matcher(text).matches();
    }

    /** A spreadsheet may split at semicolons and tabs too, and would then find a formula after one. */
    private static boolean needsQuotes(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == ',' || c == '"' || c == ';' || c < ' ') {
                return true;
            }
        }
        return false;
    }
}
