package org.rbfkit.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.CharConversionException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.ModelStore;
import org.rbfkit.api.ModelStore.Fault;
import org.rbfkit.api.ModelStore.FormatException;
import org.rbfkit.model.RbfException;

/** Reads the documents of one stream in turn, and names what is wrong with bytes that are not in the format. */
final class Documents {
    static final String FORMAT = "rbfkit-model";
    static final int VERSION = 1;
    private static final int OLDEST_VERSION = 1;
    private static final int LONGEST_REASON = 200;

    private final JsonFactory factory;
    private final Watched watched;
    private final String source;
    private @Nullable JsonParser json;
    private boolean ours;

    /** Reads the members that follow a document's heading. */
    interface Body<T> {
        T read(JsonIn in, String kind) throws IOException;
    }

    Documents(JsonFactory factory, InputStream stream, String source) {
        this.factory = factory;
        this.source = source;
        watched = new Watched(stream, source);
    }

    static boolean isOurs(JsonIn in) throws IOException {
        return in.begin() && FORMAT.equals(in.optionalText("format"));
    }

    <T> T next(Body<T> body) throws IOException {
        long memory = Runtime.getRuntime().maxMemory() / 2;
        watched.documentStart = watched.count;
        try {
            JsonIn in = new JsonIn(parser(), memory);
            if (!isOurs(in)) {
                throw ours ? new RbfException("a key is missing") : notAModel(source, watched);
            }
            ours = true;
            requireVersion(in.whole("version"), source);
            return body.read(in, in.text("kind"));
        } catch (FormatException named) {
            throw named;
        } catch (JsonIn.OutOfRoom e) {
            throw new FormatException(
                    Fault.TOO_LARGE,
                    source + " needs more than " + (memory >> 20) + " MB, half of the heap. Use a larger -Xmx.");
        } catch (JsonProcessingException | CharConversionException | IllegalArgumentException | RbfException e) {
            // Jackson reads ahead, but meets the end of the stream only when it needs more.
            if (watched.ended && (ours || watched.first == '{')) {
                throw new FormatException(
                        Fault.TRUNCATED, source + " is truncated: it ends after " + watched.count + " bytes.");
            }
            String why = e instanceof RbfException ? String.valueOf(e.getMessage()) : "it is not valid JSON";
            throw ours ? damaged(source, why) : notAModel(source, watched);
        }
    }

    /** Refuses anything after the last document. */
    void end() throws IOException {
        boolean ended;
        try (JsonParser rest = parser()) {
            ended = rest.nextToken() == null;
        } catch (JsonProcessingException | CharConversionException notEvenJson) {
            ended = false;
        }
        if (!ended) {
            throw damaged(source, "there is more after its end");
        }
    }

    private JsonParser parser() throws IOException {
        if (json == null) {
            json = factory.createParser(watched);
        }
        return json;
    }

    private static void requireVersion(long version, String source) {
        if (version > VERSION) {
            throw new FormatException(
                    Fault.TOO_NEW,
                    source + " has format version " + version + ", which is newer than the version " + VERSION
                            + " that this rbfkit reads. Use a newer rbfkit.");
        }
        if (version < OLDEST_VERSION) {
            throw new FormatException(
                    Fault.TOO_OLD,
                    source + " has format version " + version + ", which is too old: this rbfkit reads version "
                            + OLDEST_VERSION + " and later. Fit the model again.");
        }
    }

    /** The reason may quote the damaged text, which must not break the line or steer a terminal. */
    private static FormatException damaged(String source, String why) {
        String line = why.substring(0, Math.min(why.length(), LONGEST_REASON)).replaceAll("\\p{Cc}", " ");
        return new FormatException(Fault.DAMAGED, source + " is damaged: " + line + (line.endsWith(".") ? "" : "."));
    }

    private static FormatException notAModel(String source, Watched watched) {
        return watched.count == 0
                ? new FormatException(Fault.TRUNCATED, source + " is empty, or truncated to nothing.")
                : new FormatException(
                        Fault.NOT_A_MODEL, source + " is not an rbfkit model file, or its beginning is damaged.");
    }

    /** Counts the bytes, and notices their end. */
    private static final class Watched extends FilterInputStream {
        private final String source;
        private long count;
        private long documentStart;
        private byte first;
        private boolean ended;

        Watched(InputStream in, String source) {
            super(in);
            this.source = source;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int read = super.read(into, offset, length);
            ended |= read < 0;
            first = count == 0 && read > 0 ? into[offset] : first;
            count += Math.max(0, read);
            if (count - documentStart > ModelStore.MOST_BYTES) {
                throw FormatException.tooLarge(source);
            }
            return read;
        }
    }
}
