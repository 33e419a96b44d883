package org.rbfkit.datasets;

/** The words and values of one line of ARFF. Either kind of quote encloses one, and a backslash escapes. */
final class ArffTokens {
    private final String line;
    private int at;
    private boolean openQuote;

    ArffTokens(String line) {
        this.line = line;
    }

    /** Whether nothing but spaces and a comment is left. */
    boolean atEnd() {
        while (at < line.length() && Cells.isSpace(line.charAt(at))) {
            at++;
        }
        return at == line.length() || line.charAt(at) == '%';
    }

    /** Passes a symbol if it is next. */
    boolean skip(char symbol) {
        boolean next = !atEnd() && line.charAt(at) == symbol;
        at += next ? 1 : 0;
        return next;
    }

    /** The text up to a space or a symbol. */
    String word() {
        return upTo(",{}% \t\u00a0");
    }

    /** The text up to a symbol, with any spaces inside it. */
    String value() {
        return upTo(",{}%").strip();
    }

    boolean hasOpenQuote() {
        return openQuote;
    }

    private String upTo(String ends) {
        if (skip('\'')) {
            return quoted('\'');
        }
        if (skip('"')) {
            return quoted('"');
        }
        int start = at;
        while (at < line.length() && ends.indexOf(line.charAt(at)) < 0) {
            at++;
        }
        return line.substring(start, at);
    }

    private String quoted(char quote) {
        StringBuilder text = new StringBuilder();
        while (at < line.length()) {
            char c = line.charAt(at++);
            if (c == quote) {
                return text.toString();
            }
            text.append(c == '\\' && at < line.length() ? unescape(line.charAt(at++)) : c);
        }
        openQuote = true;
        return text.toString();
    }

    private static char unescape(char c) {
        return switch (c) {
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            default -> c;
        };
    }
}
