package org.rbfkit.runtime.live;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Fleet;
import org.rbfkit.api.LiveFeed;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.Model;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.api.recipe.RecipeChoice;
import org.rbfkit.api.series.LagSpec;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;
import org.rbfkit.runtime.catalog.Catalog;
import org.rbfkit.runtime.files.ModelFiles;
import org.rbfkit.runtime.files.StateFile;
import org.rbfkit.runtime.live.core.Core;
import org.rbfkit.runtime.live.core.Log;
import org.rbfkit.runtime.live.core.Opening;
import org.rbfkit.runtime.live.core.RecipeChecks;
import org.rbfkit.runtime.live.core.Recipes;

/** The open live models, by name. Safe from any thread; it holds no lock of its own while it calls a model. */
public final class LiveModels {
    private final Supplier<Catalog> catalogs;
    private final Supplier<ModelFiles> files;
    private final Watcher watcher;
    private final Map<String, HostedModel> open = new ConcurrentSkipListMap<>();
    private final Set<HostedFleet> fleets = ConcurrentHashMap.newKeySet();
    /** Held while a model is opened, so that a name is given out once. */
    private final Object opening = new Object();

    /** Hears which models are open. */
    public interface Watcher {
        default void opened(LiveModel model) {}

        default void closed(LiveModel model) {}
    }

    /** Makes a core from a stored state, or from none. */
    private interface Maker {
        Core make(@Nullable LiveState stored);
    }

    public LiveModels(Supplier<Catalog> catalogs, Supplier<ModelFiles> files, Watcher watcher) {
        this.catalogs = catalogs;
        this.files = files;
        this.watcher = watcher;
    }

    public List<LiveModel> all() {
        return List.copyOf(open.values());
    }

    /** See {@link Rbf#live(String, LiveOptions)}. */
    public LiveModel open(String name, LiveOptions options) {
        HostedModel model;
        synchronized (opening) {
            HostedModel existing = open.get(name);
            if (existing != null && options.start() == null && existing.keepsStateIn(options.stateFile())) {
                RecipeChecks.requireFit(
                        existing.model().recipe(), options, "The open model " + Names.quote(name), true);
                return existing;
            }
            model = add(name, options, stored -> core(new Opening(options, catalogs, false), stored));
        }
        return announced(model);
    }

    /** Opens the model that a configuration declares. Its strategy may be installed later. */
    public LiveModel declare(String name, LiveOptions options) {
        return announced(add(name, options, stored -> core(new Opening(options, catalogs, true), stored)));
    }

    /** Gives an open model the strategy and settings of its changed configuration. */
    public void redeclare(String name, LiveOptions options) {
        Objects.requireNonNull(open.get(name), name).alter(new Opening(options, catalogs, true)::choose);
    }

    /** See {@link Rbf#feed}. */
    public LiveFeed feed(String name, LiveOptions options, RowSource source) {
        FirstRows rows = new FirstRows(source);
        List<String> notes = new ArrayList<>();
        HostedModel model = add(name, options, stored -> {
            Opening how = new Opening(options, catalogs, false);
            LiveState start = stored == null ? options.start() : stored;
            Core core = start == null ? fresh(how, rows, notes) : resumed(how, start, notes);
            // A source that does not fit is refused before anything could be saved.
            core.learnerOf(rows.names(), rows.source(), Model.DEFAULT_LEVEL);
            return core;
        });
        return new Feed(announced(model), rows, notes);
    }

    /** See {@link Rbf#fleet}. */
    public Fleet fleet(String keyColumn, LiveOptions options, RowSource rows) {
        HostedFleet fleet = claiming(options, new FleetOpening(this, keyColumn, options, rows)::open);
        fleets.add(fleet);
        fleet.follow();
        return fleet;
    }

    /** Tells every model that what is installed has changed. When it returns, none holds what has left. */
    public void follow() {
        open.values().forEach(HostedModel::follow);
        fleets.forEach(HostedFleet::follow);
        open.values().forEach(HostedModel::catchUp);
    }

