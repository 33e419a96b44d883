package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.rbfkit.api.Model;
import org.rbfkit.api.Trainer;
import org.rbfkit.api.experience.Experience;
import org.rbfkit.api.recipe.Bounds;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;

/** Makes a model of a track. It sees no other rows, so later ones can judge all that it does. */
public final class Designer {
    private static final int DEEPEST = 20_200;
    private static final double MOST_OF_TRACK = 0.36;

    private final Trainer trainer;
    private final SeriesOptions asked;
    private final Allowance allowance;
    private final Kernels kernels;

    /** {@code share} is how much of the strategy's effort it may spend on training. */
    public Designer(Trainer trainer, SeriesOptions asked, double share) {
        this.trainer = trainer;
        this.asked = asked;
        allowance = Allowance.of(trainer.provenance(), share);
        kernels = trainer.context().kernels();
    }

    /** How far back automatic lags may reach on so many steps. */
    public static int deepest(int steps) {
        return Math.max(1, Math.min(DEEPEST, (int) (steps * MOST_OF_TRACK)));
    }

    /** The steps of a track that have their targets and all lags of a recipe. */
    public static int[] usableSteps(Track track, Recipe recipe) {
        SeriesRecipe series = recipe.requireSeries();
        return new Frame(new Signals(track, series.transform(), series.differences()), recipe).allRows();
    }

    public Design design(Track track, Recipe plain) {
        SeriesRecipe series = plain.requireSeries();
        List<Integer> seasons = series.season() > 0 ? List.of(series.season()) : Seasons.of(track, series, kernels);
        Recipe recipe = plain.withSeries(
                series.withSeason(seasons.isEmpty() ? 0 : seasons.get(0)).withDirect(false));
        Frame base = new Frame(new Signals(track, series.transform(), series.differences()), recipe);
        Frames frames = new Frames(base, asked, seasons, kernels);
        if (base.rows().length == 0 && frames.linear(base).isEmpty()) {
            throw new RbfException("Too few rows have their target and the rows before it for any lags to be chosen. "
                    + "Fill the gaps, or give more rows.");
        }
        Folds folds = new Folds(track, asked.lags().isAuto() ? 1 : base.layout.depth(), series.horizon(), kernels);
        Search search = new Search(trainer, asked, frames, folds, allowance);
        Candidate best = search.run();
        return new Design(model(best), model(search.baseline()), best.frame().lostRows());
    }

    private Model model(Candidate candidate) {
        Frame frame = candidate.frame();
        Experience experience = Experience.of(frame.inUserUnits(frame.allRows(), 0), kernels);
        Recipe recipe = frame.series.isPlain() ? frame.recipe : withRestingBounds(frame);
        Network network = frame.toUser(candidate.network());
        boolean exact = network.units() == 0 && LinearSearch.isExact(candidate);
        return new Model(
                recipe, exact ? throughLastRow(frame, network) : network, experience, trainer.provenance(), kernels);
    }

    /** An exact rule is taken about its last row, not the mean, so that a decaying series keeps all its digits. */
    private static Network throughLastRow(Frame frame, Network network) {
        NetworkDraft draft = network.toDraft();
        for (int lead = 0; lead < frame.series.leads(); lead++) {
            int[] rows = frame.rows(lead);
            Samples last = frame.inUserUnits(new int[] {rows[rows.length - 1]}, lead);
            for (int j = 0; j < frame.features && lead == 0; j++) {
                draft.setOrigin(j, last.input(0)[j]);
            }
            for (int target = 0; target < frame.targets; target++) {
                int output = lead * frame.targets + target;
                draft.setBias(output, 0);
                draft.setBias(output, last.target(target)[0] - draft.linearPart(output, last.input(0)));
            }
        }
        return draft.toNetwork();
    }

    /** A model that learns changes cannot see that a target rests at zero, so its recipe must say so. */
    private Recipe withRestingBounds(Frame frame) {
        Track track = frame.signals.track;
        List<Variable> targets = new ArrayList<>(frame.recipe.targets());
        for (int i = 0; i < targets.size(); i++) {
            double[] values = Arrays.stream(track.column(track.inputs() + i))
                    .filter(value -> !Double.isNaN(value))
                    .toArray();
            Experience own = Experience.of(Samples.of(new double[values.length][1], values), kernels);
            if (own.restsAtZero(0) && targets.get(i).bounds().equals(Bounds.NONE)) {
                targets.set(i, targets.get(i).withBounds(new Bounds(0, Double.POSITIVE_INFINITY)));
            }
        }
        return new Recipe(frame.recipe.inputs(), targets, frame.recipe.time(), frame.series);
    }
}
