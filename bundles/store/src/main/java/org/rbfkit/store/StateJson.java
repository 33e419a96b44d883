package org.rbfkit.store;

import java.io.IOException;
import java.util.Map;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.Model;
import org.rbfkit.api.Provenance;
import org.rbfkit.api.experience.Experience;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.model.Network;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.LearnerState;

/** The members of a document after its heading: the model, and then what only learning needs. */
final class StateJson {
    private StateJson() {}

    static void write(JsonOut out, LiveState state) throws IOException {
        Model model = state.model();
        write(out, model.provenance());
        RecipeJson.write(out, model.recipe());
        NetworkJson.write(out, model.network());
        out.arrays("experience", model.experience().toArrays());
        LearnerState learner = state.learner();
        if (learner != null) {
            write(out, learner, model.network());
        }
        if (!state.arrays().isEmpty()) {
            out.arrays("live", state.arrays());
        }
    }

    /** Reads to the end. Unless {@code whole}, only the model in the result is of use. */
    static LiveState read(JsonIn in, Kernels kernels, boolean whole) throws IOException {
        Provenance provenance = in.object(
                "strategy",
                () -> new Provenance(in.text("id"), in.flag("online"), in.textsByName("settings"), in.whole("seed")));
        Recipe recipe = RecipeJson.read(in);
        Network network = NetworkJson.read(in, recipe);
        Map<String, double[]> experience = in.arrays("experience", true);
        LearnerState learner = in.has("learner") ? learner(in, recipe, network, whole) : null;
        Map<String, double[]> live = in.has("live") ? in.arrays("live", whole) : Map.of();
        in.end();
        Model model = new Model(recipe, network, Experience.fromArrays(experience), provenance, kernels);
        return new LiveState(model, learner, live);
    }

    private static void write(JsonOut out, Provenance provenance) throws IOException {
        out.object("strategy", () -> {
            out.text("id", provenance.strategy());
            out.flag("online", provenance.online());
            out.textsByName("settings", provenance.settings());
            out.whole("seed", provenance.seed());
        });
    }

    private static void write(JsonOut out, LearnerState learner, Network published) throws IOException {
        out.object("learner", () -> {
            out.text("strategy", learner.strategy());
            out.whole("version", learner.version());
            if (!learner.network().equals(published)) {
                NetworkJson.write(out, learner.network());
            }
            out.arrays("arrays", learner.arrays());
        });
    }

    private static LearnerState learner(JsonIn in, Recipe recipe, Network published, boolean keep) throws IOException {
        return in.object(
                "learner",
                () -> new LearnerState(
                        in.text("strategy"),
                        (int) in.whole("version"),
                        in.has("network") ? NetworkJson.read(in, recipe) : published,
                        in.arrays("arrays", keep)));
    }
}
