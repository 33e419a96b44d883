package org.rbfkit.runtime.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.rbfkit.api.io.AtomicFile;
import org.rbfkit.model.RbfException;

/** Keeps a file to one user, by the system's lock on {@code FILE.lock}. A process that dies gives the lock up. */
final class FileClaim implements AutoCloseable {
    /** Closing any channel to a file drops the whole process's lock on it, so a held one is never opened again. */
    private static final Set<Path> HELD = new HashSet<>();

    private final Path lockFile;
    private final FileChannel channel;

    private FileClaim(Path lockFile, FileChannel channel) {
        this.lockFile = lockFile;
        this.channel = channel;
    }

    /** Claims a {@link AtomicFile#real} file, or refuses because it is in use. */
    static FileClaim of(Path file) throws IOException {
        Path lockFile = lockOf(file);
        synchronized (HELD) {
            while (!HELD.contains(lockFile)) {
                Optional<Object> before = identity(lockFile);
                FileChannel channel = FileChannel.open(
                        lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
                if (!lock(channel, false)) {
                    break;
                }
                // A holder deletes the file as it leaves, so what was locked may no longer be the file of that name.
                if (before.isPresent() && before.equals(identity(lockFile))) {
                    HELD.add(lockFile);
                    return new FileClaim(lockFile, channel);
                }
                channel.close();
            }
        }
        throw inUse(file);
    }

    /** Refuses a {@link AtomicFile#real} file that is claimed. */
    static void requireFree(Path file) throws IOException {
        Path lockFile = lockOf(file);
        synchronized (HELD) {
            if (HELD.contains(lockFile)) {
                throw inUse(file);
            }
            try (FileChannel channel = FileChannel.open(lockFile)) {
                if (!lock(channel, true)) {
                    throw inUse(file);
                }
            } catch (NoSuchFileException free) {
                // Nobody has claimed it.
            }
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (HELD) {
            HELD.remove(lockFile);
            AtomicFile.discard(lockFile);
            channel.close();
        }
    }

    /** Takes the lock, or closes the channel. */
    private static boolean lock(FileChannel channel, boolean shared) throws IOException {
        boolean locked = false;
        try {
            locked = channel.tryLock(0, Long.MAX_VALUE, shared) != null;
        } catch (OverlappingFileLockException held) {
            // By another copy of this bundle in this process.
        } finally {
            if (!locked) {
                channel.close();
            }
        }
        return locked;
    }

    private static Optional<Object> identity(Path lockFile) throws IOException {
        try {
            Object key =
                    Files.readAttributes(lockFile, BasicFileAttributes.class).fileKey();
            return Optional.of(key == null ? lockFile : key);
        } catch (NoSuchFileException absent) {
            return Optional.empty();
        }
    }

    private static Path lockOf(Path file) {
        return AtomicFile.withSuffix(file, ".lock");
    }

    private static RbfException inUse(Path file) {
        return new RbfException(file
                + " is in use: it is locked by another stream or live model. Stop that one, or name another file.");
    }
}
