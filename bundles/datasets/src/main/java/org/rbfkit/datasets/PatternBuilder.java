package org.rbfkit.datasets;

import java.util.function.UnaryOperator;
import java.util.regex.Matcher;

/** Turns a matched time into a {@code DateTimeFormatter} pattern, part by part from the left. */
final class PatternBuilder {
    private final String text;
    private final Matcher parts;
    private final StringBuilder pattern = new StringBuilder();
    private int done;

    PatternBuilder(String text, Matcher parts) {
        this.text = text;
        this.parts = parts;
    }

    /** Puts pattern letters in the place of a part, if the text has it. */
    void replace(String group, UnaryOperator<String> letters) {
        String part = parts.group(group);
        if (part != null) {
            keepUpTo(parts.start(group));
            pattern.append(letters.apply(part));
            done = parts.end(group);
        }
    }

    String finish() {
        keepUpTo(text.length());
        return pattern.toString();
    }

    private void keepUpTo(int end) {
        pattern.append(text.substring(done, end).replaceAll("[A-Za-z]+", "'$0'"));
    }
}
