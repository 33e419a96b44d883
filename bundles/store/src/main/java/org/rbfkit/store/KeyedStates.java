package org.rbfkit.store;

import java.io.IOException;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import org.rbfkit.api.LiveState;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.kernels.Kernels;

/** The keys that follow a fleet's first document. Each is read, and its checksum compared, when it is asked for. */
final class KeyedStates implements Iterator<Map.Entry<String, LiveState>> {
    private final Documents documents;
    private final String source;
    private final Kernels kernels;
    private int left;

    KeyedStates(Documents documents, int keys, String source, Kernels kernels) {
        this.documents = documents;
        this.source = source;
        this.kernels = kernels;
        left = keys;
    }

    @Override
    public boolean hasNext() {
        return left > 0;
    }

    @Override
    public Map.Entry<String, LiveState> next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        try {
            Map.Entry<String, LiveState> entry =
                    documents.next((in, kind) -> Map.entry(in.text("key"), StateJson.read(in, kernels, true)));
            if (--left == 0) {
                documents.end();
            }
            return entry;
        } catch (IOException e) {
            throw new RbfException("Cannot read " + source + ": " + e.getMessage(), e);
        }
    }
}