    /** Does something with every model. One that fails is logged, and does not keep the others from their turn. */
    public void forEach(Consumer<LiveModel> action) {
        for (LiveModel model : all()) {
            try {
                action.accept(model);
            } catch (RbfException e) {
                Log.warn("The live model " + Names.quote(model.name()) + ": " + e.getMessage());
            }
        }
    }

    Catalog catalog() {
        return catalogs.get();
    }

    ModelFiles files() {
        return files.get();
    }

    void forget(HostedFleet fleet) {
        fleets.remove(fleet);
    }

    void forget(HostedModel model) {
        if (open.remove(model.name(), model)) {
            watcher.closed(model);
        }
    }

    private HostedModel add(String name, LiveOptions options, Maker maker) {
        synchronized (opening) {
            if (name.isBlank() || open.containsKey(name)) {
                throw new UsageException(
                        name.isBlank()
                                ? "A live model needs a name."
                                : "A live model named " + Names.quote(name)
                                        + " is already open. Close it, or take another name.");
            }
            HostedModel model = claiming(options, file -> hosted(name, options, file, maker));
            open.put(name, model);
            return model;
        }
    }

    /** Hands the options' state file, if any, to what is opened; or gives it up again if that fails. */
    private <T> T claiming(LiveOptions options, Function<@Nullable StateFile, T> opener) {
        StateFile file = options.stateFile() == null ? null : StateFile.open(options.stateFile(), files);
        try {
            return opener.apply(file);
        } catch (RuntimeException | Error e) {
            if (file != null) {
                file.close();
            }
            throw e;
        }
    }

    private HostedModel hosted(String name, LiveOptions options, @Nullable StateFile file, Maker maker) {
        LiveState stored = file == null ? null : file.read(catalog().kernels()).orElse(null);
        Core core = maker.make(stored);
        LiveState start = stored == null ? options.start() : stored;
        Checkpoints checkpoints = file == null ? null : new Checkpoints(file, options);
        if (checkpoints != null
                && (stored == null || (stored.isStreamed() && isChanged(stored.model(), core.model())))) {
            checkpoints.outdate();
        }
        return new HostedModel(name, core, new Trails(start == null ? Map.of() : start.arrays()), checkpoints, this);
    }

    static boolean isChanged(Model before, Model now) {
        return !before.provenance().equals(now.provenance()) || !before.recipe().equals(now.recipe());
    }

    private HostedModel announced(HostedModel model) {
        // What is installed may have changed while the model was made, when it was not yet among those that are told.
        model.follow();
        model.catchUp();
        watcher.opened(model);
        return model;
    }

    private static Core core(Opening how, @Nullable LiveState stored) {
        if (stored == null) {
            return how.open();
        }
        RecipeChecks.requireFit(stored.model().recipe(), how.options(), subject(how.options()), true);
        return how.resume(stored);
    }

    private static Core fresh(Opening how, FirstRows rows, List<String> notes) {
        RecipeChoice choice = Recipes.chosen(rows.table(), how.options());
        notes.addAll(choice.notes());
        SeriesRecipe series = choice.recipe().series();
        if (series != null && series.horizon() > 1) {
            notes.add("Each row is answered by the forecast made " + series.horizon() + " steps earlier, from the lags "
                    + new LagSpec(series.lags()) + ".");
        }
        return how.fresh(choice.recipe());
    }

    private static Core resumed(Opening how, LiveState start, List<String> notes) {
        Model model = start.model();
        RecipeChecks.requireFit(model.recipe(), how.options(), subject(how.options()), false);
        Core core = how.resume(start);
        String from = model.recipe().series() == null
                ? Names.list(model.recipe().inputNames())
                : model.recipe().series().describe();
        String strategy = core.snapshot().strategy();
        String swap = strategy.equals(model.provenance().strategy())
                ? ""
                : " in place of " + model.provenance().strategy();
        notes.add(subject(how.options()) + " has learned " + model.experience().rows() + " rows, and predicts "
                + Names.list(model.recipe().targetNames()) + " from " + from + ". It carries on with " + strategy + swap
                + ".");
        return core;
    }

    static String subject(LiveOptions options) {
        return options.stateFile() == null ? "The model to start from" : "The state in " + options.stateFile();
    }
}
