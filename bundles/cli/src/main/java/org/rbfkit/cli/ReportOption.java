package org.rbfkit.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.io.AtomicFile;
import org.rbfkit.cli.parts.KeyOption;
import org.rbfkit.cli.parts.OutputFiles;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.model.UsageException;
import org.rbfkit.report.Report;
import picocli.CommandLine.Option;

/** {@code --report FILE.html} */
final class ReportOption {
    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            description = "Write a page with charts, which works offline.")
    private @Nullable Path file;

    boolean isWanted() {
        return file != null;
    }

    /**
     * Refuses, before any work, a file that cannot be written that the command uses for something else, or that holds
     * a streamed state.
     *
     * @param model the file that it reads a model from or saves one to, which may not exist yet
     */
    void check(Session session, @Nullable Path model, @Nullable String... data) {
        if (file == null) {
            return;
        }
        OutputFiles.check("--report", file, data);
        try {
            Path real = AtomicFile.real(file);
            if (is(real, model) || is(real, Path.of("/dev/stdout"))) {
                throw new UsageException("--report " + file + " would overwrite the "
                        + (is(real, model) ? "model" : "output") + ". Name another file.");
            }
        } catch (IOException e) {
            throw AtomicFile.failure("write", file, e);
        }
        session.rbf().requireReplaceable(file, false);
    }

    /** Refuses a report of many models. */
    void refuseWith(KeyOption key) {
        if (file != null && key.column != null) {
            throw new UsageException("--report shows one model, so it cannot go with --key.");
        }
    }

    private static boolean is(Path real, @Nullable Path other) {
        try {
            return other != null && real.equals(AtomicFile.real(other));
        } catch (IOException noFile) {
            return false;
        }
    }

    /** Makes and writes the report, if one is wanted. */
    void write(Session session, Supplier<Report> report) {
        if (file != null) {
            report.get().write(file);
            session.messages().say("Wrote the report " + file + ".");
        }
    }
}
