package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.api.Trainer;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.model.role.Refiner;
import org.rbfkit.model.strategy.Context;

/** Chooses among the frames, and trains the network. Linear models come first; units must earn their place against them. */
final class Search {
    /** Units must bring the loss below this share of the linear model's. */
    private static final double WORTHWHILE = 0.85;

    private static final double LUCK = 2;
    /** Below this share, the series is far enough from linear for training to gain on the cheap network. */
    private static final double DECISIVE = 0.5;

    private static final int MANY_STEPS = 300;
    private static final int SCALES_KEPT = 3;
    private static final int PLANT_FRAMES = 3;
    /** On more steps than this, training is dear and the cheap networks rank well, so one frame fewer is tried. */
    private static final int LONG_PLANT = 2_000;

    private static final int LONGEST_DIRECT_TRIED = 200;
    private static final int MOST_REFINED = 700;

    private final Trainer trainer;
    private final Context context;
    private final SeriesOptions asked;
    private final Frames frames;
    private final Folds folds;
    private final LinearSearch linear;
    private final Allowance allowance;

    Search(Trainer trainer, SeriesOptions asked, Frames frames, Folds folds, Allowance allowance) {
        this.trainer = trainer;
        this.context = trainer.context();
        this.asked = asked;
        this.frames = frames;
        this.folds = folds;
        this.allowance = allowance;
        linear = new LinearSearch(folds, context);
    }

    /** The best least-squares model, to compare with. Only after {@link #run}. */
    Candidate baseline() {
        return linear.ranked().get(0);
    }

    Candidate run() {
        context.progress().report("choosing lags", 0);
        searchLinear();
        Candidate mean = linear.mean();
        context.progress().report("choosing lags", 0.6);
        if (!trainer.provenance().strategy().equals("auto")) {
            return directIfBetter(byStrategy(probes(compact(baseline().frame())).get(0)), false);
        }
        if (LinearSearch.isExact(mean) || allowance.units() == 0) {
            return directIfBetter(mean, true);
        }
        return isPlant() ? plant(mean, probes(compact(baseline().frame()))) : directIfBetter(forecaster(mean), true);
    }

    private List<Candidate> probes(List<Frame> some) {
        return UnitSearch.rank(some, Math.max(1, allowance.units()), folds, context);
    }

    private boolean isPlant() {
        return frames.scales.get(0).series.horizon() == 0;
    }

