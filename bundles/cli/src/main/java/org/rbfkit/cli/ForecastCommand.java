package org.rbfkit.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.DataOptions;
import org.rbfkit.cli.parts.KeyOption;
import org.rbfkit.cli.parts.LagOptions;
import org.rbfkit.cli.parts.LevelOption;
import org.rbfkit.cli.parts.ModelOptions;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.datasets.ReadOptions;
import org.rbfkit.model.UsageException;
import org.rbfkit.report.SeriesReport;
import org.rbfkit.series.Forecast;
import org.rbfkit.series.ManySeries;
import org.rbfkit.series.SeriesFit;
import org.rbfkit.series.TimeSeries;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rbfkit forecast DATA --horizon H} */
final class ForecastCommand implements Action {
    @Parameters(paramLabel = "DATA", description = DataOptions.DATA)
    private String data = "";

    @Option(names = "--model", paramLabel = "MODEL", description = "Use this model instead of fitting one.")
    private @Nullable Path file;

    @Mixin
    private LagOptions lags = new LagOptions();

    @Mixin
    private ModelOptions learning = new ModelOptions();

    @Mixin
    private KeyOption key = new KeyOption();

    @Mixin
    private LevelOption level = new LevelOption();

    @Mixin
    private ReportOption report = new ReportOption();

    @Mixin
    private DataOptions reading = new DataOptions();

    @Override
    public void run(Session session) {
        SeriesOptions series = lags.options();
        double share = level.get();
        report.check(session, file, data);
        report.refuseWith(key);
        Model saved = file == null ? null : session.model(file);
        int horizon = series.horizon() > 0 || saved == null
                ? series.horizon()
                : saved.recipe().requireSeries().horizon();
        if (horizon == 0) {
            throw new UsageException("Say how many steps to forecast with --horizon.");
        }
        if (key.column != null) {
            forecastEach(session, key.column, saved, horizon);
            return;
        }
        TimeSeries service = new TimeSeries(session.rbf());
        Forecast forecast;
        if (saved == null) {
            Options options = learning.options(session, reading);
            // A wrong strategy or setting is refused before a long read.
            session.rbf().trainer(options);
            Table table = read(session, learning.reading(reading).expected(series.names()));
            SeriesFit fit = service.fit(table, options, series);
            session.messages().sayNew(fit.notes());
            new SeriesSummary(fit, table).scoreLines().forEach(session.messages()::say);
            forecast = service.forecast(fit.model(), table, horizon, share);
            forecast.notes().stream()
                    .filter(note -> !fit.notes().contains(note))
                    .forEach(session.messages()::say);
            report.write(
                    session,
                    () -> SeriesReport.ofForecast(fit, share, at -> service.forecast(fit.model(), table, horizon, at)));
        } else {
            Model model = declaring(saved, series.future());
            Table table = read(session, reading.reading().forModel(model));
            forecast = service.forecast(model, table, horizon, share);
            forecast.notes().forEach(session.messages()::say);
            report.write(
                    session,
                    () -> SeriesReport.ofForecast(null, share, at -> service.forecast(model, table, horizon, at)));
        }
        Steps.print(session, forecast.model(), forecast.steps());
    }

    private void forecastEach(Session session, String column, @Nullable Model saved, int horizon) {
        SeriesOptions series = lags.options();
        Options options = learning.options(session, reading);
        session.rbf().trainer(options);
        Model model = saved == null ? null : declaring(saved, series.future());
        Table table = read(
                session,
                key.asText(
                        model == null
                                ? learning.reading(reading).expected(series.names())
                                : reading.reading().forModel(model)));
        ManySeries many = new ManySeries(session.rbf(), table, column, options);
        KeyedSteps.print(
                session,
                many,
                model == null ? many.forecast(series, level.get()) : many.forecast(model, horizon, level.get()));
    }

    private Table read(Session session, ReadOptions.Builder how) {
        return reading.table(session, data, how.build());
    }

    /** A saved model with these inputs declared as known ahead, once it is clear that the options suit it. */
    private Model declaring(Model model, List<String> future) {
        SeriesRecipe series = model.recipe().requireSeries();
        if (lags.shapesModel()
                || learning.strategy != null
                || learning.bounds != null
                || !learning.settings.isEmpty()) {
            throw new UsageException("--model is fitted already, so options that shape a model cannot apply.");
        }
        List<String> targets = model.recipe().targetNames();
        if (learning.targets.stream().anyMatch(name -> Names.find(targets, name) < 0)) {
            throw new UsageException(
                    "The model predicts " + Names.list(targets) + ", not " + Names.list(learning.targets) + ".");
        }
        List<String> inputs = model.recipe().inputNames();
        boolean otherInputs = inputs.stream()
                .anyMatch(name -> Names.find(learning.ignored, name) >= 0
                        || (!learning.inputs.isEmpty() && Names.find(learning.inputs, name) < 0));
        if (otherInputs || learning.inputs.stream().anyMatch(name -> Names.find(inputs, name) < 0)) {
            throw new UsageException("--model is fitted already, so --inputs and --ignore cannot change its inputs.");
        }
        if (future.isEmpty()) {
            return model;
        }
        List<String> named = future.stream()
                .map(name -> inputs.get(Names.indexOf(inputs, name, "The model")))
                .toList();
        if (series.horizon() > 0 && !series.future().containsAll(named)) {
            throw new UsageException(
                    "The model was fitted without knowing " + Names.list(named) + " ahead. Fit it with --future.");
        }
        return series.horizon() > 0 ? model : model.withRecipe(model.recipe().withSeries(series.withFuture(named)));
    }
}
