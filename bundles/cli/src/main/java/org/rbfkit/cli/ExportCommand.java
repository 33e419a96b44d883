package org.rbfkit.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Names;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.OutputFiles;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.export.CSource;
import org.rbfkit.model.UsageException;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rbfkit export MODEL --to c -o FILE} */
final class ExportCommand implements Action {
    @Parameters(paramLabel = "MODEL", description = "A file from fit -o or stream --state.")
    private Path file = Path.of("");

    @Option(names = "--to", paramLabel = "LANGUAGE", description = "The language: c, for C99.")
    private String language = "c";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to write the source (standard output).")
    private @Nullable Path output;

    @Option(names = "--name", paramLabel = "NAME", description = "How each name in it begins (as FILE does).")
    private @Nullable String name;

    @Override
    public void run(Session session) {
        if (!language.equalsIgnoreCase("c")) {
            throw new UsageException("Cannot export to " + Names.quote(language) + ". The one language is --to c.");
        }
        OutputFiles.check("-o", output, file.toString());
        String prefix = name != null ? name : output == null ? CSource.DEFAULT_NAME : CSource.nameFor(output);
        CSource source = CSource.of(session.model(file), prefix);
        source.notes().forEach(session.messages()::say);
        if (output == null) {
            session.out().text(source.text());
        } else {
            session.rbf().requireReplaceable(output, false);
            source.write(output);
            session.messages().say("Wrote " + output + ", whose names begin with " + prefix + "_.");
        }
    }
}
