package org.rbfkit.api;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.annotation.versioning.ProviderType;
import org.rbfkit.api.data.Row;

/**
 * One source's rows on their way through a live model: each is predicted, and then learned.
 *
 * <pre>{@code
 * plant.feed(rows).run(0.9, (row, predictions) -> System.out.println(predictions.get(0).value()));
 * }</pre>
 *
 * <p>The model remembers its latest sources by their content. When one comes again, perhaps grown longer, the rows
 * already taken are {@link Status#SEEN} and not learned twice. A model runs one feed at a time.
 */
@ProviderType
public interface LiveFeed {
    /** Hears a feed's answers, in the feed's thread and with no lock held. It ends the feed by throwing. */
    @ConsumerType
    @FunctionalInterface
    interface Listener {
        /** One prediction for each target. Every row is answered once, in order. */
        void answer(Row row, List<Prediction> predictions);

        /** Every row so far is answered, and the feed is about to wait for the next. */
        default void waiting() {}

        /** Something that the user should know, as a sentence. */
        default void note(String sentence) {}
    }

    LiveModel model();

    /** Takes every row, in the calling thread, with intervals that hold the share {@code level} of targets. */
    void run(double level, Listener listener);
}
