package org.rbfkit.datasets;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Lines that can be looked at ahead of their turn. */
final class Lines {
    /** Guesses rest on this many non-blank lines, or fewer if they are very long or a pipe pauses. */
    static final int SAMPLE_LINES = 1000;

    static final int SAMPLE_CHARS = 4 << 20;

    /** On a pipe that pauses, this many lines are a sample even if no number is among them. */
    private static final int ENOUGH_TEXT_LINES = 8;

    /** A pipe that is silent for this long has paused. */
    private static final int PAUSE_MILLIS = 60;

    /** The most that a sample waits, in all, for a pipe that trickles. */
    private static final int PATIENCE_MILLIS = 500;

    private final @Nullable LineReader reader;
    private final boolean live;
    private final Deque<Line> ahead = new ArrayDeque<>();
    private long waitedMillis;

    Lines(LineReader reader, Input.Pace pace) {
        this.reader = reader;
        live = pace == Input.Pace.LIVE;
    }

    Lines(List<Line> lines) {
        reader = null;
        live = false;
        ahead.addAll(lines);
    }

    @Nullable
    Line next() throws IOException {
        return ahead.isEmpty() && reader != null ? reader.next() : ahead.poll();
    }

    boolean ready() throws IOException {
        return !ahead.isEmpty() || reader == null || reader.ready();
    }

    /** Whether it is worth asking for the next line: false if a live source has paused. */
    boolean isFlowing() throws IOException {
        for (int millis = 0; live && !ready(); millis++) {
            if (millis == PAUSE_MILLIS) {
                return false;
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
            waitedMillis++;
        }
        return true;
    }

    /** Gives back lines that were taken, in the order in which they came. */
    void putBack(List<Line> lines) {
        for (int i = lines.size() - 1; i >= 0; i--) {
            ahead.push(lines.get(i));
        }
    }

    /** The next lines, which are not used up. On a pipe that pauses, they end at the first that looks like data. */
    List<Line> sample() throws IOException {
        List<Line> sample = new ArrayList<>();
        int filled = 0;
        long chars = 0;
        Line last = null;
        waitedMillis = 0;
        while (filled < SAMPLE_LINES && chars < SAMPLE_CHARS) {
            boolean impatient = last != null && live && !ready() && showsData(last, filled);
            if (impatient && (waitedMillis > PATIENCE_MILLIS || !isFlowing())) {
                break;
            }
            Line line = next();
            if (line == null) {
                break;
            }
            boolean blank = line.isBlank();
            if (!blank || sample.size() < 4 * SAMPLE_LINES) {
                sample.add(line);
                chars += line.chars().length;
            }
            if (!blank) {
                filled++;
                last = line;
            }
        }
        putBack(sample);
        return sample;
    }

    private static boolean showsData(Line line, int lines) {
        List<String> tokens = List.of(line.text().strip().split("[,;|\"\\s]+"));
        long numbers = tokens.stream().filter(Numbers::isNumber).count();
        boolean comment = line.chars()[0] == '#' || line.chars()[0] == '%';
        return !comment && (lines >= ENOUGH_TEXT_LINES || numbers > (lines == 1 ? tokens.size() / 2 : 0));
    }
}
