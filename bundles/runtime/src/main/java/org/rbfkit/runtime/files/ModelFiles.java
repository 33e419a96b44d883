package org.rbfkit.runtime.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.rbfkit.api.FleetState;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.Model;
import org.rbfkit.api.ModelStore;
import org.rbfkit.api.ModelStore.FormatException;
import org.rbfkit.api.io.AtomicFile;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.kernels.Kernels;

/** Reads and writes whole files in a store's format. Safe from any thread. */
public record ModelFiles(ModelStore store) {
    private interface Reading<T> {
        T from(InputStream in) throws IOException;
    }

    public Model loadModel(Path file, Kernels kernels) {
        return read(file, in -> store.readModel(in, file.toString(), kernels));
    }

    public LiveState loadState(Path file, Kernels kernels) {
        return read(file, in -> store.read(in, file.toString(), kernels));
    }

    public <T> T readFleet(Path file, Kernels kernels, Function<FleetState, T> reader) {
        return open(file, in -> reader.apply(store.readFleet(in, file.toString(), kernels)));
    }

    /** Refuses a file that is in use and, unless forced, one that may hold a streamed state. */
    public void requireReplaceable(Path file, boolean force) {
        try {
            FileClaim.requireFree(AtomicFile.real(file));
            if (!force && Files.exists(file) && mayBeState(file)) {
                throw new RbfException(file + " holds a streamed state, or is of a newer format. Replacing it would "
                        + "lose what was learned: name another file, or use --force if the command has it.");
            }
        } catch (IOException e) {
            throw AtomicFile.failure("write", file, e);
        }
    }

    /** Replaces a file atomically, if {@link #requireReplaceable} allows it. */
    public void save(LiveState state, Path file, boolean force) {
        requireReplaceable(file, force);
        AtomicFile.write(file, out -> store.write(state, out));
    }

    private boolean mayBeState(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return store.mayBeState(in);
        }
    }

    private static <T> T read(Path file, Reading<T> reading) {
        return open(file, in -> {
            if (Files.size(file) > ModelStore.MOST_BYTES) {
                throw FormatException.tooLarge(file.toString());
            }
            return reading.from(in);
        });
    }

    private static <T> T open(Path file, Reading<T> reading) {
        try (InputStream in = Files.newInputStream(file)) {
            return reading.from(in);
        } catch (FormatException e) {
            Path previous = StateFile.previousOf(file);
            throw Files.isRegularFile(previous)
                    ? new FormatException(
                            e.fault(),
                            e.getMessage() + " It is left as it is. The previous checkpoint is " + previous
                                    + "; copy that over it to carry on from there.")
                    : e;
        } catch (IOException e) {
            throw AtomicFile.failure("read", file, e);
        }
    }
}
