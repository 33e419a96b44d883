package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.api.Model;
import org.rbfkit.api.Trainer;
import org.rbfkit.api.experience.Experience;
import org.rbfkit.api.recipe.Bounds;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.api.series.Cycle;
import org.rbfkit.api.series.Lags;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.api.series.Transform;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.series.design.Regression.Ridge;

/** Makes a model of a track. It sees no other rows, so later ones can judge all that it does. */
public final class Designer {
    private static final int DEEPEST = 20_200;

    private final Trainer trainer;
    private final SeriesOptions asked;
    private final Context context;
    private final Kernels kernels;

    public Designer(Trainer trainer, SeriesOptions asked, boolean reports) {
        this.trainer = trainer;
        this.asked = asked;
        context = reports ? trainer.context() : trainer.context().withProgress((stage, done) -> {});
        kernels = context.kernels();
    }

    /** How far back automatic lags may reach on so many steps. */
    public static int deepest(int steps) {
        return Math.max(1, Math.min(DEEPEST, (int) (steps * Knob.of("deep", 0.36))));
    }

    /** The steps of a track that have their targets and all lags of a recipe. */
    public static int[] usableSteps(Track track, Recipe recipe) {
        SeriesRecipe series = recipe.requireSeries();
        return new Frame(new Signals(track, series.transform(), series.differences()), recipe).rows(0);
    }

    public Design design(Track track, Recipe plain) {
        SeriesRecipe series = plain.requireSeries();
        List<Integer> seasons = series.season() > 0 ? List.of(series.season()) : Seasons.of(track, series.step(), kernels);
        Recipe recipe = plain.withSeries(series.withSeason(seasons.isEmpty() ? 0 : seasons.get(0)).withDirect(false));
        Frame base = new Frame(new Signals(track, series.transform(), series.differences()), recipe);
        boolean auto = asked.lags().isAuto();
        LagSets sets = new LagSets(base, seasons, kernels);
        List<Frame> frames = new ArrayList<>();
        for (Frame scale : auto ? scales(base, seasons) : List.<Frame>of()) {
            frames.addAll(frames(scale, sets.linear(), sets.calendar()));
        }
        if (frames.isEmpty()) frames.add(base);
        int first = frames.stream().mapToInt(frame -> frame.layout.depth()).max().orElse(1);
        Folds folds = new Folds(track, Math.max(1, first), series.horizon(), kernels);
        LinearSearch linear = new LinearSearch(frames, folds, context);
        Candidate best = linear.mean(linear.best().frame(), false);
        Knob.log("mean %.5f (%d frames) %s", Math.sqrt(best.loss()), frames.size(), best.frame().series.describe());
        if (Knob.of("units", 1) > 0 && best.loss() > 1e6 * LinearSearch.EXACT) {
            List<Frame> compact = new ArrayList<>(auto ? frames(base, sets.compact(), sets.calendar()) : List.of());
            compact.removeIf(frame -> frame.layout.depth() > first);
            if (compact.isEmpty()) compact.add(base);
            Candidate probe = UnitSearch.rank(compact, folds, context).get(0);
            if (probe.loss() < 0.9 * best.loss()) {
                Frame frame = probe.frame();
                best = Knob.of("trainer", 1) > 0 ? new Candidate(frame, trainer.fit(frame.samples(frame.rows(0), 0)), probe.errors()) : probe;
            }
        }
        return finish(best.frame(), best.network());
    }

    private static List<Frame> frames(Frame scale, Collection<List<Lags>> sets, List<Cycle> calendar) {
        int steps = scale.signals.track.steps();
        List<Frame> frames = new ArrayList<>();
        for (List<Lags> lags : sets) {
            frames.add(scale.withLags(lags, List.of()));
            if (!calendar.isEmpty()) {
                frames.add(scale.withLags(lags, calendar));
            }
        }
        frames.removeIf(frame -> frame.layout.depth() > deepest(steps) || frame.rows(0).length < Knob.of("rowsper", 2.5) * (frame.features + 1));
        return frames;
    }

    private List<Frame> scales(Frame base, List<Integer> seasons) {
        Track track = base.signals.track;
        List<Transform> transforms = new ArrayList<>(List.of(base.signals.transform));
        List<List<Integer>> differences = new ArrayList<>(List.of(base.signals.differences));
        boolean forecasting = base.series.horizon() > 0;
        double least = IntStream.range(0, track.targets())
                .mapToDouble(target -> Track.statistics(track.column(track.inputs() + target)).min(0))
                .min()
                .orElse(0);
        if (asked.transform() == null && forecasting && least >= 0) {
            if (least > 0) transforms.add(Transform.LOG);
            if (Knob.of("root", 1) > 0) transforms.add(Transform.ROOT);
        }
        if (asked.differences() == null && forecasting) {
            differences.add(List.of(1));
            for (int season : seasons) {
                differences.add(List.of(season));
                differences.add(List.of(1, season));
            }
        }
        return transforms.stream()
                .flatMap(transform -> differences.stream().map(spans -> new Frame(new Signals(track, transform, spans), base.recipe)))
                .toList();
    }

    private Design finish(Frame frame, Network network) {
        int[] rows = frame.rows(0);
        Samples standard = frame.samples(rows, 0);
        Samples samples = frame.inUserUnits(rows);
        Model model = new Model(frame.recipe, frame.toUser(network), Experience.of(samples, kernels), trainer.provenance(), kernels);
        return new Design(model, frame.toUser(Trials.fit(frame, Trials.noUnits(frame), Ridge.NONE, kernels)), rows.length);
    }
}
