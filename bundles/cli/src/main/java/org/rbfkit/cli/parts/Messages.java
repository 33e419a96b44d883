package org.rbfkit.cli.parts;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.rbfkit.model.strategy.Progress;

/** Standard error: notes, warnings, errors and, on a terminal, one line of progress. Safe from any thread. */
public final class Messages implements Progress {
    private static final int BAR_WIDTH = 24;
    private static final int MOST_BAD_ROWS = 1000;

    private final PrintStream stream;
    private final boolean terminal;
    private String progress = "";
    private int notesSaid;
    private long badRows;

    public Messages(OutputStream stream, boolean terminal) {
        this.stream = new PrintStream(stream, true, StandardCharsets.UTF_8);
        this.terminal = terminal;
    }

    /** Says something that is no fault, such as what was taken by default. */
    public synchronized void say(String sentence) {
        clearProgress();
        stream.println(Text.printable(sentence));
    }

    /** Says those of a source's notes that have not been said. The list must only ever grow. */
    public synchronized void sayNew(List<String> notes) {
        while (notesSaid < notes.size()) {
            say(notes.get(notesSaid++));
        }
    }

    public void warn(String message) {
        say("rbfkit: " + message);
    }

    public void trace(Throwable failure) {
        failure.printStackTrace(stream);
    }

    /** Reports a row that was rejected. Of very many, only a few are named, so that endless input fills no disk. */
    public synchronized void badRow(String message) {
        badRows++;
        if (badRows <= MOST_BAD_ROWS) {
            warn(message);
        } else if (badRows % MOST_BAD_ROWS == 1) {
            warn(message + " (bad row " + badRows + "; only one in " + MOST_BAD_ROWS + " is named from here on)");
        }
    }

    @Override
    public synchronized void report(String stage, double done) {
        if (terminal) {
            int percent = (int) (100 * Math.max(0, Math.min(1, done)));
            int filled = percent * BAR_WIDTH / 100;
            show("[" + "#".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "] " + percent + "% " + stage);
        }
    }

    public synchronized void clearProgress() {
        show("");
    }

    private void show(String line) {
        if (!line.equals(progress)) {
            String padding = " ".repeat(Math.max(0, progress.length() - line.length()));
            stream.print("\r" + line + padding + (line.isEmpty() ? "\r" : ""));
            stream.flush();
            progress = line;
        }
    }
}
