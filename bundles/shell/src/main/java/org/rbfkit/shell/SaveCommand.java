package org.rbfkit.shell;

import java.nio.file.Files;
import java.nio.file.Path;
import org.rbfkit.api.LiveModel;
import org.rbfkit.cli.parts.OutputFiles;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.model.RbfException;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rbf:save NAME FILE} */
final class SaveCommand extends ModelCommand {
    @Parameters(index = "1", paramLabel = "FILE", description = "Where to write.")
    private Path file = Path.of("");

    @Option(names = "--force", description = "Replace the file if it exists.")
    private boolean force;

    @Override
    void run(Session session, LiveModel model) {
        OutputFiles.check("FILE", file);
        if (!force && Files.exists(file)) {
            throw new RbfException(file + " exists. Add --force to replace it.");
        }
        model.save(file);
        session.messages().say("Saved " + model.name() + " to " + file + ".");
    }
}
