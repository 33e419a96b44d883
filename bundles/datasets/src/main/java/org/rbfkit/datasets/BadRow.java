package org.rbfkit.datasets;

import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Row;

/** A row of a stream that keeps its place, though none of its cells can be read. */
record BadRow(String source, long line, String reason) implements Row {
    @Override
    public double number(int column) {
        throw refusal();
    }

    @Override
    public String text(int column) {
        throw refusal();
    }

    @Override
    public long time(int column) {
        throw refusal();
    }

    @Override
    public String problem() {
        return String.valueOf(refusal().getMessage());
    }

    private BadRowException refusal() {
        return new BadRowException(source, line, reason);
    }
}
