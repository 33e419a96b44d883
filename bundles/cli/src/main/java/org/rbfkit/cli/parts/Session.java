package org.rbfkit.cli.parts;

import java.io.InputStream;
import java.nio.file.Path;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.Model;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.api.data.Table;
import org.rbfkit.datasets.DataReader;
import org.rbfkit.datasets.ReadOptions;
import org.rbfkit.datasets.examples.Examples;

/** What one run of a command works with: the services, and the standard streams. */
public final class Session {
    private static final String EXAMPLE = "example:";
    private static final String STANDARD_INPUT = "standard input";

    private final Rbf rbf;
    private final DataReader reader;
    private final InputStream in;
    private final Output out;
    private final Messages messages;
    private volatile Runnable onStop = () -> {};

    public Session(Rbf rbf, DataReader reader, InputStream in, Output out, Messages messages) {
        this.rbf = rbf;
        this.reader = reader;
        this.in = in;
        this.out = out;
        this.messages = messages;
    }

    public Rbf rbf() {
        return rbf;
    }

    /** A MODEL argument: a file or, in the shell, the name of a live model. */
    public Model model(Path file) {
        OutputFiles.checkStandardOutput(file);
        return rbf.findLive(file.toString()).map(LiveModel::model).orElseGet(() -> rbf.load(file));
    }

    /** Standard output. It is flushed when the command ends. */
    public Output out() {
        return out;
    }

    /** Standard error. */
    public Messages messages() {
        return messages;
    }

    /** Reads a DATA argument whole. */
    public Table table(String data, ReadOptions options) {
        if (data.startsWith(EXAMPLE)) {
            return Examples.table(data.substring(EXAMPLE.length()));
        }
        return data.equals("-") ? reader.table(in, STANDARD_INPUT, options) : reader.table(input(data), options);
    }

    /** Opens a DATA argument. */
    public RowSource rows(String data, ReadOptions options) {
        if (data.startsWith(EXAMPLE)) {
            return table(data, options).asRows();
        }
        return data.equals("-") ? reader.rows(in, STANDARD_INPUT, options) : reader.rows(input(data), options);
    }

    private static Path input(String data) {
        Path file = Path.of(data);
        OutputFiles.checkStandardOutput(file);
        return file;
    }

    /** Sets what to do if the process is told to end. It runs on another thread, while the command may be reading. */
    public void onStop(Runnable action) {
        onStop = action;
    }

    public void stop() {
        onStop.run();
    }
}
