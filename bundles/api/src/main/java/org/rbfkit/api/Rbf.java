package org.rbfkit.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Function;
import org.osgi.annotation.versioning.ProviderType;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.api.data.Table;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.OnlineStrategy;

/**
 * The way in.
 *
 * <pre>{@code
 * Rbf rbf = Rbf.create();                  // in OSGi: @Reference Rbf rbf;
 * Model model = rbf.fit(x, y);
 * Prediction p = model.predict(row);
 * }</pre>
 *
 * <p>Safe from any thread. It starts none: work runs in the caller's, unless {@link Options#withExecutor} says
 * otherwise. Whatever a user can put right is thrown as an {@link RbfException} that says how.
 */
@ProviderType
public interface Rbf {
    /** A new service with the strategies on the class path. In OSGi, take it from the service registry instead. */
    static Rbf create() {
        return ServiceLoader.load(Rbf.class, Rbf.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new RbfException(
                        "rbfkit-runtime is not on the class path. In OSGi, take Rbf from the service registry."));
    }

    /** Fits one row of {@code x} to each value of {@code y}, with the defaults. NaN is a missing value. */
    default Model fit(double[][] x, double[] y) {
        return fit(x, y, Options.DEFAULT).model();
    }

    /** Fits arrays, of which every column is an input. They are named x1, x2, ... and y. */
    Fit fit(double[][] x, double[] y, Options options);

    /** Fits a column from the table's other usable ones, with the defaults. */
    default Model fit(Table table, String target) {
        return fit(table, Options.forTarget(target)).model();
    }

    /** Scores and calibrates on held-out rows, then fits on all rows. */
    Fit fit(Table table, Options options);

    /** As {@link #fit(Table, Options)}, and scores the result on a second table too. */
    Fit fit(Table table, Table test, Options options);

    /** Writes a model, replacing the file atomically. It never replaces a live model's state. */
    default void save(Model model, Path file) {
        save(model, file, false);
    }

    /** Writes a model atomically, if {@link #requireReplaceable} allows it. */
    void save(Model model, Path file, boolean force);

    /** Refuses a file that a live model is using and, unless forced, one that holds a live model's state. */
    void requireReplaceable(Path file, boolean force);

    /** Reads a saved model, or the model in a live model's state. */
    Model load(Path file);

    /** Reads a live model's whole state, or a fitted model as a state to start from. */
    LiveState loadState(Path file);

    /** Opens a live model of numeric columns, with the defaults. It is kept in memory alone. */
    default LiveModel live(String name, List<String> inputs, String target) {
        return live(name, LiveOptions.of(inputs, target));
    }

    /**
     * Opens a live model, which stays until it is closed. If one of this name is open with these columns and this state
     * file, it is given back as it is.
     */
    LiveModel live(String name, LiveOptions options);

    /** Opens a live model for a source. Columns that neither the options nor a state name come from its first rows. */
    LiveFeed feed(String name, LiveOptions options, RowSource rows);

    /** The open live model of this name. */
    default Optional<LiveModel> findLive(String name) {
        return liveModels().stream().filter(model -> model.name().equals(name)).findFirst();
    }

    /** The open live models, by name. */
    List<LiveModel> liveModels();

    /** Opens a live model for each value of a source's key column. Their columns are found as by {@link #feed}. */
    Fleet fleet(String keyColumn, LiveOptions options, RowSource rows);

    /** Goes through a fleet's state file, which is open for as long as the reader runs. */
    <T> T readFleet(Path file, Function<FleetState, T> reader);

    /** The bare core of a live model. It ignores the options' state file. */
    LiveCore liveCore(LiveOptions options);

    /** The strategies on offer now, by id. */
    List<StrategyInfo> strategies();

    /** The bare strategy and settings that the options name; the batch one, if two share the id. */
    Trainer trainer(Options options);

    /** The bare online strategy of this id. */
    OnlineStrategy onlineStrategy(String id);

    /** What a strategy would be handed now: the active kernels, the roles, and the options' seed and executor. */
    Context context(Options options);
}
