package org.rbfkit.shell;

import java.nio.file.Path;
import java.util.Optional;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.Rbf;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.model.RbfException;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rbf:load NAME FILE} */
final class LoadCommand implements Action {
    @Parameters(index = "0", paramLabel = "NAME", description = "The name to give the model.")
    private String name = "";

    @Parameters(index = "1", paramLabel = "FILE", description = "From rbf:save, fit -o or stream --state. Only read.")
    private Path file = Path.of("");

    @Option(names = "--force", description = "Replace the network of a model that is open. It keeps its strategy.")
    private boolean force;

    @Override
    public void run(Session session) {
        Rbf rbf = session.rbf();
        Optional<LiveModel> open = rbf.findLive(name);
        if (open.isEmpty()) {
            session.messages().say(CreateCommand.opened(rbf.live(name, LiveOptions.DEFAULT.from(rbf.loadState(file)))));
        } else if (force) {
            open.get().replace(rbf.load(file));
            session.messages().say(name + " now carries on from " + file + ".");
        } else {
            throw new RbfException(name + " is open. Add --force to replace what it has learned.");
        }
    }
}
