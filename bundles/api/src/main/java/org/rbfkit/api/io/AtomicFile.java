package org.rbfkit.api.io;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import org.rbfkit.model.RbfException;

/** Replaces a file so that a crash at any moment leaves either the old one or the new. */
public final class AtomicFile {
    private static final int BUFFER = 1 << 16;
    private static final int MOST_LINKS = 40;

    /** Writes a file's bytes, and leaves the stream open. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    /** Writes, syncs and renames. A failure is an {@link RbfException}, and leaves the file as it was. */
    public static void write(Path file, Content content) {
        try {
            Path real = real(file);
            String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
            Path draft = real.resolveSibling(".rbfkit-" + unique + ".tmp");
            try {
                writeDraft(draft, real, content);
                publish(draft, real);
            } finally {
                discard(draft);
            }
        } catch (IOException e) {
            throw failure("write", file, e);
        }
    }

    /** The one name of a file that may not exist yet, with every link followed. */
    public static Path real(Path file) throws IOException {
        Path path = file.toAbsolutePath();
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new IOException("it is not a regular file");
        }
        for (int links = 0; links < MOST_LINKS && Files.isSymbolicLink(path); links++) {
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        return path.resolveSibling(".").toRealPath().resolve(path.getFileName());
    }

    public static Path withSuffix(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }

    /** Writes and syncs a new file that will replace {@code file}, with the same permissions. */
    public static void writeDraft(Path draft, Path file, Content content) throws IOException {
        Files.deleteIfExists(draft);
        Files.createFile(draft);
        // Unlike a channel, this stream is not closed when its thread is interrupted, as at shutdown.
        try (FileOutputStream stream = new FileOutputStream(draft.toFile())) {
            copyPermissions(file, draft);
            OutputStream buffered = new BufferedOutputStream(stream, BUFFER);
            content.writeTo(buffered);
            buffered.flush();
            stream.getFD().sync();
        }
    }

    /** Renames the draft over the file, and syncs the folder. */
    public static void publish(Path draft, Path file) throws IOException {
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        try (FileChannel folder = FileChannel.open(file.resolveSibling("."))) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder, and has no need to.
        }
    }

    /** Removes a file that nothing depends on. */
    public static void discard(Path leftover) {
        try {
            Files.deleteIfExists(leftover);
        } catch (IOException harmless) {
            // It only takes space.
        }
    }

    /** A failure in the user's words; {@code action} reads like "write". */
    public static RbfException failure(String action, Path file, IOException cause) {
        String reason;
        if (cause instanceof NoSuchFileException) {
            reason = "there is no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission is denied";
        } else {
            reason = cause instanceof FileSystemException system && system.getReason() != null
                    ? system.getReason()
                    : cause.getMessage();
        }
        return new RbfException("Cannot " + action + " " + file + ": " + reason + ".", cause);
    }

    private static void copyPermissions(Path from, Path to) {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        try {
            if (view != null) {
                view.setPermissions(Files.getPosixFilePermissions(from));
            }
        } catch (IOException none) {
            // The file is new, or the file system has no permissions.
        }
    }
}
