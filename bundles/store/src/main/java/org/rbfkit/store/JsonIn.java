package org.rbfkit.store;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.ModelStore;
import org.rbfkit.model.RbfException;

/**
 * Reads the members that {@link JsonOut} wrote, in the same order, and keeps their checksum. It trusts no stated
 * length, and counts the memory that it hands out. Whatever is unexpected throws {@link RbfException}.
 */
final class JsonIn {
    /** A generous guess at what a name or value takes on the heap, besides its characters. */
    private static final int TOKEN_BYTES = 48;

    private final JsonParser json;
    private final Checksum checksum = new Checksum();
    private long memoryLeft;
    private boolean peeked;

    /** Reads one value, or the members of one object. */
    interface Part<T> {
        T read() throws IOException;
    }

    /** The content needs more memory than was allowed. */
    static final class OutOfRoom extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    JsonIn(JsonParser json, long memory) {
        this.json = json;
        this.memoryLeft = memory;
    }

    /** Enters the document, and tells whether it is an object. */
    boolean begin() throws IOException {
        return json.nextToken() == JsonToken.START_OBJECT;
    }

    /** Compares the checksum, which ends the document. */
    void end() throws IOException {
        String expected = checksum.toString();
        if (!text("checksum").equals(expected)) {
            throw new RbfException("its checksum does not match its content");
        }
        take(JsonToken.END_OBJECT);
    }

    /** Whether this member comes next. */
    boolean has(String name) throws IOException {
        return peek() == JsonToken.FIELD_NAME && json.currentName().equals(name);
    }

    <T> T object(String name, Part<T> members) throws IOException {
        name(name);
        return object(members);
    }

    <T> List<T> objects(String name, Part<T> members) throws IOException {
        return list(name, () -> object(members));
    }

    String text(String name) throws IOException {
        name(name);
        return value(JsonToken.VALUE_STRING);
    }

    @Nullable
    String optionalText(String name) throws IOException {
        return has(name) ? text(name) : null;
    }

    List<String> texts(String name) throws IOException {
        return list(name, () -> value(JsonToken.VALUE_STRING));
    }

    Map<String, String> textsByName(String name) throws IOException {
        return map(name, () -> value(JsonToken.VALUE_STRING));
    }

    boolean flag(String name) throws IOException {
        name(name);
        return Boolean.parseBoolean(
                value(peek() == JsonToken.VALUE_TRUE ? JsonToken.VALUE_TRUE : JsonToken.VALUE_FALSE));
    }

    long whole(String name) throws IOException {
        name(name);
        value(JsonToken.VALUE_NUMBER_INT);
        return json.getLongValue();
    }

    List<Integer> wholes(String name) throws IOException {
        return list(name, () -> {
            value(JsonToken.VALUE_NUMBER_INT);
            return json.getIntValue();
        });
    }

    /** A whole number from 0 to {@code most}. */
    int count(String name, int most) throws IOException {
        long value = whole(name);
        if (value < 0 || value > most) {
            throw new RbfException("'" + name + "' is " + value + ", not from 0 to " + most);
        }
        return (int) value;
    }

    double number(String name) throws IOException {
        name(name);
        return number();
    }

    List<Double> numbers(String name) throws IOException {
        return list(name, this::number);
    }

    /** Exactly {@code length} numbers. */
    double[] numbers(String name, int length) throws IOException {
        name(name);
        take(JsonToken.START_ARRAY);
        double[] values = new double[length];
        for (int i = 0; i < length; i++) {
            values[i] = number();
        }
        take(JsonToken.END_ARRAY);
        return values;
    }

    /** Named base64 arrays. Those that are not kept are checked, and come back empty. */
    Map<String, double[]> arrays(String name, boolean keep) throws IOException {
        return map(name, () -> object(() -> array(keep)));
    }

    /** Counts memory that the caller is about to take. */
    void spend(long bytes) {
        memoryLeft -= bytes;
        if (memoryLeft < 0) {
            throw new OutOfRoom();
        }
    }

