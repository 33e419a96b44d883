package org.rbfkit.runtime.live.core;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.Provenance;
import org.rbfkit.api.experience.Experience;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.model.Network;
import org.rbfkit.runtime.catalog.Catalog;

/**
 * Makes a core from options and, perhaps, a state.
 *
 * @param declared whether the options are a configuration: its strategy may come later, and its settings are all of them
 */
public record Opening(LiveOptions options, Supplier<Catalog> catalogs, boolean declared) {
    /** A core for the columns that the options name, which resumes from their start if they have one. */
    public Core open() {
        LiveState start = options.start();
        if (start == null) {
            return fresh(Recipes.named(options));
        }
        RecipeChecks.requireFit(start.model().recipe(), options, "The model to start from", true);
        return resume(start);
    }

    /** A core that has learned nothing. */
    public Core fresh(Recipe recipe) {
        return resume(LiveState.of(new Model(
                recipe,
                Network.empty(recipe.features(), recipe.outputs()),
                Experience.none(recipe.features(), recipe.outputs()),
                new Provenance(Options.DEFAULT.strategy(), false, Map.of(), Options.DEFAULT.seed()),
                catalogs.get().kernels())));
    }

    /** A core that carries on from a state, whose columns the options fit. */
    public Core resume(LiveState state) {
        Model saved = state.model().recursive();
        Provenance made = saved.provenance();
        long seed = Objects.requireNonNullElse(options.seed(), made.seed());
        Model model = new Model(
                Recipes.amended(saved.recipe(), options),
                saved.network(),
                saved.experience(),
                new Provenance(made.strategy(), made.online(), made.settings(), seed),
                catalogs.get().kernels());
        Core core = new Core(new LiveState(model, state.learner(), state.arrays()), options, catalogs);
        choose(core);
        return core;
    }

    /** Gives a core the strategy and settings of the options; where they say nothing, it keeps its own. */
    public void choose(Core core) {
        Provenance before = core.model().provenance();
        String named = options.strategy();
        String id = named != null ? named : before.online() ? before.strategy() : Options.DEFAULT.strategy();
        boolean same = before.online() && id.equals(before.strategy());
        Catalog catalog = catalogs.get();
        if (same && options.settings().isEmpty() && (!declared || named == null)) {
            core.follow();
            return;
        }
        Map<String, String> settings = new HashMap<>();
        if (same && !declared && catalog.offers(id)) {
            settings.putAll(LearnerSlot.stillDeclared(catalog, before).settings());
        }
        settings.putAll(options.settings());
        if (declared || named == null || same) {
            core.await(new Choice(id, settings));
        } else {
            core.use(id, settings);
        }
    }
}
