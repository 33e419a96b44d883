package org.rbfkit.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Fit;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.DataOptions;
import org.rbfkit.cli.parts.LagOptions;
import org.rbfkit.cli.parts.ModelOptions;
import org.rbfkit.cli.parts.OutputFiles;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.datasets.ReadOptions;
import org.rbfkit.model.UsageException;
import org.rbfkit.report.FitReport;
import org.rbfkit.report.Search;
import org.rbfkit.report.SeriesReport;
import org.rbfkit.series.SeriesFit;
import org.rbfkit.series.TimeSeries;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rbfkit fit DATA} */
final class FitCommand implements Action {
    @Parameters(paramLabel = "DATA", description = DataOptions.DATA)
    private String data = "";

    @Mixin
    private ModelOptions learning = new ModelOptions();

    @Mixin
    private LagOptions lags = new LagOptions();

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
        report.check(session, output, data, test);
        Rbf rbf = session.rbf();
        if (output != null) {
            rbf.requireReplaceable(output, force);
        }
        Search search = new Search(session.messages());
        Options options = learning.options(session, reading).withSplit(split).withProgress(search);
        // A wrong strategy or setting is refused before a long read.
        rbf.trainer(options);
        SeriesOptions series = lags.options();
        ReadOptions how = learning.reading(reading)
                .expected(series.names())
                .datesMatter(lags.isGiven())
                .build();
        Table table = reading.table(session, data, how);
        Table testing = test == null ? null : session.table(test, how);
        if (lags.isGiven()) {
            TimeSeries service = new TimeSeries(rbf);
            finish(
                    session,
                    table,
                    testing == null
                            ? service.fit(table, options, series)
                            : service.fit(table, testing, options, series));
        } else {
            finish(
                    session,
                    table,
                    testing == null ? rbf.fit(table, options) : rbf.fit(table, testing, options),
                    search);
        }
    }

    private void finish(Session session, Table table, SeriesFit fit) {
        session.messages().sayNew(fit.notes());
        save(session, fit.model());
        report.write(session, () -> SeriesReport.ofFit(fit, table.source()));
        SeriesSummary summary = new SeriesSummary(fit, table);
        print(session, summary::write, summary.lines(output));
    }

    private void finish(Session session, Table table, Fit fit, Search search) {
        session.messages().sayNew(fit.notes());
        save(session, fit.model());
        report.write(session, () -> FitReport.of(fit, table.source(), search));
        FitSummary summary = new FitSummary(fit, table);
        print(session, summary::write, summary.lines(output));
    }

    private void save(Session session, Model model) {
        if (output != null) {
            session.rbf().save(model, output, force);
        }
    }

    private void print(Session session, Json.Fields fields, List<String> lines) {
        if (json) {
            Json.print(session.out(), fields);
        } else {
            lines.forEach(session.out()::line);
        }
    }
}
