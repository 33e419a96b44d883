package org.rbfkit.shell.console;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Set;
import org.apache.felix.gogo.jline.Shell;
import org.apache.felix.gogo.runtime.CommandNotFoundException;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Converter;
import org.apache.felix.service.command.Function;
import org.apache.felix.service.command.Job;
import org.jline.terminal.Terminal;
import org.rbfkit.api.data.Names;
import org.rbfkit.model.RbfException;
import org.rbfkit.shell.RbfCommands;

/** A Gogo session, in which the {@code rbf:} commands come first and every failure is one sentence. */
final class Interpreter implements AutoCloseable {
    private final CommandSession session;
    private volatile boolean exited;

    Interpreter(CommandProcessor processor, Terminal terminal, InputStream in, PrintStream messages) {
        session = processor.createSession(in, terminal.output(), messages);
        session.put(Shell.VAR_SCOPE, "rbf:gogo:*");
        session.put(Shell.VAR_TERMINAL, terminal);
        session.put(Shell.VAR_PROCESSOR, processor);
        session.put(RbfCommands.MESSAGES, messages);
        session.put("exit", (Function) (caller, arguments) -> {
            exited = true;
            return null;
        });
    }

    boolean hasExited() {
        return exited;
    }

    /** The names of all commands, with their scopes. */
    Set<String> commands() {
        return Shell.getCommands(session);
    }

    /** Runs whole statements, and prints their result if they have one. */
    void execute(String statements) {
        try {
            Object result = session.execute(statements);
            if (result != null) {
                session.getConsole().println(session.format(result, Converter.INSPECT));
            }
        } catch (RbfException e) {
            throw e;
        } catch (InterruptedException e) {
            throw new RbfException("Interrupted.", e);
        } catch (CommandNotFoundException e) {
            throw new RbfException("There is no command " + Names.quote(e.getCommand()) + ". See help.", e);
        } catch (Exception e) {
            throw new RbfException(e.getMessage() == null ? e.toString() : e.getMessage(), e);
        }
    }

    /** Interrupts the command that is running, if there is one. */
    void interrupt() {
        Job job = session.foregroundJob();
        if (job != null) {
            job.interrupt();
        }
    }

    @Override
    public void close() {
        session.close();
    }
}
