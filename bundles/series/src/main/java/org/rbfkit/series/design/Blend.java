package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.rbfkit.api.experience.Experience;
import org.rbfkit.api.series.Cycle;
import org.rbfkit.api.series.Lags;
import org.rbfkit.api.series.Layout;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Scaling;

/**
 * A weighted mean of recursive candidates as one candidate, on all of their lags. They share a transform. A linear one
 * may be differenced further than the others, as that is itself a linear function of more lags.
 */
final class Blend {
    /** So many times its spread, a width makes a unit blind to a feature. */
    private static final double BLIND = 1e9;

    /** The share of rows that a blend may lose to gaps beyond those that its main member loses. */
    private static final double MOST_FURTHER_LOSS = 0.1;

    private final Frame frame;
    private final NetworkDraft sum;

    private Blend(Frame frame) {
        this.frame = frame;
        sum = new NetworkDraft(frame.features, frame.targets);
    }

    /**
     * The blend; or the member with most weight, if the blend runs worse than its members did, as a mean of stable
     * models can. The weights add up to 1. The errors are the mean of the members', on the folds that all were tried on.
     */
    static Candidate ifSound(List<Candidate> members, double[] weights, Folds folds) {
        Candidate heaviest = members.get(Experience.largest(weights));
        if (members.size() == 1) {
            return heaviest;
        }
        Blend blend = new Blend(union(members.stream().map(Candidate::frame).toList()));
        double worst = 0;
        for (int i = 0; i < weights.length; i++) {
            Candidate member = members.get(i);
            blend.add(member.frame(), member.network(), weights[i]);
            worst = Math.max(worst, folds.loss(member.frame(), member.network()));
        }
        Network network = blend.frame.scaling(1).toScaled(blend.sum);
        boolean sound = folds.loss(blend.frame, network) <= worst
                && blend.frame.rows().length > 1
                && blend.frame.lostShare() <= heaviest.frame().lostShare() + MOST_FURTHER_LOSS;
        return sound ? new Candidate(blend.frame, network, errors(members, weights)) : heaviest;
    }

    /** The share, in quarters, that the first of two candidates should have. */
    static double bestShare(Candidate first, Candidate second) {
        return DoubleStream.of(1, 0.75, 0.5, 0.25)
                .boxed()
                .min(Comparator.comparingDouble(share ->
                        Candidate.meanSquare(errors(List.of(first, second), new double[] {share, 1 - share}))))
                .orElseThrow();
    }

    /** Whether a candidate with units can be blended with another. */
    static boolean admits(Frame withUnits, Frame other) {
        return other.signals.transform == withUnits.signals.transform
                && other.signals.differences.containsAll(withUnits.signals.differences);
    }

    static List<double[]> errors(List<Candidate> members, double[] weights) {
        int folds = members.stream()
                .mapToInt(member -> member.errors().size())
                .min()
                .orElse(0);
        List<double[]> errors = new ArrayList<>();
        for (int fromEnd = folds; fromEnd > 0; fromEnd--) {
            double[] mean = new double[members.get(0).errorsFromEnd(fromEnd).length];
            for (int i = 0; i < weights.length; i++) {
                double[] own = members.get(i).errorsFromEnd(fromEnd);
                for (int k = 0; k < mean.length; k++) {
                    mean[k] += weights[i] * own[k];
                }
            }
            errors.add(mean);
        }
        return errors;
    }

    private static Frame union(List<Frame> frames) {
        Frame first = frames.get(0);
        List<Integer> common = new ArrayList<>(first.signals.differences);
        frames.forEach(frame -> common.retainAll(frame.signals.differences));
        Map<String, TreeSet<Integer>> lags = new LinkedHashMap<>();
        TreeSet<Cycle> calendar = new TreeSet<>();
        for (Frame frame : frames) {
            NavigableMap<Integer, Double> further = further(frame, common);
            for (String target : frame.recipe.targetNames()) {
                lags.computeIfAbsent(target, name -> new TreeSet<>())
                        .addAll(further.tailMap(1).keySet());
            }
            for (Lags some : frame.series.lags()) {
                boolean target = frame.recipe.targetNames().contains(some.column());
                for (int power : target ? further.keySet() : List.of(0)) {
                    some.steps()
                            .forEach(lag -> lags.computeIfAbsent(some.column(), name -> new TreeSet<>())
                                    .add(lag + power));
                }
            }
            calendar.addAll(frame.series.calendar());
        }
        List<Lags> all = lags.entrySet().stream()
                .filter(entry -> !entry.getValue().isEmpty())
                .map(entry -> new Lags(entry.getKey(), List.copyOf(entry.getValue())))
                .toList();
        return new Frame(first.signals.onScale(first.signals.transform, common), first.recipe)
                .withLags(all, List.copyOf(calendar));
    }

    /** The differencing that a frame has beyond the common one. */
    private static NavigableMap<Integer, Double> further(Frame frame, List<Integer> common) {
        List<Integer> spans = new ArrayList<>(frame.signals.differences);
        spans.removeAll(common);
        return Layout.polynomial(spans);
    }

    private void add(Frame own, Network standardised, double weight) {
        Network network = own.toUser(standardised);
        NavigableMap<Integer, Double> further = further(own, frame.signals.differences);
        for (int target = 0; target < frame.targets; target++) {
            int output = target;
            sum.setBias(output, sum.bias(output) + weight * network.linearPart(output, new double[own.features]));
            further.tailMap(1)
                    .forEach((power, factor) ->
                            addSlope(output, lag(frame.layout.inputs() + output, power), -weight * factor));
            for (int j = 0; j < own.features; j++) {
                int feature = j;
                (own.targetOf(j) >= 0 ? further : Map.of(0, 1.0))
                        .forEach((power, factor) -> addSlope(
                                output, place(own, feature, power), weight * factor * network.slope(output, feature)));
            }
        }
        int[] places =
                IntStream.range(0, own.features).map(j -> place(own, j, 0)).toArray();
        Scaling scaling = frame.scaling(1);
        for (int unit = 0; unit < network.units(); unit++) {
            double[] centre = new double[frame.features];
            double[] width = new double[frame.features];
            Arrays.setAll(centre, scaling::inputOffset);
            Arrays.setAll(width, j -> BLIND * scaling.inputScale(j));
            for (int j = 0; j < places.length; j++) {
                centre[places[j]] = network.centre(unit, j);
                width[places[j]] = network.width(unit, j);
            }
            int k = unit;
            sum.addUnit(
                    centre,
                    width,
                    IntStream.range(0, frame.targets)
                            .mapToDouble(o -> weight * network.weight(k, o))
                            .toArray());
        }
    }

    private void addSlope(int output, int feature, double slope) {
        sum.setSlope(output, feature, sum.slope(output, feature) + slope);
    }

    /** The blend's feature that is a member's, so many steps further back. */
    private int place(Frame own, int feature, int further) {
        if (feature < own.layout.lags()) {
            return lag(own.layout.place(feature), own.back(feature, 0) + further);
        }
        return frame.recipe.featureNames().lastIndexOf(own.recipe.featureNames().get(feature));
    }

    private int lag(int place, int back) {
        return IntStream.range(0, frame.layout.lags())
                .filter(j -> frame.layout.place(j) == place && frame.back(j, 0) == back)
                .findFirst()
                .orElseThrow();
    }
}
