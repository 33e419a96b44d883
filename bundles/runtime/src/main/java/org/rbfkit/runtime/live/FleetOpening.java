package org.rbfkit.runtime.live;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.FleetState;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.Model;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.recipe.Columns;
import org.rbfkit.api.recipe.Keys;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.RecipeChoice;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.runtime.files.StateFile;
import org.rbfkit.runtime.live.core.Core;
import org.rbfkit.runtime.live.core.Opening;
import org.rbfkit.runtime.live.core.RecipeChecks;
import org.rbfkit.runtime.live.core.Recipes;

/** Makes a fleet for a source, from its first rows or from a state. */
final class FleetOpening {
    private final LiveModels host;
    private final FirstRows rows;
    private final String keyColumn;
    private final Executor executor;
    private final LiveOptions options;
    private final List<String> notes = new ArrayList<>();

    FleetOpening(LiveModels host, String key, LiveOptions given, RowSource source) {
        this.host = host;
        rows = new FirstRows(source);
        keyColumn = Keys.column(rows.names(), key, rows.source());
        executor = given.executor();
        // The keys are what runs side by side, so each does its own work in one thread.
        options = given.withColumns(Keys.leftOut(given.columns(), keyColumn)).withExecutor(Context.SAME_THREAD);
    }

    RowSource rows() {
        return rows;
    }

    Executor executor() {
        return executor;
    }

    List<String> notes() {
        return notes;
    }

    HostedFleet open(@Nullable StateFile file) {
        Checkpoints checkpoints = file == null ? null : new Checkpoints(file, options);
        return Optional.ofNullable(file)
                .flatMap(state -> state.readFleet(host.catalog().kernels(), stored -> resumed(stored, checkpoints)))
                .orElseGet(() -> fresh(checkpoints));
    }

    private HostedFleet fresh(@Nullable Checkpoints checkpoints) {
        LiveState start = options.start();
        if (start != null) {
            return resumed(new FleetState(null, start, 0, Collections.emptyIterator()), checkpoints);
        }
        Opening how = new Opening(options, host::catalog, false);
        return new HostedFleet(this, cores(how, how.fresh(recipe())), new Trails(Map.of()), checkpoints, host);
    }

    private HostedFleet resumed(FleetState stored, @Nullable Checkpoints checkpoints) {
        String subject = LiveModels.subject(options);
        requireKey(stored, subject);
        Model before = stored.start().model();
        RecipeChecks.requireFit(before.recipe(), options, subject, false);
        Opening how = new Opening(options, host::catalog, false);
        KeyedCores cores = cores(how, how.resume(stored.start()));
        stored.states().forEachRemaining(entry -> cores.add(entry.getKey(), entry.getValue(), subject));
        Model now = cores.start().model();
        if (checkpoints != null && stored.keys() > 0 && LiveModels.isChanged(before, now)) {
            checkpoints.outdate();
        }
        String strategy = now.provenance().strategy();
        String was = before.provenance().strategy();
        notes.add(subject
                + (stored.keyColumn() == null
                        ? " is one model, from which every key starts"
                        : " has " + Figures.count(stored.keys(), "key"))
                + ". It carries on with " + strategy + (strategy.equals(was) ? "" : " in place of " + was) + ".");
        return new HostedFleet(this, cores, new Trails(stored.start().arrays()), checkpoints, host);
    }

    private void requireKey(FleetState stored, String subject) {
        String saved = stored.keyColumn();
        if (saved == null && stored.start().isStreamed()) {
            throw new RbfException(
                    subject + " was streamed without keys. Leave out --key, or start a state of its own.");
        }
        if (saved != null && !Names.key(saved).equals(Names.key(keyColumn))) {
            throw new RbfException(subject + " has its keys from the column " + Names.quote(saved) + ", not "
                    + Names.quote(keyColumn) + ". For other keys, start a state of its own.");
        }
    }

    private KeyedCores cores(Opening how, Core first) {
        // A source that does not fit is refused before anything could be saved.
        first.learnerOf(rows.names(), rows.source(), Model.DEFAULT_LEVEL);
        return new KeyedCores(keyColumn, how, first);
    }

    private Recipe recipe() {
        Table first = rows.table();
        Columns columns = options.columns();
        String time = columns.time() != null ? null : Keys.time(first, keyColumn, columns);
        RecipeChoice choice =
                Recipes.chosen(first, time == null ? options : options.withColumns(columns.withTime(time)));
        notes.addAll(choice.notes());
        return choice.recipe();
    }
}
