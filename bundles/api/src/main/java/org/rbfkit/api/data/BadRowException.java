package org.rbfkit.api.data;

import org.rbfkit.model.RbfException;

/** One row cannot be used. The rows after it are not affected. */
public final class BadRowException extends RbfException {
    private static final long serialVersionUID = 1;

    private final long line;

    public BadRowException(String source, long line, String problem) {
        super(source + ", line " + line + ": " + problem);
        this.line = line;
    }

    /** A cell that is not what its column holds; {@code expected} reads like "a number". */
    public static BadRowException cell(String source, long line, String column, String cell, String expected) {
        return new BadRowException(
                source, line, Names.quote(cell) + " in column " + Names.quote(column) + " is not " + expected);
    }

    public long line() {
        return line;
    }
}
