package org.rbfkit.shell;

import java.util.List;
import java.util.function.Consumer;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.data.Names;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.model.UsageException;
import picocli.CommandLine.Parameters;

/** A command whose first argument names an open live model. */
abstract class ModelCommand implements Action {
    @Parameters(index = "0", paramLabel = "NAME", description = "A live model.")
    private String name = "";

    /** A command with no further arguments. */
    static ModelCommand of(Consumer<LiveModel> action) {
        return new ModelCommand() {
            @Override
            void run(Session session, LiveModel model) {
                action.accept(model);
            }
        };
    }

    abstract void run(Session session, LiveModel model);

    @Override
    public final void run(Session session) {
        run(session, session.rbf().findLive(name).orElseThrow(() -> unknown(session)));
    }

    private UsageException unknown(Session session) {
        List<String> open =
                session.rbf().liveModels().stream().map(LiveModel::name).toList();
        String hint = open.isEmpty() ? "rbf:create opens one." : "There is " + Names.list(open) + ".";
        return new UsageException("There is no live model " + Names.quote(name) + ". " + hint);
    }
}
