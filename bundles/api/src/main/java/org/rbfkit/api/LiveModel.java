package org.rbfkit.api;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.osgi.annotation.versioning.ProviderType;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.api.data.Table;

/**
 * A model that goes on learning. It belongs to the host, so it outlives any strategy.
 *
 * <pre>{@code
 * LiveModel plant = rbf.live("plant", List.of("flow", "temp"), "quality");
 * plant.learn(row, measured);
 * plant.use("ran-ekf");                    // the network carries over
 * Prediction p = plant.predict(row);
 * }</pre>
 *
 * <p>Safe from any thread. Calls that change it take turns. Predicting and {@link #status} never wait, and see one
 * whole version. An array of inputs holds one sample's values, with NaN for a missing one, and is neither changed nor
 * kept. A model with lags makes them itself, and predicts the step after its newest sample.
 */
@ProviderType
public interface LiveModel extends AutoCloseable {
    /** The factory PID whose configurations each make a live model. */
    String FACTORY_PID = "org.rbfkit.live";

    /** The service property that holds its name, as in {@code @Reference(target = "(rbfkit.model=plant)")}. */
    String NAME_PROPERTY = "rbfkit.model";

    String name();

    /** The first target's prediction, with a 90% interval; {@link Status#WARMING_UP} before there is a network. */
    default Prediction predict(double[] inputs) {
        return predictAll(inputs, Model.DEFAULT_LEVEL).get(0);
    }

    /** One prediction for each target. */
    List<Prediction> predictAll(double[] inputs, double level);

    /**
     * Predicts a row, and then learns it unless a target is NaN. A row that is {@link Status#REJECTED} or
     * {@link Status#STALE} is not learned. While the strategy is absent the row is queued.
     *
     * @return the first target's prediction from before the row was learned
     * @throws org.rbfkit.model.RbfException if an array has the wrong length, the queue is full or the model is closed; the row is then not taken
     */
    Prediction learn(double[] inputs, double... targets);

    /**
     * The same for a timed sample, whose targets may be left out and given later to {@link #measure}. With lags, a
     * jump in time is a gap, and a sample no later than the newest is {@link Status#SEEN}.
     */
    Prediction learn(Instant time, double[] inputs, double... targets);

    /**
     * Learns targets that come late, such as a lab's, with the inputs of their sample time.
     *
     * @return the prediction that was made then; {@link Status#REJECTED} if that sample is no longer held
     */
    Prediction measure(Instant sampleTime, double... targets);

    /** The first target for the next steps of a model with lags. Its inputs keep their last values. */
    List<Prediction> forecast(int steps);

    /**
     * Every target for the next steps of a model with lags. It changes nothing, and never waits.
     *
     * @param inputs a row for each step; NaN keeps an input's last value
     */
    List<List<Prediction>> forecast(double[][] inputs, double level);

    /** Prepares to predict and learn a source's rows, whose columns are matched by name. */
    LiveFeed feed(RowSource rows);

    /** Swaps to an online strategy with its default settings. */
    default void use(String strategy) {
        use(strategy, Map.of());
    }

    /** Swaps to an online strategy, or to other settings. No prediction changes; if it throws, nothing does. */
    void use(String strategy, Map<String, String> settings);

    /**
     * Fits the rows on the executor with the options' strategy, and puts the result in atomically. The live strategy
     * carries on from it, beginning with the rows that came meanwhile. Cancelling the future stops the work.
     */
    CompletableFuture<Fit> refit(Table rows, Options options, Executor executor);

    /** Puts in a model with the same columns atomically. The live strategy carries on from it. */
    void replace(Model model);

    /** Stops learning, as for a plant shutdown. Rows are still predicted, and are not kept for later. */
    void pause();

    /** Ends a {@link #pause}. */
    void resume();

    LiveStatus status();

    /** The current version, which later learning does not change. */
    Model model();

    /** Everything needed to carry on bit for bit, as plain data. */
    LiveState state();

    /** Writes the state file now, if the model has one and has changed. */
    void checkpoint();

    /** Writes the {@link #state} to a file, replacing it atomically. */
    void save(Path file);

    /** Writes a last checkpoint, and frees the name and the state file. The last version still predicts. */
    @Override
    void close();
}
