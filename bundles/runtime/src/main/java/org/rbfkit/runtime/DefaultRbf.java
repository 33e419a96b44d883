package org.rbfkit.runtime;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.rbfkit.api.Fit;
import org.rbfkit.api.Fleet;
import org.rbfkit.api.FleetState;
import org.rbfkit.api.LiveCore;
import org.rbfkit.api.LiveFeed;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.Model;
import org.rbfkit.api.ModelStore;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.StrategyInfo;
import org.rbfkit.api.Trainer;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.api.data.Table;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.OnlineStrategy;
import org.rbfkit.runtime.catalog.Catalog;
import org.rbfkit.runtime.files.ModelFiles;
import org.rbfkit.runtime.fit.Fitter;
import org.rbfkit.runtime.fit.StrategyTrainer;
import org.rbfkit.runtime.live.LiveModels;
import org.rbfkit.runtime.live.core.Opening;

/** The service itself. A subclass tells it what is installed. */
abstract class DefaultRbf implements Rbf, LiveModels.Watcher {
    private final LiveModels models = new LiveModels(this::catalog, () -> files(storeOfLiveModels()), this);

    abstract Catalog catalog();

    abstract Optional<ModelStore> store();

    Optional<ModelStore> storeOfLiveModels() {
        return store();
    }

    LiveModels models() {
        return models;
    }

    @Override
    public Fit fit(double[][] x, double[] y, Options options) {
        return fitter(options).fit(x, y);
    }

    @Override
    public Fit fit(Table table, Options options) {
        return fitter(options).fit(table, null);
    }

    @Override
    public Fit fit(Table table, Table test, Options options) {
        return fitter(options).fit(table, test);
    }

    @Override
    public void save(Model model, Path file, boolean force) {
        files().save(LiveState.of(model), file, force);
    }

    @Override
    public void requireReplaceable(Path file, boolean force) {
        files().requireReplaceable(file, force);
    }

    @Override
    public Model load(Path file) {
        return files().loadModel(file, catalog().kernels());
    }

    @Override
    public LiveState loadState(Path file) {
        return files().loadState(file, catalog().kernels());
    }

    @Override
    public LiveModel live(String name, LiveOptions options) {
        return models.open(name, options);
    }

    @Override
    public LiveFeed feed(String name, LiveOptions options, RowSource rows) {
        return models.feed(name, options, rows);
    }

    @Override
    public Fleet fleet(String keyColumn, LiveOptions options, RowSource rows) {
        return models.fleet(keyColumn, options, rows);
    }

    @Override
    public <T> T readFleet(Path file, Function<FleetState, T> reader) {
        return files().readFleet(file, catalog().kernels(), reader);
    }

    @Override
    public List<LiveModel> liveModels() {
        return models.all();
    }

    @Override
    public LiveCore liveCore(LiveOptions options) {
        return new Opening(options, this::catalog, false).open();
    }

    @Override
    public List<StrategyInfo> strategies() {
        return catalog().describe();
    }

    @Override
    public Trainer trainer(Options options) {
        return StrategyTrainer.of(this::catalog, options);
    }

    @Override
    public OnlineStrategy onlineStrategy(String id) {
        return catalog().online(id);
    }

    @Override
    public Context context(Options options) {
        return catalog().context(options);
    }

    private Fitter fitter(Options options) {
        return new Fitter(StrategyTrainer.of(this::catalog, options), options);
    }

    private ModelFiles files() {
        return files(store());
    }

    private static ModelFiles files(Optional<ModelStore> store) {
        return store.map(ModelFiles::new)
                .orElseThrow(() -> new RbfException("Model files need rbfkit-store, which is not installed."));
    }
}
