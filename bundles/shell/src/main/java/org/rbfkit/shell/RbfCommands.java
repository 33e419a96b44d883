package org.rbfkit.shell;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.felix.service.command.CommandSession;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.data.Names;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.Arguments;
import org.rbfkit.cli.parts.CommandSet;
import org.rbfkit.cli.parts.Messages;
import org.rbfkit.cli.parts.Output;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.cli.parts.Text;
import org.rbfkit.datasets.DataReader;
import org.rbfkit.datasets.WorkbookReader;
import org.rbfkit.model.UsageException;
import picocli.CommandLine.Command;

/** Offers the commands to Gogo. Each is an {@link Action}, parsed and printed as on the command line. */
@Component(
        service = RbfCommands.class,
        immediate = true,
        property = {
            "osgi.command.scope=rbf",
            "osgi.command.function=create",
            "osgi.command.function=list",
            "osgi.command.function=feed",
            "osgi.command.function=predict",
            "osgi.command.function=swap",
            "osgi.command.function=refit",
            "osgi.command.function=wait",
            "osgi.command.function=cancel",
            "osgi.command.function=pause",
            "osgi.command.function=resume",
            "osgi.command.function=save",
            "osgi.command.function=load",
            "osgi.command.function=close",
            "osgi.command.function=strategies",
            "osgi.command.function=inspect",
            "osgi.command.function=forecast",
            "osgi.command.function=simulate",
            "osgi.command.function=export",
            "osgi.command.function=help"
        })
public final class RbfCommands {
    /** The session variable that may hold a stream for notes and warnings. They go to the console otherwise. */
    public static final String MESSAGES = ".rbf.messages";

    /** The commands that are the command line's own. Where they take a model's file, a live model's name will do. */
    private static final List<String> BORROWED = List.of("strategies", "inspect", "forecast", "simulate", "export");

    private record Entry(String name, String help, Supplier<Action> action) {}

    private final Jobs jobs = new Jobs();
    private final List<Entry> commands = new ArrayList<>();
    private final Rbf rbf;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    private volatile @Nullable WorkbookReader workbooks;

    @Activate
    public RbfCommands(@Reference Rbf rbf, @Reference CommandSet commandLine) {
        this.rbf = rbf;
        add("create", "Open a live model.", CreateCommand::new);
        add("list", "Show the live models.", () -> new ListCommand(jobs));
        add("feed", "Predict and then learn each row of a file.", () -> new FeedCommand(jobs));
        add("predict", "Predict one row or, with lags, the next steps.", PredictCommand::new);
        add("swap", "Change how a model learns. Its network carries over.", SwapCommand::new);
        add("refit", "Fit a file with a batch strategy, and put the result in.", () -> new RefitCommand(jobs));
        add("wait", "Wait for a model's background work.", () -> ModelCommand.of(jobs::await));
        add("cancel", "Stop a model's background work.", () -> ModelCommand.of(jobs::cancel));
        add("pause", "Stop learning, and go on predicting.", () -> ModelCommand.of(LiveModel::pause));
        add("resume", "Learn again after a pause.", () -> ModelCommand.of(LiveModel::resume));
        add("save", "Write a model's whole state to a file.", SaveCommand::new);
        add("load", "Open a live model from a saved model or state.", LoadCommand::new);
        add("close", "Write a last checkpoint, and free the name.", () -> ModelCommand.of(this::close));
        BORROWED.forEach(name -> add(name, commandLine.help(name), () -> commandLine.create(name)));
        add("help", "List these commands.", HelpCommand::new);
    }

    /** Gogo calls this for every function, with the function's name first. */
    public void _main(CommandSession gogo, String[] words) {
        run(arguments(words[0]), Arrays.copyOfRange(words, 1, words.length), messages(gogo));
    }

    /** Runs a command. Its output goes to System.out, which Gogo redirects for pipes. */
    public void run(Arguments arguments, String[] words, PrintStream messages) {
        Session session = new Session(
                rbf,
                new DataReader(() -> Optional.ofNullable(workbooks)),
                System.in,
                new Output(System.out),
                new Messages(messages, false));
        try {
            arguments
                    .parse(words)
                    .ifPresentOrElse(
                            action -> action.run(session), () -> session.out().line(arguments.help()));
        } finally {
            session.out().flush();
        }
    }

    public List<String> names() {
        return commands.stream().map(Entry::name).toList();
    }

    public Arguments arguments(String name) {
        Entry command = commands.stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new UsageException("There is no command " + Names.quote("rbf:" + name) + "."));
        return new Arguments("rbf:" + name, command.help(), command.action().get());
    }

    /** Waits for every feed and refit in the background. */
    public void awaitWork() {
        rbf.liveModels().forEach(jobs::await);
    }

    @Deactivate
    void stop() {
        jobs.cancelAll();
    }

    private static PrintStream messages(CommandSession gogo) {
        return gogo.get(MESSAGES) instanceof PrintStream stream ? stream : gogo.getConsole();
    }

    private void add(String name, String help, Supplier<Action> action) {
        commands.add(new Entry(name, help, action));
    }

    private void close(LiveModel model) {
        jobs.cancel(model);
        model.close();
    }

    @Command
    private final class HelpCommand implements Action {
        @Override
        public void run(Session session) {
            List<List<String>> table = commands.stream()
                    .map(command -> List.of("rbf:" + command.name(), command.help()))
                    .toList();
            Text.aligned("", table).forEach(session.out()::line);
            session.out().line("\nrbf:COMMAND --help lists a command's options.");
        }
    }
}
