package org.rbfkit.datasets;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Limits;
import org.rbfkit.model.RbfException;

/** Reads lines of bounded length with any line end, and tells whether a whole one has arrived. */
final class LineReader {
    /** Stands for bytes that are no text in the chosen encoding. Unicode reserves it, so no text holds it. */
    private static final char UNDECODABLE = 0xFFFF;

    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final int READ_SIZE = 1 << 16;

    private final Input input;
    private final Charset encoding;
    private final Reader reader;
    private char[] buffer = new char[2 * READ_SIZE];
    private int start;
    private int scanned;
    private int end;
    private long number;
    private String lastEnd = "";
    private boolean ended;

    LineReader(Input input, Charset encoding) {
        this.input = input;
        this.encoding = encoding;
        reader = new InputStreamReader(
                input.bytes(),
                encoding.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(UNDECODABLE)));
    }

    static boolean isUndecodable(char[] line) {
        for (char c : line) {
            if (c == UNDECODABLE) {
                return true;
            }
        }
        return false;
    }

    /** What is wrong with a line that is undecodable. */
    static String notText(Charset encoding) {
        return "this is not " + encoding + " text; name its encoding with --encoding, such as windows-1252 or UTF-16";
    }

    /** The next line, or null at the end. */
    @Nullable
    Line next() throws IOException {
        while (!hasLine() && !ended) {
            fill();
        }
        if (start == end) {
            return null;
        }
        int from = number == 0 && buffer[start] == BYTE_ORDER_MARK ? start + 1 : start;
        Line line = new Line(++number, Arrays.copyOfRange(buffer, from, scanned), lastEnd);
        if (scanned < end) {
            lastEnd = buffer[scanned++] == '\r' ? "\r" : "\n";
        }
        start = scanned;
        return line;
    }

    /** Whether {@link #next()} would answer at once. */
    boolean ready() throws IOException {
        while (input.pace() != Input.Pace.AT_ONCE && !hasLine() && !ended) {
            if (!reader.ready()) {
                return false;
            }
            fill();
        }
        return true;
    }

    /** Moves {@link #scanned} to the end of the line, or of the buffer. */
    private boolean hasLine() {
        if (lastEnd.equals("\r") && start < end && buffer[start] == '\n') {
            lastEnd = "\r\n";
            scanned = ++start;
        }
        char[] chars = buffer;
        int at = scanned;
        int stop = end;
        while (at < stop && (chars[at] > '\r' || (chars[at] != '\n' && chars[at] != '\r'))) {
            at++;
        }
        scanned = at;
        if (at - start > Limits.LINE_LENGTH.max()) {
            throw Limits.LINE_LENGTH.exceeded(input.source() + ", line " + (number + 1));
        }
        return at < stop;
    }

    private void fill() throws IOException {
        // Even with a blank line after each row, a table within the limit has ended by now.
        if (input.kept() && number > 2 * Limits.ROWS.max() + Lines.SAMPLE_LINES) {
            throw Limits.ROWS.exceeded(input.source());
        }
        if (buffer.length - end < READ_SIZE) {
            char[] target = end - start > buffer.length / 2 ? new char[2 * buffer.length] : buffer;
            System.arraycopy(buffer, start, target, 0, end - start);
            buffer = target;
            scanned -= start;
            end -= start;
            start = 0;
        }
        boolean first = number == 0 && end == 0;
        int count = reader.read(buffer, end, READ_SIZE);
        ended = count < 0;
        end += Math.max(count, 0);
        if (first) {
            refuseBinary();
        }
    }

    /** Text has next to no control characters, but for tabs and line ends. */
    private void refuseBinary() {
        int size = Math.min(end, 4096);
        int controls = 0;
        for (int i = 0; i < size; i++) {
            controls += buffer[i] < '\t' || (buffer[i] > '\r' && buffer[i] < ' ') ? 1 : 0;
        }
        if (controls > 2 && controls > size / 16) {
            throw new RbfException(input.source() + " is a binary file, not " + encoding
                    + " text. Save it as CSV or xlsx or, if it is text in another encoding such as UTF-16,"
                    + " name that with --encoding");
        }
    }
}
