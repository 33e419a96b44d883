package org.rbfkit.api.series;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.rbfkit.api.data.Names;
import org.rbfkit.model.RbfException;

/**
 * Where each feature of a {@link SeriesRecipe} comes from. A sample is a row of places: one for each number or
 * indicator among the inputs, then one for each target, on the recipe's scale. Immutable.
 *
 * <p>A lead counts the steps between the last known one and the predicted one; it is 0 except in direct forecasts.
 */
public final class Layout {
    /** Samples, seen from the step to be predicted. */
    @FunctionalInterface
    public interface Past {
        /** A place's value so many steps earlier; NaN if it is not known. */
        double at(int place, int back);
    }

    private final SeriesRecipe series;
    private final List<String> columns;
    private final int inputs;
    private final int[] places;
    /** By lead and feature, how far back it is read. */
    private final int[][] backs;
    /** The differenced target is the sum of each factor times the target so many steps back. The first is 1 at 0. */
    private final int[] spans;

    private final double[] factors;
    private final int features;
    private final int depth;

    /** A layout for samples whose places belong to these columns; a category's name stands once for each slot. */
    public Layout(SeriesRecipe series, List<String> inputPlaces, List<String> targets) {
        this.series = series;
        columns = new ArrayList<>(inputPlaces);
        columns.addAll(targets);
        inputs = inputPlaces.size();
        NavigableMap<Integer, Double> polynomial = polynomial(series.differences());
        spans = polynomial.keySet().stream().mapToInt(Integer::intValue).toArray();
        factors = polynomial.values().stream().mapToDouble(Double::doubleValue).toArray();

        List<Integer> read = new ArrayList<>();
        int longest = polynomial.lastKey();
        for (Lags lags : series.lags()) {
            int first = columns.indexOf(lags.column());
            if (first < 0 || (first >= inputs && lags.steps().get(0) == 0)) {
                throw new RbfException(
                        "The lags of " + Names.quote(lags.column()) + " do not fit the model's columns.");
            }
            for (int place = first; place <= columns.lastIndexOf(lags.column()); place++) {
                for (int lag : lags.steps()) {
                    read.add(place);
                    longest = Math.max(longest, lag + (place < inputs ? 0 : polynomial.lastKey()));
                }
            }
        }
        depth = longest;
        places = read.stream().mapToInt(Integer::intValue).toArray();
        features = places.length
                + series.calendar().stream()
                        .mapToInt(cycle -> cycle.featureNames().size())
                        .sum();
        backs = new int[series.leads()][];
        for (int lead = 0; lead < backs.length; lead++) {
            backs[lead] = backs(lead);
        }
    }

    /** The product of {@code 1 − B^span} over the spans, by powers of the backshift {@code B}. */
    public static NavigableMap<Integer, Double> polynomial(List<Integer> differences) {
        TreeMap<Integer, Double> product = new TreeMap<>();
        product.put(0, 1.0);
        for (int span : differences) {
            new TreeMap<>(product).forEach((power, factor) -> product.merge(power + span, -factor, Double::sum));
        }
        return product;
    }

    private int[] backs(int lead) {
        List<Integer> all = new ArrayList<>();
        for (Lags lags : series.lags()) {
            // A lag that is not yet known at this lead moves back by the lead, and on to a step that is not yet read.
            int unknown = lead == 0 || series.future().contains(lags.column()) ? -1 : lead;
            TreeSet<Integer> moved = new TreeSet<>(lags.steps());
            moved.removeIf(lag -> lag <= unknown);
            int back = 0;
            for (int i = 0; i < lags.steps().size() && lags.steps().get(i) <= unknown; i++) {
                back = Math.max(back, lags.steps().get(i) + lead);
                while (!moved.add(back)) {
                    back++;
                }
            }
            columns.stream().filter(lags.column()::equals).forEach(place -> all.addAll(moved));
        }
        return all.stream().mapToInt(Integer::intValue).toArray();
    }

    public SeriesRecipe series() {
        return series;
    }

    /** How many places the inputs take. The targets follow them. */
    public int inputs() {
        return inputs;
    }

    /** The inputs of a step of which nothing is known. */
    public double[] unknownInputs() {
        double[] unknown = new double[inputs];
        Arrays.fill(unknown, Double.NaN);
        return unknown;
    }

    public int targets() {
        return columns.size() - inputs;
    }

    /** The column that a place belongs to. */
    public String column(int place) {
        return columns.get(place);
    }

    public int features() {
        return features;
    }

    /** How many of the features are lags. Those of the calendar follow them. */
    public int lags() {
        return places.length;
    }

    /** The place that a lag feature reads. */
    public int place(int feature) {
        return places[feature];
    }

    /** How far back a lag feature reads. */
    public int back(int feature, int lead) {
        return backs[lead][feature];
    }

    /** How many steps of history a prediction needs. */
    public int depth() {
        return depth;
    }

    /** Whether predictions depend on earlier targets. */
    public boolean feedsBack() {
        return spans.length > 1 || Arrays.stream(places).anyMatch(place -> place >= inputs);
    }

    /** The features of the step at this time, in a new array, with NaN for each that reads an unknown value. */
    public double[] features(Past past, double time, int lead) {
        double[] x = new double[features];
        for (int j = 0; j < places.length; j++) {
            int back = backs[lead][j];
            x[j] = past.at(places[j], back) - (places[j] < inputs ? 0 : base(past, places[j] - inputs, back));
        }
        int at = places.length;
        for (Cycle cycle : series.calendar()) {
            cycle.write(series.step(), time, x, at);
            at += cycle.featureNames().size();
        }
        return x;
    }

    /** What the network is to answer for the step: each target less its {@link #base}. */
    public double[] outputs(Past past) {
        double[] outputs = new double[targets()];
        for (int target = 0; target < outputs.length; target++) {
            outputs[target] = past.at(inputs + target, 0) - base(past, target, 0);
        }
        return outputs;
    }

    /** What differencing takes off a target so many steps back: a sum of still earlier values, or 0. */
    public double base(Past past, int target, int back) {
        double base = 0;
        for (int i = 1; i < spans.length; i++) {
            base -= factors[i] * past.at(inputs + target, back + spans[i]);
        }
        return base;
    }
}
