package org.rbfkit.series;

import java.util.OptionalInt;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.series.SeriesOptions;

/**
 * Forecasts a column, or models a plant from its inputs and outputs. Nobody builds a lag table by hand.
 *
 * <pre>{@code
 * TimeSeries series = new TimeSeries(rbf);
 * double[] nextYear = series.forecast(monthly, 12).values();
 *
 * Model plant = series.fit(log, Options.forTarget("level"), SeriesOptions.DEFAULT).model();
 * double[] levels = series.simulate(plant, plan).values();
 * }</pre>
 *
 * <p>Rows may come in any order if the table has a time column; otherwise each is one step after the one before. Safe
 * from any thread.
 */
public final class TimeSeries {
    private final Rbf rbf;

    public TimeSeries(Rbf rbf) {
        this.rbf = rbf;
    }

    /** Scores and calibrates on the latest rows, then fits on all rows. */
    public SeriesFit fit(Table table, Options options, SeriesOptions series) {
        return new SeriesFitter(rbf, options, series).fit(table, null);
    }

    /** As {@link #fit(Table, Options, SeriesOptions)}, and scores the result on a second table too. */
    public SeriesFit fit(Table table, Table test, Options options, SeriesOptions series) {
        return new SeriesFitter(rbf, options, series).fit(table, test);
    }

    /** Fits and forecasts the values of an even series, with the defaults. NaN is a missing value. */
    public Forecast forecast(double[] values, int horizon) {
        return forecast(
                Table.builder().source("The series").numbers("y", values).build(), horizon);
    }

    /** Fits and forecasts the table's last column, with the defaults. */
    public Forecast forecast(Table table, int horizon) {
        return forecast(
                fit(table, Options.DEFAULT, SeriesOptions.forHorizon(horizon)).model(), table, horizon);
    }

    /** A forecast with 90% intervals. */
    public Forecast forecast(Model model, Table table, int horizon) {
        return forecast(model, table, horizon, Model.DEFAULT_LEVEL);
    }

    /**
     * Forecasts the steps after the table's last target. Later rows give the inputs that are known ahead.
     *
     * @param level the share of targets that an interval holds
     * @throws org.rbfkit.api.DivergenceException if the forecast runs away
     */
    public Forecast forecast(Model model, Table table, int horizon, double level) {
        return new Continuation(model, table, level).forecast(horizon);
    }

    /** A free run with 90% intervals, from as many measured rows as the model's lags reach. */
    public Simulation simulate(Model model, Table table) {
        return simulate(model, table, OptionalInt.empty(), Model.DEFAULT_LEVEL);
    }

    /**
     * Runs a model on the table's inputs and its own outputs.
     *
     * @param warmup how many rows give their measured targets; by default as many as the lags reach
     * @throws org.rbfkit.api.DivergenceException if the run runs away
     */
    public Simulation simulate(Model model, Table table, OptionalInt warmup, double level) {
        return new Simulator(model, table, level).simulate(warmup);
    }
}
