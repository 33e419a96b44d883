package org.rbfkit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Model;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Table;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.DataOptions;
import org.rbfkit.cli.parts.LevelOption;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.report.SeriesReport;
import org.rbfkit.series.Simulation;
import org.rbfkit.series.TimeSeries;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rbfkit simulate MODEL DATA} */
final class SimulateCommand implements Action {
    @Parameters(index = "0", paramLabel = "MODEL", description = "A model with lags, from fit -o or stream --state.")
    private Path file = Path.of("");

    @Parameters(index = "1", paramLabel = "DATA", description = DataOptions.DATA)
    private String data = "";

    @Option(
            names = "--warmup",
            paramLabel = "N",
            description = "How many rows give measured targets (the longest lag).")
    private @Nullable Integer warmup;

    @Mixin
    private LevelOption level = new LevelOption();

    @Mixin
    private ReportOption report = new ReportOption();

    @Mixin
    private DataOptions reading = new DataOptions();

    @Override
    public void run(Session session) {
        double share = level.get();
        report.check(session, file, data);
        Model model = session.model(file);
        model.recipe().requireSeries();
        Table table =
                reading.table(session, data, reading.reading().forModel(model).build());
        Simulation run = new TimeSeries(session.rbf())
                .simulate(model, table, warmup == null ? OptionalInt.empty() : OptionalInt.of(warmup), share);
        run.notes().forEach(session.messages()::say);
        report.write(session, () -> SeriesReport.ofSimulation(run, table.source(), share));
        Steps.print(session, model, run.steps());
        List<String> targets = model.recipe().targetNames();
        for (int target = 0; target < targets.size(); target++) {
            if (!Double.isNaN(run.error(target))) {
                session.messages()
                        .say("The free-run RMSE of " + Names.quote(targets.get(target)) + " is "
                                + Figures.figure(run.error(target)) + ".");
            }
        }
    }
}