    /** On a long track, a few sets of lags decide which scales get the others. */
    private void searchLinear() {
        List<Frame> scales = frames.scales;
        boolean thrifty = scales.get(0).signals.track.steps() > MANY_STEPS;
        List<List<Frame>> byScale = scales.stream().map(frames::linear).toList();
        double[] costs = byScale.stream()
                .mapToDouble(some -> linear.tryFrames(every(5, some, true)))
                .toArray();
        IntStream.range(0, costs.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> costs[i]))
                .limit(thrifty ? SCALES_KEPT : costs.length)
                .forEach(i -> {
                    linear.tryFrames(every(5, byScale.get(i), false));
                    if (asked.lags().isAuto() && !isPlant()) {
                        linear.tryFadingMemory(scales.get(i));
                    }
                });
        if (linear.ranked().isEmpty()) {
            linear.tryFrames(scales.subList(0, 1));
        }
    }

    /** Every nth frame, or all the others. */
    private static List<Frame> every(int nth, List<Frame> all, boolean those) {
        return IntStream.range(0, all.size())
                .filter(i -> (i % nth == 0) == those)
                .mapToObj(all::get)
                .toList();
    }

    /** The frames for units on a scale. */
    private List<Frame> compact(Frame scale) {
        List<Frame> compact = frames.compact(scale);
        return compact.isEmpty() ? List.of(baseline().frame()) : compact;
    }

    /**
     * Units do best on plain values, whose level tells them the state. Only if they do not win outright there are they
     * tried on the linear model's differences too.
     */
    private Candidate forecaster(Candidate mean) {
        Frame plain = frames.scales.get(0);
        Candidate probe = bestProbe(compact(plain), mean);
        if (probe.loss() < DECISIVE * mean.loss()) {
            return trained(probe);
        }
        Frame best = baseline().frame();
        if (!best.signals.differences.equals(plain.signals.differences)) {
            Candidate other = bestProbe(compact(best), mean);
            probe = other.loss() < probe.loss() ? other : probe;
        }
        return probe.loss() < DECISIVE * mean.loss() ? trained(probe) : blendedIfBetter(probe, mean);
    }

    /** Most series have no use for units, which a third of the frames is enough to show. */
    private Candidate bestProbe(List<Frame> compact, Candidate mean) {
        List<Candidate> tried = new ArrayList<>(probes(every(3, compact, true)));
        if (tried.get(0).loss() < mean.loss()) {
            tried.addAll(probes(every(3, compact, false)));
        }
        return Collections.min(tried, Comparator.comparingDouble(Candidate::loss));
    }

    /** On the cheap network's frame, the better of the strategy's network and one of selected units. */
    private Candidate trained(Candidate probe) {
        Frame frame = probe.frame();
        Candidate selected = UnitSearch.selected(frame, allowance.units(), folds, context);
        Candidate best = selected.loss() < probe.loss() ? selected : probe;
        Network network = trainer.fit(frame.samples(frame.rows(), 0));
        boolean better = folds.loss(frame, network) < folds.loss(frame, best.network());
        return better ? new Candidate(frame, network, best.errors()) : best;
    }

    private Candidate blendedIfBetter(Candidate probe, Candidate mean) {
        List<Candidate> both = List.of(probe, linear.mean(other -> Blend.admits(probe.frame(), other)));
        double share = Blend.bestShare(probe, both.get(1));
        double[] weights = {share, 1 - share};
        double loss = Candidate.meanSquare(Blend.errors(both, weights));
        // The best of many trials looks better than it is, the more so the fewer runs there are to judge by.
        if (loss * (1 + LUCK / Math.sqrt(folds.independentRuns())) > mean.loss()) {
            return mean;
        }
        return share == 1 ? probe : Blend.ifSound(both, weights, folds);
    }

    private Candidate plant(Candidate mean, List<Candidate> probes) {
        int count = PLANT_FRAMES - (mean.frame().rows().length > LONG_PLANT ? 1 : 0);
        List<Frame> promising =
                probes.stream().limit(count).map(Candidate::frame).toList();
        List<Candidate> ranked = new ArrayList<>(
                new PlantSearch(folds, allowance, context).search(baseline().frame(), promising));
        ranked.removeIf(plan -> plan.loss() > (plan.network().units() > 0 ? WORTHWHILE : 1) * mean.lossBeside(plan));
        if (ranked.isEmpty()) {
            return mean;
        }
        Candidate best = ranked.get(0);
        Candidate second = ranked.size() > 1 ? ranked.get(1) : mean;
        double share = Blend.bestShare(best, second);
        boolean room = best.network().units() + second.network().units() <= allowance.units();
        return share == 1 || !room
                ? best
                : Blend.ifSound(List.of(best, second), new double[] {share, 1 - share}, folds);
    }

    /** Another strategy learns what the linear model leaves, so that a trend is kept. */
    private Candidate byStrategy(Candidate probe) {
        Frame frame = probe.frame();
        Samples samples = frame.samples(frame.rows(), 0);
        Network plain = trainer.fitLinear(samples);
        double[][] x =
                IntStream.range(0, samples.rows()).mapToObj(samples::input).toArray(double[][]::new);
        double[][] left = new double[frame.targets][x.length];
        for (int target = 0; target < left.length; target++) {
            int output = target;
            Arrays.setAll(left[output], row -> samples.target(output)[row] - plain.linearPart(output, x[row]));
        }
        NetworkDraft sum = plain.toDraft();
        sum.add(1, trainer.fit(Samples.of(x, left).withTimeOrder(true)));
        Network network = sum.toNetwork();
        boolean refinable = context.roles().stream().anyMatch(Refiner.class::isInstance)
                && Parameters.count(frame.features, frame.targets, network.units()) <= MOST_REFINED;
        if (isPlant() && frame.layout.feedsBack() && refinable) {
            network = new RunTraining(frame, folds, folds.count() - 1, context).refine(network);
        }
        return new Candidate(frame, network, probe.errors());
    }

    /** Unasked, direct outputs are tried where recursion would have to guess inputs. Units are shared by all steps. */
    private Candidate directIfBetter(Candidate recursive, boolean auto) {
        Frame frame = recursive.frame();
        boolean guesses =
                IntStream.range(0, frame.features).anyMatch(j -> frame.targetOf(j) < 0 && !frame.isKnownAhead(j));
        int horizon = frame.series.horizon();
        boolean wanted = asked.method() == SeriesOptions.Method.DIRECT;
        boolean worthTrying = asked.method() == SeriesOptions.Method.AUTO
                && guesses
                && horizon > 1
                && horizon * frame.targets <= LONGEST_DIRECT_TRIED
                && !LinearSearch.isExact(recursive);
        if (!wanted && !worthTrying) {
            return recursive;
        }
        List<Candidate> direct = new ArrayList<>();
        if (recursive.network().units() > 0) {
            direct.addAll(Trials.of(
                    frame.withDirect(true), recursive.network(), UnitSearch.RIDGES, folds, context.kernels()));
        }
        if (auto || direct.isEmpty()) {
            LinearSearch plain = new LinearSearch(folds, context);
            plain.tryFrames(linear.ranked().stream()
                    .map(Candidate::frame)
                    .distinct()
                    .limit(SCALES_KEPT)
                    .map(some -> some.withDirect(true))
                    .toList());
            direct.add(plain.ranked().get(0));
        }
        Candidate best =
                direct.stream().min(Comparator.comparingDouble(Candidate::loss)).orElseThrow();
        return wanted || best.loss() < recursive.loss() ? best : recursive;
    }
}
