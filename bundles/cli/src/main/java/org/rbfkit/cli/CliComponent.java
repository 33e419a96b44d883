package org.rbfkit.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.rbfkit.api.Rbf;
import org.rbfkit.cli.parts.Messages;
import org.rbfkit.cli.parts.Output;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.datasets.DataReader;
import org.rbfkit.datasets.WorkbookReader;

/** The command line as the launcher finds it, on the process's own streams. */
@Component(property = "rbfkit.face=cli")
public final class CliComponent implements ToIntFunction<String[]> {
    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    private volatile @Nullable WorkbookReader workbooks;

    private volatile @Nullable Session running;

    private final Rbf rbf;

    @Activate
    public CliComponent(@Reference Rbf rbf) {
        this.rbf = rbf;
    }

    @Override
    public int applyAsInt(String[] args) {
        // System.out would hide a closed pipe and a full disk.
        Session session = new Session(
                rbf,
                new DataReader(() -> Optional.ofNullable(workbooks)),
                new FileInputStream(FileDescriptor.in),
                new Output(new FileOutputStream(FileDescriptor.out)),
                new Messages(System.err, errorIsTerminal()));
        running = session;
        try {
            return new Cli(session).applyAsInt(args);
        } finally {
            running = null;
        }
    }

    /** The launcher stops this bundle first when the process is told to end. */
    @Deactivate
    void stop() {
        Session session = running;
        if (session != null) {
            session.stop();
        }
    }

    /** Linux tells. Elsewhere Java knows only whether standard input and output are both a terminal. */
    @SuppressWarnings("SystemConsoleNull") // Java 22 to 24, which always have a console, are left out.
    private static boolean errorIsTerminal() {
        try {
            String target = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty");
        } catch (IOException e) {
            int java = Runtime.version().feature();
            return (java < 22 || java > 24) && System.console() != null;
        }
    }
}
