package org.rbfkit.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** The framework's cache: a temporary folder for each run, so that runs cannot disturb each other. */
record Storage(Path folder) {
    static Storage create() throws LaunchException {
        try {
            return new Storage(newFolder());
        } catch (IOException e) {
            throw LaunchException.failure("Cannot make a temporary folder in " + System.getProperty("java.io.tmpdir")
                    + ". Set TMPDIR to a folder that can be written.");
        }
    }

    /** As {@link Files#createTempDirectory}, whose secure random names slow the start. A name in use is never taken. */
    private static Path newFolder() throws IOException {
        String name = "rbfkit-" + Long.toHexString(System.nanoTime());
        try {
            return Files.createDirectory(
                    Path.of(System.getProperty("java.io.tmpdir"), name),
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } catch (FileAlreadyExistsException | UnsupportedOperationException e) {
            return Files.createTempDirectory("rbfkit-");
        }
    }

    void delete() {
        delete(folder.toFile());
    }

    private static void delete(File file) {
        File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        if (children != null) {
            for (File child : children) {
                delete(child);
            }
        }
        file.delete();
    }
}
