package org.rbfkit.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Fit;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.data.Table;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.DataOptions;
import org.rbfkit.cli.parts.ModelOptions;
import org.rbfkit.cli.parts.OutputFiles;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.datasets.ReadOptions;
import org.rbfkit.model.UsageException;
import org.rbfkit.report.FitReport;
import org.rbfkit.report.Search;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rbfkit fit DATA} */
final class FitCommand implements Action {
    @Parameters(paramLabel = "DATA", description = DataOptions.DATA)
    private String data = "";

    @Mixin
    private ModelOptions learning = new ModelOptions();

    @Option(names = "--split", paramLabel = "HOW", description = "Which rows are held out: auto, time or random.")
    private Options.Split split = Options.Split.AUTO;

    @Option(names = "--test", paramLabel = "DATA", description = "Further rows to score the model on.")
    private @Nullable String test;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "MODEL",
            description = "Save the model.")
    private @Nullable Path output;

    @Option(names = "--force", description = "Let -o replace a streamed state.")
    private boolean force;

    @Option(names = "--json", description = "Print one JSON object instead of the summary.")
    private boolean json;

    @Mixin
    private ReportOption report = new ReportOption();

    @Mixin
    private DataOptions reading = new DataOptions();

    @Override
    public void run(Session session) {
        if (data.equals("-") && data.equals(test)) {
            throw new UsageException("Standard input can be DATA or --test, not both.");
        }
        OutputFiles.check("-o", output, data, test);
        report.check(output, data, test);
        Rbf rbf = session.rbf();
        if (output != null) {
            rbf.requireReplaceable(output, force);
        }
        Search search = new Search(session.messages());
        Options options = learning.options(session, reading).withSplit(split).withProgress(search);
        // A wrong strategy or setting is refused before a long read.
        rbf.trainer(options);
        ReadOptions how = learning.reading(reading).datesMatter(false).build();
        Table table = session.table(data, how);
        reading.requireNamedIn(table.names(), table.source());
        session.messages().sayNew(table.notes());
        Fit fit = test == null ? rbf.fit(table, options) : rbf.fit(table, session.table(test, how), options);
        session.messages().sayNew(fit.notes());
        if (output != null) {
            rbf.save(fit.model(), output, force);
        }
        report.write(session, () -> FitReport.of(fit, table.source(), search));
        FitSummary summary = new FitSummary(fit, table);
        if (json) {
            Json.print(session.out(), summary::write);
        } else {
            summary.lines(output).forEach(session.out()::line);
        }
    }
}
