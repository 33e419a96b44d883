package org.rbfkit.cli.parts;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.recipe.Recipe;

/**
 * Writes what a {@link PredictionWriter} does, but another thread turns full batches of rows into text. Only the
 * caller's thread touches the output.
 */
public final class BulkWriter implements AutoCloseable {
    private static final int BATCH_OUTPUTS = 8192;

    private final Output out;
    private final PredictionWriter writer;
    private final int batchRows;
    private List<Consumer<PredictionWriter>> batch = new ArrayList<>();
    private @Nullable CompletableFuture<byte[]> earlier;

    /** Writes the header. */
    public BulkWriter(Output out, Recipe recipe, List<String> further) {
        this.out = out;
        writer = new PredictionWriter(out, recipe, further);
        batchRows = BATCH_OUTPUTS / recipe.outputs();
    }

    public void write(List<Prediction> predictions, @Nullable String... further) {
        batch.add(to -> to.write(predictions, further));
        if (batch.size() == batchRows) {
            List<Consumer<PredictionWriter>> full = takeBatch();
            CompletableFuture<byte[]> next = CompletableFuture.supplyAsync(() -> text(full));
            writeEarlier();
            earlier = next;
        }
    }

    /** Gets every row so far out. */
    public void flush() {
        List<Consumer<PredictionWriter>> rest = takeBatch();
        writeEarlier();
        rest.forEach(row -> row.accept(writer));
        out.flush();
    }

    @Override
    public void close() {
        flush();
    }

    private List<Consumer<PredictionWriter>> takeBatch() {
        List<Consumer<PredictionWriter>> taken = batch;
        batch = new ArrayList<>();
        return taken;
    }

    private void writeEarlier() {
        CompletableFuture<byte[]> text = earlier;
        earlier = null;
        if (text != null) {
            out.bytes(text.join());
        }
    }

    private byte[] text(List<Consumer<PredictionWriter>> rows) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Output text = new Output(bytes);
        PredictionWriter to = writer.to(text);
        rows.forEach(row -> row.accept(to));
        text.flush();
        return bytes.toByteArray();
    }
}
