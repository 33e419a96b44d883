package org.rbfkit.cli.parts;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;

/** Checks where a command will write, before it does any work. */
public final class OutputFiles {
    private OutputFiles() {}

    /**
     * Refuses a file that is one of the command's inputs under any name, or that cannot be written.
     *
     * @param option the option that names the file
     * @param inputs DATA arguments and other files that are read; nulls are passed over
     */
    public static void check(String option, @Nullable Path output, @Nullable String... inputs) {
        if (output == null) {
            return;
        }
        for (String input : inputs) {
            if (input != null && isSameFile(output, Path.of(input.equals("-") ? "/dev/stdin" : input))) {
                throw new UsageException(option + " " + output + " would overwrite the input. Name another file.");
            }
        }
        Path folder = output.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(output)) {
            throw new RbfException(option + " " + output + " is a folder. Name a file.");
        }
        if (!Files.isDirectory(folder)) {
            throw new RbfException("Cannot write " + output + ": there is no folder " + folder + ".");
        }
        if (!Files.isWritable(folder)) {
            throw new RbfException("Cannot write " + output + ": the folder " + folder + " is read-only.");
        }
    }

    /** Refuses to append to the file that is being read, which would never end. */
    public static void checkStandardOutput(Path input) {
        if (isSameFile(input, Path.of("/dev/stdout"))) {
            throw new UsageException("Standard output goes to " + input + ", which is the input. Name another file.");
        }
    }

    private static boolean isSameFile(Path regular, Path other) {
        try {
            return Files.isRegularFile(regular) && Files.isSameFile(regular, other);
        } catch (IOException absent) {
            return false;
        }
    }
}
