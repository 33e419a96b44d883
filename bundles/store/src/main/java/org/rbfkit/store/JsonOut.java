package org.rbfkit.store;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.rbfkit.model.RbfException;

/** Writes the members of a document, and keeps their checksum. {@link JsonIn} reads them in the same order. */
final class JsonOut {
    private final JsonGenerator json;
    private final Checksum checksum = new Checksum();

    /** Writes the members of one object. */
    interface Members {
        void write() throws IOException;
    }

    /** Writes the members of an array's object. */
    interface Element {
        void write(int index) throws IOException;
    }

    JsonOut(JsonGenerator json) {
        this.json = json;
        Separators separators =
                Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        json.setPrettyPrinter(new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n")));
    }

    /** The whole document, whose last member is the checksum of the others. */
    void document(Members members) throws IOException {
        json.writeStartObject();
        members.write();
        json.writeStringField("checksum", checksum.toString());
        json.writeEndObject();
        json.writeRaw('\n');
    }

    void object(String name, Members members) throws IOException {
        name(name);
        json.writeStartObject();
        members.write();
        json.writeEndObject();
    }

    void objects(String name, int count, Element element) throws IOException {
        name(name);
        json.writeStartArray();
        for (int i = 0; i < count; i++) {
            json.writeStartObject();
            element.write(i);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** Null leaves the member out. */
    void text(String name, @Nullable String value) throws IOException {
        if (value != null) {
            name(name);
            string(value);
        }
    }

    void texts(String name, List<String> values) throws IOException {
        name(name);
        json.writeStartArray();
        for (String value : values) {
            string(value);
        }
        json.writeEndArray();
    }

    void textsByName(String name, Map<String, String> values) throws IOException {
        object(name, () -> {
            for (Map.Entry<String, String> entry : values.entrySet()) {
                text(entry.getKey(), entry.getValue());
            }
        });
    }

    void flag(String name, boolean value) throws IOException {
        name(name);
        checksum.add(Boolean.toString(value));
        json.writeBoolean(value);
    }

    void whole(String name, long value) throws IOException {
        name(name);
        digits(Long.toString(value));
    }

    void wholes(String name, List<Integer> values) throws IOException {
        name(name);
        json.writeStartArray();
        for (int value : values) {
            digits(Integer.toString(value));
        }
        json.writeEndArray();
    }

    void number(String name, double value) throws IOException {
        name(name);
        shortest(value);
    }

    void numbers(String name, int count, IntToDoubleFunction element) throws IOException {
        name(name);
        json.writeStartArray();
        for (int i = 0; i < count; i++) {
            shortest(element.applyAsDouble(i));
        }
        json.writeEndArray();
    }

    /** Named arrays, each as its length and the base64 of its little-endian bytes. */
    void arrays(String name, Map<String, double[]> arrays) throws IOException {
        object(name, () -> {
            for (Map.Entry<String, double[]> entry : arrays.entrySet()) {
                double[] values = entry.getValue();
                object(entry.getKey(), () -> {
                    whole("length", values.length);
                    name("base64");
                    json.writeBinary(new DoubleBytes(values), values.length * Double.BYTES);
                });
            }
        });
    }

    private void name(String name) throws IOException {
        checksum.add(name);
        json.writeFieldName(name);
    }

    private void string(String value) throws IOException {
        checksum.add(value);
        json.writeString(value);
    }

    private void shortest(double value) throws IOException {
        if (!Double.isFinite(value)) {
            throw new RbfException("The model holds the number " + value + ", so it cannot be saved.");
        }
        digits(NumberOutput.toString(value, true));
    }

    private void digits(String text) throws IOException {
        checksum.add(text);
        json.writeNumber(text);
    }

    /** An array's bytes, a piece at a time. */
    private final class DoubleBytes extends InputStream {
        private static final int PIECE = 1024;

        private final double[] values;
        private final ByteBuffer piece;
        private int next;

        DoubleBytes(double[] values) {
            this.values = values;
            piece = ByteBuffer.allocate(Math.min(PIECE, values.length) * Double.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .limit(0);
        }

        @Override
        public int read() {
            return refill() ? piece.get() & 0xff : -1;
        }

        @Override
        public int read(byte[] into, int offset, int length) {
            if (!refill()) {
                return -1;
            }
            int count = Math.min(length, piece.remaining());
            piece.get(into, offset, count);
            return count;
        }

        private boolean refill() {
            if (!piece.hasRemaining()) {
                int count = Math.min(PIECE, values.length - next);
                piece.clear().limit(count * Double.BYTES).asDoubleBuffer().put(values, next, count);
                checksum.add(piece.array(), 0, piece.limit());
                next += count;
            }
            return piece.hasRemaining();
        }
    }
}
