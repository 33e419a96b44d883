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
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.osgi.service.component.annotations.Component;
import org.rbfkit.api.FleetState;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.Model;
import org.rbfkit.api.ModelStore;
import org.rbfkit.api.data.Limits;
import org.rbfkit.api.data.Names;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.kernels.Kernels;

/** Writes and reads the format: one document for a model, and for a fleet one more for each key. */
@Component
public final class JsonStore implements ModelStore {
    private static final String STATE = "state";
    private static final String FLEET = "fleet";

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
        write(state.isStreamed() ? STATE : "model", out -> {}, state, stream);
    }

    @Override
    public void write(FleetState fleet, OutputStream stream) throws IOException {
        Heading heading = out -> {
            out.text("column", Objects.requireNonNull(fleet.keyColumn()));
            out.whole("keys", fleet.keys());
        };
        write(FLEET, heading, fleet.start(), stream);
        for (int written = 0; written < fleet.keys(); written++) {
            Map.Entry<String, LiveState> next = fleet.states().next();
            write("key", out -> out.text("key", next.getKey()), next.getValue(), stream);
        }
    }

    @Override
    public FleetState readFleet(InputStream stream, String source, Kernels kernels) throws IOException {
        Documents documents = new Documents(factory, stream, source);
        FleetState fleet = documents.next((in, kind) -> {
            String column = kind.equals(FLEET) ? in.text("column") : null;
            int keys = column == null ? 0 : in.count("keys", Integer.MAX_VALUE);
            return new FleetState(
                    column, StateJson.read(in, kernels, true), keys, new KeyedStates(documents, keys, source, kernels));
        });
        if (fleet.keys() == 0) {
            documents.end();
        }
        return fleet;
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
            return Documents.isOurs(in)
                    && (in.whole("version") > Documents.VERSION
                            || List.of(STATE, FLEET).contains(in.text("kind")));
        } catch (JsonProcessingException | CharConversionException | RbfException notOurs) {
            return false;
        }
    }

    /** Writes the members that only one kind of document has. */
    private interface Heading {
        void write(JsonOut out) throws IOException;
    }

    private void write(String kind, Heading heading, LiveState state, OutputStream stream) throws IOException {
        requireSize(state);
        try (JsonGenerator json = factory.createGenerator(stream)) {
            JsonOut out = new JsonOut(json);
            out.document(() -> {
                out.text("format", Documents.FORMAT);
                out.whole("version", Documents.VERSION);
                out.text("kind", kind);
                heading.write(out);
                StateJson.write(out, state);
            });
        }
    }

    private LiveState read(InputStream stream, String source, Kernels kernels, boolean whole) throws IOException {
        Documents documents = new Documents(factory, stream, source);
        LiveState state = documents.next((in, kind) -> {
            if (kind.equals(FLEET)) {
                throw new FormatException(
                        Fault.NOT_A_MODEL,
                        source + " holds a model for each key in the column " + Names.quote(in.text("column"))
                                + ", not one model. Use stream --key, which predicts rows without a target and does not learn them.");
            }
            return StateJson.read(in, kernels, whole);
        });
        documents.end();
        return state;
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
}
