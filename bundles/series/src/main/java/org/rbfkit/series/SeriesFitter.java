package org.rbfkit.series;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.Trainer;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.RecipeChoice;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.api.series.Lags;
import org.rbfkit.api.series.Layout;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.api.series.TimeStep;
import org.rbfkit.api.series.Transform;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;
import org.rbfkit.series.design.Design;
import org.rbfkit.series.design.Designer;
import org.rbfkit.series.design.Track;

/**
 * One fit with lags. The whole design, from scaling to the choice of lags, runs twice: on the earlier rows, to be
 * scored and calibrated on the later ones, and on all rows.
 */
final class SeriesFitter {
    private static final int MOST_ROWS = 200_000;
    private static final int HELD_OUT_PARTS = 5;
    /** The design that is only scored trains fewer networks, which errs on the modest side. */
    private static final double HELD_OUT_EFFORT = 0.25;
    /** The fewest rows to fit on, beyond one for each feature. */
    private static final int SPARE_ROWS = 2;

    private static final int FEWEST_TO_CHOOSE_LAGS = 6;

    private final Trainer trainer;
    private final Trainer quiet;
    private final Options options;
    private final SeriesOptions asked;
    private final List<String> notes = new ArrayList<>();

    SeriesFitter(Rbf rbf, Options options, SeriesOptions asked) {
        if (options.split() == Options.Split.RANDOM) {
            throw new UsageException(
                    "A model with lags is always scored on later rows, so --split random cannot apply.");
        }
        this.trainer = rbf.trainer(options);
        this.quiet = rbf.trainer(options.withProgress(Options.DEFAULT.progress()));
        this.options = options;
        this.asked = asked;
    }

    SeriesFit fit(Table table, @Nullable Table test) {
        Recipe recipe = recipe(table);
        Layout layout = recipe.layout();
        Timeline timeline = new Timeline(table, recipe);
        notes.addAll(timeline.notes);
        Timeline testing = test == null ? null : new Timeline(test, recipe);
        List<Sample> samples = timeline.samples.subList(0, timeline.measured());
        int rows = (int) samples.stream().filter(Sample::hasAllTargets).count();
        double mean = samples.stream()
                .filter(Sample::hasAllTargets)
                .mapToDouble(sample -> sample.targets[0])
                .average()
                .orElse(Double.NaN);
        if (samples.size() > MOST_ROWS) {
            samples = samples.subList(samples.size() - MOST_ROWS, samples.size());
            notes.add("Fitted on the latest " + Figures.count(MOST_ROWS, "row") + ", the limit for a model with lags.");
        }
        int reach = Math.max(layout.depth(), asked.lags().isAuto() ? Designer.deepest(samples.size()) : 0)
                + asked.horizon();
        Track track = Grid.of(samples, layout, reach, table.source());
        requireTransformable(track, recipe, table);
        int cut = cut(track, recipe, table);

        List<Design> designs = trainer.context()
                .inParallel(
                        2,
                        run -> new Designer(run == 0 ? trainer : quiet, asked, run == 0 ? 1 : HELD_OUT_EFFORT)
                                .design(run == 0 ? track : track.slice(0, cut), recipe));
        Design whole = designs.get(0);
        Backtest heldOut = new Backtest(designs.get(1), track, cut);
        Model model = new Calibration(whole.model(), heldOut).calibrated(timeline);
        List<SeriesScore> tested = testing == null ? List.of() : test(whole, samples, testing, reach);

        note(model.recipe(), timeline, whole.lost());
        return new SeriesFit(
                withoutUnread(model),
                rows,
                table.rows() + table.unreadableRows() - rows,
                whole.lost(),
                mean,
                heldOut.scores(),
                tested,
                notes);
    }

    private Recipe recipe(Table table) {
        if (table.rows() < 3) {
            throw tooShort(table, table.rows(), FEWEST_TO_CHOOSE_LAGS + 1 + heldOutAtLeast());
        }
        RecipeChoice choice = RecipeChoice.of(table, options.columns(), RecipeChoice.Use.SERIES, asked);
        notes.addAll(table.notes());
        notes.addAll(choice.notes());
        Recipe recipe = choice.recipe();
        TimeStep step = recipe.time() == null ? TimeStep.ROWS : Timeline.stepOf(table, recipe.time());
        // A lone series has nothing to run freely from.
        boolean lone = recipe.inputs().isEmpty() && asked.horizon() == 0;
        return recipe.withSeries(
                (lone ? asked.withHorizon(1) : asked).recipe(recipe.inputNames(), recipe.targetNames(), step));
    }

    private static void requireTransformable(Track track, Recipe recipe, Table table) {
        Transform transform = recipe.requireSeries().transform();
        for (int target = 0; target < track.targets(); target++) {
            for (int step = 0; step < track.steps(); step++) {
                double value = track.target(target, step);
                if (!Double.isNaN(value) && Double.isNaN(transform.apply(value))) {
                    throw new RbfException(table.source() + ", column "
                            + Names.quote(recipe.targetNames().get(target))
                            + " holds " + Figures.figure(value) + ", which has no "
                            + (transform == Transform.LOG ? "logarithm" : "root") + ". Choose another --transform.");
                }
            }
        }
    }

