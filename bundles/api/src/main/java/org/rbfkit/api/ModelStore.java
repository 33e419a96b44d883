package org.rbfkit.api;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.osgi.annotation.versioning.ProviderType;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.kernels.Kernels;

/**
 * The service that knows the format of saved models and states. It closes no stream. For files, use {@link Rbf}.
 * Safe from any thread.
 */
@ProviderType
public interface ModelStore {
    /** The largest saved model or state, in bytes. In a fleet, it holds for each key. */
    long MOST_BYTES = 1L << 30;

    /** Why saved bytes cannot be read. */
    enum Fault {
        NOT_A_MODEL,
        TOO_NEW,
        TOO_OLD,
        TRUNCATED,
        DAMAGED,
        TOO_LARGE
    }

    /** Saved bytes cannot be read; the message names their source and the fault. */
    final class FormatException extends RbfException {
        private static final long serialVersionUID = 1;

        private final Fault fault;

        public FormatException(Fault fault, String message) {
            super(message);
            this.fault = fault;
        }

        /** The refusal of more than {@link #MOST_BYTES}. */
        public static FormatException tooLarge(String source) {
            return new FormatException(
                    Fault.TOO_LARGE, source + " is past the limit of " + (MOST_BYTES >> 20) + " MB for a model file.");
        }

        public Fault fault() {
            return fault;
        }
    }

    /** Writes a state; for a fitted model, {@link LiveState#of}. */
    void write(LiveState state, OutputStream out) throws IOException;

    /** Reads the one state or model that the stream holds. It will predict with the given kernels. */
    LiveState read(InputStream in, String source, Kernels kernels) throws IOException;

    /** As {@link #read}, but spends no memory on what only learning needs. */
    Model readModel(InputStream in, String source, Kernels kernels) throws IOException;

    /** Writes a fleet, one key at a time. */
    void write(FleetState fleet, OutputStream out) throws IOException;

    /** Reads a fleet, or any other state as one without keys. The stream must stay open until its last key is read. */
    FleetState readFleet(InputStream in, String source, Kernels kernels) throws IOException;

    /** Whether the first bytes are those of a streamed state, or of a newer format, which may be one. */
    boolean mayBeState(InputStream in) throws IOException;
}
