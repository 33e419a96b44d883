package org.rbfkit.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The framework's cache: a temporary folder for each run, so that runs cannot disturb each other. */
record Storage(Path folder) {
    static Storage create() throws LaunchException {
        try {
            return new Storage(Files.createTempDirectory("rbfkit-"));
        } catch (IOException e) {
            throw LaunchException.failure("Cannot make a temporary folder in " + System.getProperty("java.io.tmpdir")
                    + ". Set TMPDIR to a folder that can be written.");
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
