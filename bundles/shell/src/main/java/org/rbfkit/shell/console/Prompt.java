package org.rbfkit.shell.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import org.apache.felix.gogo.jline.Parser;
import org.apache.felix.gogo.runtime.SyntaxError;
import org.apache.felix.service.command.CommandProcessor;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.rbfkit.cli.parts.Text;
import org.rbfkit.model.RbfException;

/** Reads commands from a person at a terminal, with editing, history and completion. */
record Prompt(CommandProcessor processor, Completion completion) {
    void run(DeployFolder deploy) throws IOException {
        try (Terminal terminal = TerminalBuilder.builder().dumb(true).build()) {
            LineReaderImpl reader = new LineReaderImpl(terminal);
            PrintStream messages = new PrintStream(new AbovePrompt(reader), true, UTF_8);
            try (Interpreter interpreter = new Interpreter(processor, terminal, terminal.input(), messages)) {
                reader.setParser(new Parser());
                reader.setCompleter(completion.among(interpreter::commands));
                reader.setOpt(LineReader.Option.DISABLE_EVENT_EXPANSION);
                terminal.handle(Terminal.Signal.INT, signal -> interpreter.interrupt());
                messages.println("help lists the commands for models, and felix:help the others. Tab completes.");
                messages.println("Watching " + deploy.folder() + " for jars and .cfg files. Ctrl-D or exit ends.");
                logTo(messages);
                deploy.watch(messages);
                converse(reader, interpreter, messages);
            }
        }
    }

    /** What the bundles log would otherwise run through the line being typed. */
    private static void logTo(PrintStream messages) {
        LogManager.getLogManager().reset();
        Logger.getLogger("").addHandler(new StreamHandler(messages, new SimpleFormatter()) {
            @Override
            public synchronized void publish(LogRecord entry) {
                super.publish(entry);
                flush();
            }
        });
    }

    private static void converse(LineReader reader, Interpreter interpreter, PrintStream messages) {
        while (!interpreter.hasExited()) {
            try {
                interpreter.execute(reader.readLine("rbfkit> "));
            } catch (RbfException | SyntaxError e) {
                messages.println(Text.printable(String.valueOf(e.getMessage())));
            } catch (UserInterruptException e) {
                // Ctrl-C drops the line being typed.
            } catch (EndOfFileException e) {
                return;
            }
        }
    }

    /** Prints whole lines above the one being typed. */
    private static final class AbovePrompt extends ByteArrayOutputStream {
        private final LineReader reader;

        AbovePrompt(LineReader reader) {
            this.reader = reader;
        }

        @Override
        public synchronized void flush() {
            if (count > 0 && buf[count - 1] == '\n') {
                reader.printAbove(toString(UTF_8));
                reset();
            }
        }
    }
}
