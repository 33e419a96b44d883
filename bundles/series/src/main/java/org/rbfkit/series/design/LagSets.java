package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.rbfkit.api.series.Cycle;
import org.rbfkit.api.series.Lags;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.model.kernels.Kernels;

/** The sets of lags that are worth trying on a track. */
final class LagSets {
    private static final int[] ORDERS = {1, 2, 3, 4, 6, 9, 13, 19, 28, 42, 64};
    private static final int LONGEST_PLANT_ORDER = 19;
    private static final int LONGEST_SOLID_SEASON = 100;
    private static final int MOST_LAGS = 220;
    /** With no more inputs than this, a set for units takes them all, whatever the linear selection found. */
    private static final int FEW_INPUTS = 3;

    private final Frame base;
    private final SeriesRecipe series;
    private final List<Integer> seasons;
    private final Map<String, SortedSet<Integer>> relevant;
    private final int steps;

    LagSets(Frame base, List<Integer> seasons, Kernels kernels) {
        this.base = base;
        this.seasons = seasons;
        series = base.series;
        steps = base.signals.track.steps();
        relevant = InputLags.of(base, kernels);
    }

    /** For linear models, which can afford many lags. */
    Set<List<Lags>> linear() {
        Set<List<Lags>> sets = new LinkedHashSet<>();
        boolean plant = series.horizon() == 0;
        for (int order : ORDERS) {
            if (order <= (plant ? LONGEST_PLANT_ORDER : Integer.MAX_VALUE) && order <= Math.max(1, steps / 5)) {
                add(sets, range(1, order), plant ? order : Math.min(order, 3), false);
                add(sets, range(1, order), 0, false);
                add(sets, range(1, Math.min(order, 2)), Math.min(order, LONGEST_PLANT_ORDER), false);
                add(sets, List.of(), order, false);
            }
        }
        add(sets, List.of(), 0, false);
        for (int season : plant ? List.<Integer>of() : seasons) {
            for (int repeats = 1; repeats <= 4; repeats++) {
                for (int order : new int[] {1, 2, 4}) {
                    add(sets, seasonal(order, season, repeats), order, false);
                }
                if (season <= LONGEST_SOLID_SEASON && repeats <= 3) {
                    add(sets, range(1, repeats * season + 1), 2, false);
                }
            }
        }
        if (seasons.size() == 2 && !plant) {
            int season = seasons.get(0);
            for (int repeats = 1; repeats <= 3; repeats++) {
                for (int order : new int[] {3, season + 2}) {
                    Set<Integer> both = seasonal(3, season, Math.min(7, seasons.get(1) / season));
                    both.addAll(seasonal(3, seasons.get(1), repeats));
                    both.addAll(range(1, Math.min(order, LONGEST_SOLID_SEASON)));
                    add(sets, both, 2, false);
                }
            }
        }
        return sets;
    }

    /** For networks with units, which want few. */
    Set<List<Lags>> compact() {
        Set<List<Lags>> sets = new LinkedHashSet<>();
        if (series.horizon() == 0) {
            for (int[] orders :
                    new int[][] {{1, 1}, {1, 2}, {2, 2}, {2, 3}, {3, 4}, {4, 6}, {2, 8}, {7, 9}, {0, 1}, {0, 4}, {0, 10}
                    }) {
                add(sets, range(1, orders[0]), orders[1], true);
            }
            add(sets, range(1, 1), 0, true);
            add(sets, List.of(), 0, true);
            return sets;
        }
        for (int order : new int[] {1, 2, 3, 5, 8, 12, 18, 26}) {
            add(sets, range(1, order), Math.min(order, 3), true);
        }
        for (int stride : new int[] {3, 6}) {
            for (int count : new int[] {4, 7}) {
                Set<Integer> spaced = new TreeSet<>(List.of(1, 2));
                IntStream.rangeClosed(1, count).forEach(i -> spaced.add(i * stride));
                add(sets, spaced, 2, true);
            }
        }
        Set<Integer> all = new TreeSet<>();
        for (int season : seasons) {
            all.addAll(seasonal(2, season, 1));
            add(sets, all, 2, true);
        }
        return sets;
    }

    /** The calendar inputs that the step is short enough for, and that the track repeats often enough to learn. */
    List<Cycle> calendar() {
        double days = series.step().days();
        List<Cycle> cycles = new ArrayList<>();
        if (days <= 0.25 && steps * days >= 3) {
            cycles.add(Cycle.TIME_OF_DAY);
        }
        if (days < 2 && steps * days >= 20) {
            cycles.add(Cycle.DAY_OF_WEEK);
        }
        if (days < 32 && steps * days >= 3 * 365) {
            cycles.add(Cycle.TIME_OF_YEAR);
        }
        return cycles;
    }

    /** The first lags, and as many again after each repeat of the season. */
    private static Set<Integer> seasonal(int order, int season, int repeats) {
        Set<Integer> lags = new TreeSet<>(range(1, order));
        for (int repeat = 1; repeat <= repeats; repeat++) {
            lags.addAll(range(repeat * season - (order > 2 ? 1 : 0), repeat * season + order));
        }
        return lags;
    }

    private static List<Integer> range(int first, int last) {
        return IntStream.rangeClosed(first, last).boxed().toList();
    }

    /**
     * Adds a set, unless it is too deep or too large for the track.
     *
     * @param inputOrder how many lags each input gives from its dead time on; 0 for just those that were selected
     */
    private void add(Set<List<Lags>> sets, Collection<Integer> own, int inputOrder, boolean forUnits) {
        List<Lags> set = new ArrayList<>();
        for (String target : own.isEmpty() ? List.<String>of() : base.recipe.targetNames()) {
            set.add(new Lags(target, List.copyOf(own)));
        }
        List<String> inputs = base.recipe.inputNames();
        for (String input : inputs) {
            boolean wanted = series.future().contains(input)
                    || (series.horizon() == 0 && (relevant.isEmpty() || (forUnits && inputs.size() <= FEW_INPUTS)));
            if (wanted || relevant.containsKey(input)) {
                set.add(new Lags(input, inputLags(input, inputOrder)));
            }
        }
        int count = set.stream().mapToInt(lags -> lags.steps().size()).sum();
        int depth = set.stream()
                .mapToInt(lags -> lags.steps().get(lags.steps().size() - 1))
                .max()
                .orElse(0);
        if (count > 0 && (sets.isEmpty() || (count <= MOST_LAGS && depth <= Designer.deepest(steps)))) {
            sets.add(set);
        }
    }

    private List<Integer> inputLags(String input, int order) {
        int first = InputLags.firstLag(base, input);
        SortedSet<Integer> selected = relevant.getOrDefault(input, new TreeSet<>(List.of(first)));
        if (order == 0) {
            return List.copyOf(selected);
        }
        int deadTime = selected.first();
        // A long response may start before the lag at which it is first seen.
        int from = order > 2 ? Math.max(first, deadTime - 1) : deadTime;
        return range(from, Math.max(deadTime, from + order - 1));
    }
}
