package org.rbfkit.runtime.live;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rbfkit.api.Fit;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.data.Column;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.api.series.LagWindow;
import org.rbfkit.runtime.catalog.Catalog;
import org.rbfkit.runtime.fit.Fitter;
import org.rbfkit.runtime.fit.StrategyTrainer;

/** One background fit, whose result goes into a live model unless it is cancelled first. */
final class Refit extends CompletableFuture<Fit> {
    private final HostedModel model;
    private final Supplier<Catalog> catalogs;
    private final Table rows;
    private final Options options;
    /** Taken by whichever comes first of cancelling and putting the result in. */
    private final AtomicBoolean decided = new AtomicBoolean();

    Refit(HostedModel model, Supplier<Catalog> catalogs, Table rows, Options asked) {
        this.model = model;
        this.catalogs = catalogs;
        this.rows = rows;
        options = asked.withCancellation(() -> isDone() || asked.cancelled().getAsBoolean());
        // Wrong settings are refused at once, in the caller's thread.
        StrategyTrainer.of(catalogs, options);
    }

    @Override
    public boolean cancel(boolean mayInterruptIfRunning) {
        if (decided.compareAndSet(false, true)) {
            model.endRefit(this);
            return super.cancel(mayInterruptIfRunning);
        }
        return isCancelled();
    }

    void run() {
        try {
            Fit fit = fit(model.model().recipe());
            if (decided.compareAndSet(false, true)) {
                model.finishRefit(this, fit.model());
                complete(fit);
            }
        } catch (Throwable failure) {
            model.endRefit(this);
            completeExceptionally(failure);
        }
    }

    private Fit fit(Recipe live) {
        Recipe recipe = withLabels(live);
        if (recipe.series() == null) {
            boolean timed = recipe.time() != null && Names.find(rows.names(), recipe.time()) >= 0;
            return fit(new Recipe(recipe.inputs(), recipe.targets(), timed ? recipe.time() : null), rows, options);
        }
        Recipe ofFeatures = Recipe.of(recipe.featureNames(), recipe.targetNames());
        Fit fit = fit(ofFeatures, examples(recipe), options.withSplit(Options.Split.TIME));
        Model plain = fit.model();
        Model lagged = new Model(recipe, plain.network(), plain.experience(), plain.provenance(), plain.kernels());
        int lost = rows.rows() - fit.rows();
        return new Fit(lagged, fit.rows(), lost, 0, true, fit.heldOut(), fit.test(), fit.notes());
    }

    private Fit fit(Recipe recipe, Table table, Options how) {
        return new Fitter(StrategyTrainer.of(catalogs, how), how).fit(recipe, table, null);
    }

    private Recipe withLabels(Recipe recipe) {
        return new Recipe(withLabels(recipe.inputs()), withLabels(recipe.targets()), recipe.time(), recipe.series());
    }

    private List<Variable> withLabels(List<Variable> variables) {
        List<Variable> grown = new ArrayList<>();
        for (Variable variable : variables) {
            Column column = rows.column(variable.name());
            for (int row = 0; variable.levels().size() < variable.slots() && row < rows.rows(); row++) {
                String label = column.text(row);
                variable = label == null ? variable : variable.withLevel(label);
            }
            grown.add(variable);
        }
        return grown;
    }

    /** The windows of the rows that cross no gap, as a table of features and outputs. */
    private Table examples(Recipe recipe) {
        List<LagWindow.Example> examples = Examples.of(recipe, rows);
        Table.Builder table = Table.builder().source(rows.source());
        List<String> names = Stream.concat(recipe.featureNames().stream(), recipe.targetNames().stream())
                .toList();
        int features = recipe.features();
        IntStream.range(0, names.size())
                .forEach(j -> table.numbers(
                        names.get(j),
                        examples.stream()
                                .mapToDouble(example ->
                                        j < features ? example.features()[j] : example.outputs()[j - features])
                                .toArray()));
        return table.build();
    }
}
