package org.rbfkit.cli.parts;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.rbfkit.model.RbfException;

/** Standard output: buffered, in UTF-8, and never silent about a failure. */
public final class Output {
    private final OutputStream stream;
    private final byte[] buffer = new byte[1 << 16];
    private int size;

    /** Whoever read the output has gone, as after {@code | head}. The command ends quietly. */
    public static final class ClosedException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    public Output(OutputStream stream) {
        this.stream = stream;
    }

    public void line(String text) {
        text(text);
        ascii('\n');
    }

    public void text(String text) {
        bytes(text.getBytes(StandardCharsets.UTF_8));
    }

    void bytes(byte[] bytes) {
        for (int done = 0; done < bytes.length; ) {
            if (size == buffer.length) {
                flush();
            }
            int count = Math.min(bytes.length - done, buffer.length - size);
            System.arraycopy(bytes, done, buffer, size, count);
            size += count;
            done += count;
        }
    }

    public void ascii(char symbol) {
        if (size == buffer.length) {
            flush();
        }
        buffer[size++] = (byte) symbol;
    }

    public void flush() {
        int count = size;
        size = 0;
        try {
            stream.write(buffer, 0, count);
            stream.flush();
        } catch (IOException e) {
            if (isPipe(e)) {
                throw new ClosedException();
            }
            throw new RbfException("Cannot write to standard output: " + e.getMessage(), e);
        }
    }

    /** The system's message may be in any language, but only a pipe or a socket has no position. */
    private boolean isPipe(IOException failure) {
        if (stream instanceof FileOutputStream file) {
            try {
                file.getChannel().position();
            } catch (IOException e) {
                return true;
            }
        }
        return String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
    }
}
