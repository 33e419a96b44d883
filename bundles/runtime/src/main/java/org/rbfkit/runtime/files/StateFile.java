package org.rbfkit.runtime.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.rbfkit.api.FleetState;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.io.AtomicFile;
import org.rbfkit.model.kernels.Kernels;

/** The file of one live model or fleet, which nobody else can use until it is closed. For one thread at a time. */
public final class StateFile implements AutoCloseable {
    private final Path given;
    private final Path file;
    private final FileClaim claim;
    private final Supplier<ModelFiles> files;

    private StateFile(Path given, Path file, Supplier<ModelFiles> files) throws IOException {
        this.given = given;
        this.file = file;
        this.files = files;
        claim = FileClaim.of(file);
    }

    /** Claims a file, which need not exist, or refuses because it is in use. */
    public static StateFile open(Path file, Supplier<ModelFiles> files) {
        try {
            return new StateFile(file, AtomicFile.real(file), files);
        } catch (IOException e) {
            throw AtomicFile.failure("write", file, e);
        }
    }

    /** Where the checkpoint before a file's present one is kept. */
    static Path previousOf(Path file) {
        try {
            return AtomicFile.withSuffix(Files.isSymbolicLink(file) ? AtomicFile.real(file) : file, ".prev");
        } catch (IOException e) {
            throw AtomicFile.failure("read", file, e);
        }
    }

    /** Whether a path names this file. */
    public boolean isAt(Path other) {
        try {
            return AtomicFile.real(other).equals(file);
        } catch (IOException noSuchPlace) {
            return false;
        }
    }

    /** The state, unless there is no file yet. */
    public Optional<LiveState> read(Kernels kernels) {
        ModelFiles format = files.get();
        return Files.notExists(file) ? Optional.empty() : Optional.of(format.loadState(given, kernels));
    }

    /** What a reader makes of the state as a fleet's, unless there is no file yet. */
    public <T> Optional<T> readFleet(Kernels kernels, Function<FleetState, T> reader) {
        ModelFiles format = files.get();
        return Files.notExists(file) ? Optional.empty() : Optional.of(format.readFleet(given, kernels, reader));
    }

    /** Replaces the state, and keeps the one before it. A failure leaves the last good one. */
    public void write(LiveState state) {
        replace(out -> files.get().store().write(state, out));
    }

    /** The same for a fleet. */
    public void write(FleetState fleet) {
        replace(out -> files.get().store().write(fleet, out));
    }

    private void replace(AtomicFile.Content content) {
        Path draft = AtomicFile.withSuffix(file, ".tmp");
        try {
            AtomicFile.writeDraft(draft, file, content);
            keepPrevious();
            AtomicFile.publish(draft, file);
        } catch (IOException e) {
            throw AtomicFile.failure("write", given, e);
        } finally {
            AtomicFile.discard(draft);
        }
    }

    @Override
    public void close() {
        try {
            claim.close();
        } catch (IOException e) {
            throw AtomicFile.failure("unlock", given, e);
        }
    }

    /** The file keeps its name throughout, so there is no moment without a state. */
    private void keepPrevious() throws IOException {
        if (!Files.exists(file)) {
            return;
        }
        Path draft = AtomicFile.withSuffix(file, ".prev.tmp");
        try {
            Files.deleteIfExists(draft);
            linkOrCopy(draft);
            Files.move(draft, previousOf(file), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            AtomicFile.discard(draft);
        }
    }

    private void linkOrCopy(Path to) throws IOException {
        try {
            Files.createLink(to, file);
        } catch (IOException | UnsupportedOperationException noLinks) {
            Files.copy(file, to);
        }
    }
}
