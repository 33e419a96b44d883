package org.rbfkit.shell;

import org.jspecify.annotations.Nullable;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveStatus;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.DataOptions;
import org.rbfkit.cli.parts.LiveModelOptions;
import org.rbfkit.cli.parts.ModelOptions;
import org.rbfkit.cli.parts.OutputFiles;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.model.RbfException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code rbf:create NAME [DATA]} */
final class CreateCommand implements Action {
    @Parameters(index = "0", paramLabel = "NAME", description = "The name to give the model.")
    private String name = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "DATA", description = "Take columns from it, but no rows.")
    private @Nullable String data;

    @Mixin
    private ModelOptions modelOptions = new ModelOptions();

    @Mixin
    private LiveModelOptions live = new LiveModelOptions();

    @Mixin
    private DataOptions reading = new DataOptions();

    @Override
    public void run(Session session) {
        if (session.rbf().findLive(name).isPresent()) {
            throw new RbfException(name + " is open. rbf:swap changes how it learns, and rbf:close frees the name.");
        }
        OutputFiles.check("--state", live.state, data);
        session.messages().say(opened(open(session, live.options(session, modelOptions, reading))));
        if (live.state == null) {
            session.messages().say("With no --state, only rbf:save keeps it beyond this run.");
        }
    }

    private LiveModel open(Session session, LiveOptions options) {
        if (data == null) {
            return session.rbf().live(name, options);
        }
        boolean lagged = live.lags.isGiven();
        try (RowSource rows = session.rows(
                data, modelOptions.reading(reading).datesMatter(lagged).build())) {
            session.messages().sayNew(rows.notes());
            return session.rbf().feed(name, options, rows).model();
        }
    }

    /** What a model that has just been opened is, in a sentence or two. */
    static String opened(LiveModel model) {
        LiveStatus status = model.status();
        Recipe recipe = model.model().recipe();
        String from = recipe.inputs().isEmpty() ? "its past" : Names.list(recipe.inputNames());
        return status.name() + " predicts " + Names.list(recipe.targetNames()) + " from " + from + " with "
                + status.strategy() + ", and has learned " + Figures.count(status.rows(), "row") + "."
                + (status.problem() == null ? "" : " " + status.problem());
    }
}