    private double[] array(boolean keep) throws IOException {
        Doubles doubles = new Doubles(count("length", (int) (ModelStore.MOST_BYTES / Double.BYTES)), keep);
        name("base64");
        take(JsonToken.VALUE_STRING);
        json.readBinaryValue(doubles);
        return doubles.finish();
    }

    private <T> T object(Part<T> members) throws IOException {
        take(JsonToken.START_OBJECT);
        T result = members.read();
        take(JsonToken.END_OBJECT);
        return result;
    }

    private <T> List<T> list(String name, Part<T> element) throws IOException {
        name(name);
        take(JsonToken.START_ARRAY);
        List<T> values = new ArrayList<>();
        while (peek() != JsonToken.END_ARRAY) {
            values.add(element.read());
        }
        take(JsonToken.END_ARRAY);
        return values;
    }

    private <T> Map<String, T> map(String name, Part<T> element) throws IOException {
        return object(name, () -> {
            Map<String, T> values = new LinkedHashMap<>();
            while (peek() != JsonToken.END_OBJECT) {
                values.put(value(JsonToken.FIELD_NAME), element.read());
            }
            return values;
        });
    }

    private double number() throws IOException {
        value(JsonToken.VALUE_NUMBER_FLOAT);
        double value = json.getDoubleValue();
        if (!Double.isFinite(value)) {
            throw new RbfException("a number is out of range");
        }
        return value;
    }

    private void name(String name) throws IOException {
        if (!has(name)) {
            throw new RbfException("'" + name + "' is missing");
        }
        value(JsonToken.FIELD_NAME);
    }

    private String value(JsonToken kind) throws IOException {
        take(kind);
        String text = json.getText();
        spend(TOKEN_BYTES + 2L * text.length());
        checksum.add(text);
        return text;
    }

    private void take(JsonToken kind) throws IOException {
        if (peek() != kind) {
            throw new RbfException("something is missing or out of place");
        }
        peeked = false;
    }

    private @Nullable JsonToken peek() throws IOException {
        if (!peeked) {
            json.nextToken();
            peeked = true;
        }
        return json.currentToken();
    }

    /** Gathers doubles from bytes. The array grows as they really come, up to its stated length. */
    private final class Doubles extends OutputStream {
        private static final int PIECE = 1024;
        private static final int GROWTH = 8;

        private final int length;
        private final boolean keep;
        private final ByteBuffer piece;
        private double[] values = new double[0];
        private int count;

        Doubles(int length, boolean keep) {
            this.length = length;
            this.keep = keep;
            piece = ByteBuffer.allocate(Math.min(PIECE, length + 1) * Double.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN);
        }

        @Override
        public void write(int octet) {
            write(new byte[] {(byte) octet}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int size) {
            checksum.add(bytes, offset, size);
            for (int done = 0; done < size; ) {
                int taken = Math.min(size - done, piece.remaining());
                piece.put(bytes, offset + done, taken);
                done += taken;
                if (!piece.hasRemaining()) {
                    empty();
                }
            }
        }

        double[] finish() {
            requireLength(piece.position() % Double.BYTES == 0);
            empty();
            requireLength(count == length);
            return values;
        }

        private void empty() {
            int more = piece.position() / Double.BYTES;
            requireLength(more <= length - count);
            if (keep) {
                grow(count + more);
                piece.flip().asDoubleBuffer().get(values, count, more);
            }
            count += more;
            piece.clear();
        }

        private void grow(int needed) {
            if (needed > values.length) {
                int size = length;
                while (size / GROWTH >= needed) {
                    size /= GROWTH;
                }
                spend((long) (size - values.length) * Double.BYTES);
                values = Arrays.copyOf(values, size);
            }
        }

        private static void requireLength(boolean fits) {
            if (!fits) {
                throw new RbfException("an array does not have its stated length");
            }
        }
    }
}
