package org.rbfkit.series;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.recipe.Columns;
import org.rbfkit.api.recipe.Keys;
import org.rbfkit.api.recipe.RecipeChoice;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;

/**
 * Forecasts each series of a table in long format, side by side on the options' executor.
 *
 * <pre>{@code
 * ManySeries shops = new ManySeries(rbf, sales, "shop", Options.DEFAULT.withExecutor(pool));
 * List<KeyedForecast> nextYear = shops.forecast(SeriesOptions.forHorizon(12), 0.9);
 * }</pre>
 *
 * <p>The results are in the order of the keys' first rows. A series that fails gives its problem, and costs the others
 * nothing; only if all fail is the first one's failure thrown.
 */
public final class ManySeries {
    private final Rbf rbf;
    private final Table table;
    private final String keyColumn;
    private final Options options;
    private final List<Map.Entry<String, Table>> parts;

    public ManySeries(Rbf rbf, Table table, String key, Options options) {
        this.rbf = rbf;
        this.table = table;
        keyColumn = Keys.column(table.names(), key, table.source());
        this.options = options.withColumns(Keys.leftOut(options.columns(), keyColumn));
        parts = List.copyOf(Keys.split(table, keyColumn).entrySet());
        if (parts.isEmpty()) {
            throw new RbfException(table.source() + " has no keys in column " + Names.quote(keyColumn) + ".");
        }
        Keys.requireCount(parts.size(), table.source());
    }

    /** How many rows have no key, and so belong to no series. */
    public int rowsWithoutKey() {
        return table.rows()
                - parts.stream().mapToInt(part -> part.getValue().rows()).sum();
    }

    /** Fits a model to each series, and forecasts the options' horizon. */
    public List<KeyedForecast> forecast(SeriesOptions series, double level) {
        Options each = options.withColumns(withTargets()).withProgress((stage, done) -> {});
        TimeSeries service = new TimeSeries(rbf);
        return forEach(
                rows -> service.forecast(service.fit(rows, each, series).model(), rows, series.horizon(), level));
    }

    /** Continues each series with one and the same model. */
    public List<KeyedForecast> forecast(Model model, int horizon, double level) {
        return forEach(rows -> new TimeSeries(rbf).forecast(model, rows, horizon, level));
    }

    /** The whole table decides: a series whose last column is empty must not forecast another one. */
    private Columns withTargets() {
        Columns asked = options.columns();
        List<String> targets =
                RecipeChoice.of(table, asked, RecipeChoice.Use.SERIES).recipe().targetNames();
        return asked.withTargets(targets.toArray(String[]::new));
    }

    private List<KeyedForecast> forEach(Function<Table, Forecast> forecaster) {
        AtomicReferenceArray<RbfException> failures = new AtomicReferenceArray<>(parts.size());
        AtomicInteger done = new AtomicInteger();
        List<KeyedForecast> results = rbf.context(options).inParallel(parts.size(), index -> {
            String key = parts.get(index).getKey();
            try {
                return new KeyedForecast(key, forecaster.apply(parts.get(index).getValue()), null);
            } catch (RbfException e) {
                failures.set(index, e);
                return new KeyedForecast(key, null, "Key " + Names.quote(key) + ": " + e.getMessage());
            } finally {
                options.progress().report("forecasting", (double) done.incrementAndGet() / parts.size());
            }
        });
        if (results.stream().allMatch(result -> result.forecast() == null)) {
            throw failures.get(0) instanceof UsageException wrong
                    ? wrong
                    : new RbfException(
                            "No series can be forecast. " + results.get(0).problem());
        }
        return results;
    }
}