    /** The first held-out step. */
    private int cut(Track track, Recipe recipe, Table table) {
        Layout layout = recipe.layout();
        boolean auto = asked.lags().isAuto();
        int toFit = (auto ? FEWEST_TO_CHOOSE_LAGS : layout.features() + SPARE_ROWS)
                + layout.series().leads()
                - 1;
        int needed = layout.depth() + toFit + heldOutAtLeast();
        if (track.steps() < needed) {
            throw tooShort(table, track.measured().length, needed);
        }
        int[] usable = auto
                ? Arrays.stream(track.measured()).skip(layout.depth()).toArray()
                : Designer.usableSteps(track, recipe);
        if (usable.length < toFit + 2) {
            throw new RbfException(table.source() + " has only " + Figures.count(usable.length, "row")
                    + " whose target and lags are free of gaps and missing values, but needs at least " + (toFit + 2)
                    + " such rows. Use shorter or fewer lags" + (auto ? "." : ", or --lags auto."));
        }
        int byShare = usable[usable.length - Math.max(2, usable.length / HELD_OUT_PARTS)];
        int horizon = layout.series().horizon();
        int byHorizon = track.steps() - Math.max(horizon, Math.min(horizon * 3 / 2, track.steps() / 3));
        return Math.max(usable[toFit], Math.min(byShare, byHorizon));
    }

    private int heldOutAtLeast() {
        return Math.max(2, asked.horizon());
    }

    private RbfException tooShort(Table table, int rows, int needed) {
        return new RbfException(table.source() + " has " + Figures.count(rows, "usable row") + ", but the lags "
                + asked.lags() + (asked.horizon() > 0 ? " and a horizon of " + asked.horizon() : "") + " need at least "
                + needed + " rows. Give more rows, or shorten the lags or the horizon.");
    }

    /** The test rows continue the series if their times say so, or if they have none and cannot stand alone. */
    private List<SeriesScore> test(Design design, List<Sample> before, Timeline test, int reach) {
        test.notes.forEach(note -> notes.add("In the test rows: " + note));
        Layout layout = design.model().recipe().layout();
        List<Sample> rows = test.samples.subList(0, test.measured());
        if (rows.isEmpty()) {
            throw new RbfException(test.table.source() + " has no usable row to test on.");
        }
        Sample last = before.get(before.size() - 1);
        int alone = layout.depth() + Math.max(layout.depth(), heldOutAtLeast());
        long after = test.isTimed()
                ? layout.series().step().steps(last.time, rows.get(0).time)
                : rows.size() < alone ? 1 : 0;
        if (after < 1 && rows.size() <= layout.depth()) {
            throw tooShort(test.table, rows.size(), layout.depth() + 1);
        }
        if (after > 0 && !test.isTimed()) {
            notes.add("The test rows are too few to stand alone, so they are taken to follow the training rows.");
        }
        List<Sample> joined = new ArrayList<>(after > 0 ? before : List.of());
        int first = joined.isEmpty()
                ? 0
                : Grid.of(before, layout, reach, test.table.source()).steps();
        rows.forEach(sample -> sample.step += after > 0 ? last.step + after : 0);
        joined.addAll(rows);
        return new Backtest(design, Grid.of(joined, layout, reach, test.table.source()), first).scores();
    }

    private void note(Recipe recipe, Timeline timeline, int lost) {
        SeriesRecipe series = recipe.requireSeries();
        if (timeline.isTimed()) {
            notes.add("The time column is " + Names.quote(String.valueOf(recipe.time())) + ", in steps of "
                    + series.step().describe() + ".");
        }
        if (asked.lags().isAuto()) {
            notes.add("Chose the lags " + series.describe() + ".");
        }
        for (Lags lags : asked.lags().columns()) {
            if (asked.horizon() > 0 && lags.steps().contains(0) && Names.find(series.future(), lags.column()) < 0) {
                notes.add(Names.quote(lags.column())
                        + " is used only up to the origin, so its lags start at 1; --future declares it known ahead.");
            }
        }
        if (lost > 0) {
            notes.add("Lost " + Figures.count(lost, "row") + " whose lags cross a gap or a missing value.");
        }
    }

    /** The model no longer asks for inputs of which it reads nothing. */
    private Model withoutUnread(Model model) {
        Recipe recipe = model.recipe();
        SeriesRecipe series = recipe.requireSeries();
        List<String> read = Stream.concat(series.lags().stream().map(Lags::column), series.future().stream())
                .toList();
        List<Variable> inputs = recipe.inputs().stream()
                .filter(input -> read.contains(input.name()))
                .toList();
        List<String> unread = recipe.inputNames().stream()
                .filter(name -> !read.contains(name))
                .toList();
        if (!unread.isEmpty()) {
            notes.add("Left out " + Names.list(unread) + ": no help to the model.");
        }
        return model.withRecipe(new Recipe(inputs, recipe.targets(), recipe.time(), recipe.series()));
    }
}
