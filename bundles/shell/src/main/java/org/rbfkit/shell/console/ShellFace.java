package org.rbfkit.shell.console;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.ToIntFunction;
import org.apache.felix.service.command.CommandProcessor;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.Arguments;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.cli.parts.Text;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;
import org.rbfkit.shell.RbfCommands;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rbfkit shell}, as the launcher finds it. */
@Component(property = "rbfkit.face=shell")
public final class ShellFace implements ToIntFunction<String[]> {
    private final class ShellCommand implements Action {
        @Parameters(
                arity = "0..1",
                paramLabel = "SCRIPT",
                description = "A file of commands to run, up to the first that fails.")
        private @Nullable Path script;

        @Option(names = "--deploy", paramLabel = "DIR", description = "Watch this for jars and .cfg files (deploy).")
        private Path deploy = Path.of("deploy");

        @Override
        @SuppressWarnings("SystemConsoleNull") // The launcher asks for the console that is null without a terminal.
        public void run(Session session) {
            GogoCommands.register(context, processor);
            DeployFolder folder = new DeployFolder(context, deploy);
            try {
                if (script == null && System.console() != null) {
                    new Prompt(processor, new Completion(commands, session.rbf())).run(folder);
                } else if (new Script(processor).run(open(script), folder)) {
                    commands.awaitWork();
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private final BundleContext context;
    private final CommandProcessor processor;
    private final RbfCommands commands;

    @Activate
    public ShellFace(BundleContext context, @Reference CommandProcessor processor, @Reference RbfCommands commands) {
        this.context = context;
        this.processor = processor;
        this.commands = commands;
    }

    @Override
    public int applyAsInt(String[] args) {
        try {
            Action shell = new ShellCommand();
            commands.run(
                    new Arguments("rbfkit shell", "Operate live models in an OSGi shell.", shell), args, System.err);
            return 0;
        } catch (RuntimeException e) {
            System.err.println("rbfkit: " + Text.printable(Text.describe(e)));
            return e instanceof UsageException ? 2 : 1;
        }
    }

    private static InputStream open(@Nullable Path script) throws IOException {
        if (script != null && !Files.isReadable(script)) {
            throw new RbfException("Cannot read the script " + script + ".");
        }
        return script == null ? System.in : Files.newInputStream(script);
    }
}
