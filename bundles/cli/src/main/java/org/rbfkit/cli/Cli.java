package org.rbfkit.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import org.rbfkit.api.Rbf;
import org.rbfkit.cli.parts.Arguments;
import org.rbfkit.cli.parts.Messages;
import org.rbfkit.cli.parts.Output;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.cli.parts.Text;
import org.rbfkit.datasets.DataReader;
import org.rbfkit.model.UsageException;

/** Runs one command line and gives its exit code: 0 for success, 2 for wrong usage and 1 for any other failure. */
public final class Cli implements ToIntFunction<String[]> {
    private static final List<String> HELP = List.of("--help", "-h", "help");

    private final Session session;

    /** A command line on a plain class path, with the given standard streams. */
    public Cli(InputStream in, OutputStream out, OutputStream err) {
        this(new Session(Rbf.create(), DataReader.create(), in, new Output(out), new Messages(err, false)));
    }

    Cli(Session session) {
        this.session = session;
    }

    @Override
    public int applyAsInt(String[] args) {
        if (args.length == 0) {
            session.messages().say(Commands.overview());
            return 2;
        }
        try {
            try {
                run(args);
            } finally {
                session.messages().clearProgress();
                session.out().flush();
            }
            return 0;
        } catch (Output.ClosedException e) {
            return 0;
        } catch (RuntimeException | OutOfMemoryError | LinkageError | StackOverflowError e) {
            return fail(e);
        }
    }

    private void run(String[] args) {
        if (HELP.contains(args[0])) {
            session.out()
                    .line(
                            args.length == 1
                                    ? Commands.overview()
                                    : Commands.arguments(args[1]).help());
        } else if (args[0].equals("--version") || args[0].equals("-V")) {
            session.out().line("rbfkit " + Version.read());
        } else if (PredictCommand.isWithoutOptions(args)) {
            new PredictCommand(Path.of(args[1]), args[2]).run(session);
        } else {
            Arguments arguments = Commands.arguments(args[0]);
            arguments
                    .parse(Arrays.copyOfRange(args, 1, args.length))
                    .ifPresentOrElse(
                            action -> action.run(session), () -> session.out().line(arguments.help()));
        }
    }

    private int fail(Throwable failure) {
        session.messages().warn(Text.describe(failure));
        if (Boolean.getBoolean("rbfkit.trace")) {
            session.messages().trace(failure);
        }
        return failure instanceof UsageException || failure instanceof InvalidPathException ? 2 : 1;
    }
}
