package org.rbfkit.shell.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import org.apache.felix.gogo.runtime.EOFError;
import org.apache.felix.gogo.runtime.Parser;
import org.apache.felix.gogo.runtime.SyntaxError;
import org.apache.felix.service.command.CommandProcessor;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.rbfkit.model.RbfException;

/** Runs commands from a file or a pipe as they come, up to the first that fails. */
record Script(CommandProcessor processor) {
    /** Tells whether the script ran to its end, and not to an {@code exit}. */
    boolean run(InputStream script, DeployFolder deploy) throws IOException {
        // System.out and System.err are Gogo's, and lead back to the session that is about to be made.
        PrintStream messages = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        InputStream nothing = InputStream.nullInputStream();
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(script, UTF_8));
                Terminal terminal = new DumbTerminal(nothing, new FileOutputStream(FileDescriptor.out));
                Interpreter interpreter = new Interpreter(processor, terminal, nothing, messages)) {
            deploy.watch(messages);
            run(lines, interpreter);
            return !interpreter.hasExited();
        }
    }

    private static void run(BufferedReader lines, Interpreter interpreter) throws IOException {
        String pending = "";
        for (int number = 1; !interpreter.hasExited(); number++) {
            String line = lines.readLine();
            if (line == null && pending.isEmpty()) {
                return;
            }
            try {
                pending += line == null ? "" : line.replace("\uFEFF", "") + "\n";
                if (line == null || isWhole(pending)) {
                    interpreter.execute(pending);
                    pending = "";
                }
            } catch (RbfException | SyntaxError e) {
                throw new RbfException("Line " + number + " of the script: " + e.getMessage(), e);
            }
        }
    }

    private static boolean isWhole(String statements) {
        try {
            new Parser(statements).program();
            return !statements.endsWith("\\\n");
        } catch (EOFError unfinished) {
            return false;
        }
    }
}
