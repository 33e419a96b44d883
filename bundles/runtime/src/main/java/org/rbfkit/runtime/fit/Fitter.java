package org.rbfkit.runtime.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Fit;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.Score;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.experience.Experience;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.RecipeChoice;
import org.rbfkit.model.Network;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;

/** One fit: scores and calibrates on held-out rows, and fits the model on all of them. */
public final class Fitter {
    private static final int FEWEST_ROWS = 3;
    /** Above this many numbers the runs take turns, so that only one needs memory at a time. */
    private static final long MOST_CELLS_SIDE_BY_SIDE = 1_000_000;

    private final StrategyTrainer trainer;
    private final Options options;
    private final Kernels kernels;
    private final List<String> notes = new ArrayList<>();

    /** One run of the strategy, with its linear baseline and, if rows were held out, how both did on them. */
    private record Run(Model model, Network linear, List<Trial> trials) {}

    public Fitter(StrategyTrainer trainer, Options options) {
        this.trainer = trainer;
        this.options = options;
        this.kernels = trainer.context().kernels();
    }

    public Fit fit(double[][] x, double[] y) {
        if (x.length == 0 || x[0].length == 0) {
            throw new RbfException("x has no " + (x.length == 0 ? "rows." : "columns."));
        }
        Recipe recipe = options.columns().forArrays(x[0].length);
        return fit(recipe, UsableRows.of(x, y, recipe), "x", null);
    }

    public Fit fit(Table table, @Nullable Table test) {
        requireRows(table.rows(), table.source(), "");
        RecipeChoice choice = RecipeChoice.of(table, options.columns(), RecipeChoice.Use.TABLE);
        notes.addAll(table.notes());
        notes.addAll(choice.notes());
        return fit(choice.recipe(), table, test);
    }

    /** Fits a table by a recipe that is already settled. */
    public Fit fit(Recipe recipe, Table table, @Nullable Table test) {
        UsableRows testRows = test == null ? null : testRows(test, recipe);
        return fit(recipe, UsableRows.of(table, recipe), table.source(), testRows);
    }

    private static UsableRows testRows(Table test, Recipe recipe) {
        UsableRows rows = UsableRows.of(test, new Recipe(recipe.inputs(), recipe.targets(), null));
        if (rows.count() == 0) {
            throw new RbfException(test.source() + " has no usable row to test on. " + String.join(" ", rows.notes()));
        }
        return rows;
    }

    private Fit fit(Recipe recipe, UsableRows rows, String source, @Nullable UsableRows test) {
        requireRows(rows.count(), source, " " + String.join(" ", rows.notes()));
        notes.addAll(rows.notes());
        Samples unordered = rows.samples();
        Samples all = unordered.withTimeOrder(isTimeOrdered(recipe, unordered));
        List<Run> runs = runAll(recipe, rows, all);

        Run whole = runs.get(0);
        Trial heldOut =
                Trial.joined(runs.stream().flatMap(run -> run.trials().stream()).toList());
        Experience experience =
                whole.model().experience().withErrors(heldOut.model(), heldOut.truth(), all.isClasses());
        Model model = new Model(recipe, whole.model().network(), experience, trainer.provenance(), kernels);
        notes.addAll(PlainSums.notes(recipe, whole.linear(), all, kernels));
        List<Score> tested = test == null ? List.of() : test(model, whole.linear(), test);
        return new Fit(
                model,
                rows.count(),
                rows.skipped(),
                rows.incomplete(),
                all.isTimeOrdered(),
                heldOut.scores(recipe),
                tested,
                notes);
    }

    /** The run on all rows, then one for each holdout. */
    private List<Run> runAll(Recipe recipe, UsableRows rows, Samples all) {
        List<Holdout> holdouts = Holdout.plan(all, options.seed());
        int count = 1 + holdouts.size();
        SharedProgress progress = new SharedProgress(options.progress(), count);
        IntFunction<Run> task = index -> {
            StrategyTrainer reporting = trainer.reportingTo(progress.part(index));
            Run run = index == 0
                    ? run(reporting, recipe, all)
                    : runHoldingOut(reporting, recipe, rows, holdouts.get(index - 1), all.isTimeOrdered());
            progress.part(index).report("fitting", 1);
            return run;
        };
        return (long) all.rows() * all.inputs() > MOST_CELLS_SIDE_BY_SIDE
                ? IntStream.range(0, count).mapToObj(task).toList()
                : trainer.context().inParallel(count, task);
    }

    private Run run(StrategyTrainer reporting, Recipe recipe, Samples samples) {
        Network network = reporting.fit(samples);
        Model model = new Model(recipe, network, Experience.of(samples, kernels), trainer.provenance(), kernels);
        return new Run(model, reporting.fitLinear(samples), List.of());
    }

    private Run runHoldingOut(
            StrategyTrainer reporting, Recipe recipe, UsableRows rows, Holdout holdout, boolean timeOrdered) {
        double[] fill = rows.means(holdout.training);
        Run run = run(reporting, recipe, rows.samples(holdout.training, fill).withTimeOrder(timeOrdered));
        Trial trial = Trial.of(run.model(), run.linear(), rows.samples(holdout.scoring, fill));
        return new Run(run.model(), run.linear(), List.of(trial));
    }

    private List<Score> test(Model model, Network linear, UsableRows test) {
        double[] fill = new double[model.recipe().features()];
        Arrays.setAll(fill, model.experience().ground().statistics()::mean);
        test.notes().forEach(note -> notes.add("In the test rows: " + note));
        Samples samples = test.samples(IntStream.range(0, test.count()).toArray(), fill);
        return Trial.of(model, linear, samples).scores(model.recipe());
    }

    private boolean isTimeOrdered(Recipe recipe, Samples samples) {
        if (options.split() != Options.Split.AUTO) {
            return options.split() == Options.Split.TIME;
        }
        String time = recipe.time();
        if (time == null && !RowOrder.looksLikeTime(samples)) {
            return false;
        }
        String why = time == null ? "they are autocorrelated" : "by the column " + Names.quote(time);
        notes.add("The rows are in time order (" + why + "), so tuning and scoring use later blocks; "
                + "--split random overrides that.");
        return true;
    }

    private static void requireRows(int rows, String source, String why) {
        if (rows < FEWEST_ROWS) {
            String has =
                    rows == 0 ? "no usable rows" : rows == 1 ? "only one usable row" : "only " + rows + " usable rows";
            throw new RbfException(
                    (source + " has " + has + "; a fit needs at least " + FEWEST_ROWS + "." + why).strip());
        }
    }
}
