package org.rbfkit.api;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * One source's rows on their way through an independent live model for each key, such as each meter or pump.
 *
 * <pre>{@code
 * try (Fleet pumps = rbf.fleet("pump", options.withExecutor(pool), rows)) {
 *     pumps.run(0.9, (row, predictions) -> System.out.println(predictions.get(0).value()));
 * }
 * }</pre>
 *
 * <p>Keys learn side by side on the options' executor, which never changes a result. All share one state file, and it
 * remembers its sources as a {@link LiveFeed}'s model does. Safe from any thread.
 */
@ProviderType
public interface Fleet extends AutoCloseable {
    /** What a new key starts from: the columns, the strategy and its settings. */
    LiveState start();

    /** What was taken by default, or from the state, as sentences. */
    List<String> notes();

    /** The keys, in the order of their first rows. */
    List<String> keys();

    Optional<Model> model(String key);

    /**
     * Takes every row, and answers each in the calling thread and in the source's order. A row without a key is
     * rejected. Past the limit on keys, or when the heap is full, it answers the rows that it took and then throws.
     */
    void run(double level, LiveFeed.Listener listener);

    /** Saves what has changed, unless it saved so lately that saving would take over a tenth of the time. */
    void checkpoint();

    /** Saves what has changed, and gives up the state file. */
    @Override
    void close();
}
