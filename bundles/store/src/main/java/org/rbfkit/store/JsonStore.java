package org.rbfkit.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import java.io.CharConversionException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.osgi.service.component.annotations.Component;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.Model;
import org.rbfkit.api.ModelStore;
import org.rbfkit.api.data.Limits;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.kernels.Kernels;

/** Writes and reads the format, and names what is wrong with bytes that are not in it. */
@Component
public final class JsonStore implements ModelStore {
    private static final String FORMAT = "rbfkit-model";
    private static final int VERSION = 1;
    private static final int OLDEST_VERSION = 1;
    private static final String STATE = "state";
    private static final int LONGEST_REASON = 200;

    private final JsonFactory factory = JsonFactory.builder()
            // The default pool is a thread local, which would pin class loaders.
            .recyclerPool(JsonRecyclerPools.nonRecyclingPool())
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength((int) Limits.LINE_LENGTH.max())
                    .build())
            .build();

    @Override
    public void write(LiveState state, OutputStream stream) throws IOException {
        requireSize(state);
        try (JsonGenerator json = factory.createGenerator(stream)) {
            JsonOut out = new JsonOut(json);
            out.document(() -> {
                out.text("format", FORMAT);
                out.whole("version", VERSION);
                out.text("kind", state.isStreamed() ? STATE : "model");
                StateJson.write(out, state);
            });
        }
    }

    @Override
    public LiveState read(InputStream in, String source, Kernels kernels) throws IOException {
        return read(in, source, kernels, true);
    }

    @Override
    public Model readModel(InputStream in, String source, Kernels kernels) throws IOException {
        return read(in, source, kernels, false).model();
    }

    @Override
    public boolean mayBeState(InputStream stream) throws IOException {
        try (JsonParser json = factory.createParser(stream)) {
            JsonIn in = new JsonIn(json, Long.MAX_VALUE);
            return isOurs(in)
                    && (in.whole("version") > VERSION || in.text("kind").equals(STATE));
        } catch (JsonProcessingException | CharConversionException | RbfException notOurs) {
            return false;
        }
    }

    private LiveState read(InputStream stream, String source, Kernels kernels, boolean whole) throws IOException {
        Watched watched = new Watched(stream, source);
        boolean ours = false;
        long memory = Runtime.getRuntime().maxMemory() / 2;
        try (JsonParser json = factory.createParser(watched)) {
            JsonIn in = new JsonIn(json, memory);
            ours = isOurs(in);
            if (!ours) {
                throw notAModel(source, watched);
            }
            requireVersion(in.whole("version"), source);
            in.text("kind");
            LiveState state = StateJson.read(in, kernels, whole);
            if (json.nextToken() != null) {
                throw damaged(source, "there is more after its end");
            }
            return state;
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

    private static boolean isOurs(JsonIn in) throws IOException {
        return in.begin() && FORMAT.equals(in.optionalText("format"));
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

    /** Refuses, before writing, what could not be read back. A number takes at most 26 characters, or 11 in base64. */
    private static void requireSize(LiveState state) {
        long bytes = 2 * 26L * state.model().network().parameters();
        for (double[] values : state.arrays().values()) {
            bytes += 11L * values.length;
        }
        if (state.learner() != null) {
            for (double[] values : state.learner().arrays().values()) {
                bytes += 11L * values.length;
            }
        }
        if (bytes > MOST_BYTES) {
            throw FormatException.tooLarge("The state");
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
            if (count > MOST_BYTES) {
                throw FormatException.tooLarge(source);
            }
            return read;
        }
    }
}
