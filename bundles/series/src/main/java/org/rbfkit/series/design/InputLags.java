package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.rbfkit.api.series.Layout;
import org.rbfkit.model.kernels.Kernels;

/**
 * Finds which inputs matter, and after what dead time, by forward selection among the lags of all columns. Squares and
 * products compete too, so that an input which acts alike in both directions, or only with another, is not missed.
 */
final class InputLags {
    private static final int MOST_ROWS = 2_000;
    private static final int MOST_TERMS = 4_000;
    private static final int LONGEST_DEAD_TIME = 100;
    private static final int OWN_LAGS = 6;
    private static final int MOST_MULTIPLIED = 5;
    private static final int MOST_CHOSEN = 40;

    private final Frame frame;
    private final Kernels kernels;
    private final int[] rows;
    private final List<Term> terms = new ArrayList<>();

    /** A column of the selection, which is made orthogonal to those chosen. */
    private static final class Term {
        final int place;
        final int lag;
        final double[] values;
        double leastSquares;

        Term(int place, int lag, double[] values) {
            this.place = place;
            this.lag = lag;
            this.values = values;
        }
    }

    private InputLags(Frame frame, int longest, Kernels kernels) {
        this.frame = frame;
        this.kernels = kernels;
        Track track = frame.signals.track;
        int[] late =
                Arrays.stream(track.measured()).filter(step -> step > longest).toArray();
        int[] complete = Arrays.stream(late)
                .filter(step -> IntStream.rangeClosed(1, Math.min(OWN_LAGS, step))
                        .allMatch(lag -> track.isMeasured(step - lag)))
                .toArray();
        boolean dense = 4 * complete.length > late.length;
        rows = Folds.spread(dense ? complete : late, MOST_ROWS);
        Layout layout = frame.layout;
        for (int place = 0; place < layout.inputs() + layout.targets(); place++) {
            boolean input = place < layout.inputs();
            int last = input ? longest : dense ? Math.min(OWN_LAGS, longest) : 0;
            for (int lag = input ? firstLag(frame, layout.column(place)) : 1; lag <= last; lag++) {
                double[] values = lagged(place, lag);
                if (input) {
                    add(
                            place,
                            lag,
                            Arrays.stream(values).map(value -> value * value).toArray());
                }
                add(place, lag, values);
            }
        }
    }

    /** For each input that matters, the lags at which it does. */
    static Map<String, SortedSet<Integer>> of(Frame frame, Kernels kernels) {
        Map<String, SortedSet<Integer>> chosen = new LinkedHashMap<>();
        int inputs = frame.layout.inputs();
        int longest = Math.min(
                frame.signals.track.steps() / 8, Math.min(LONGEST_DEAD_TIME, MOST_TERMS / 2 / Math.max(1, inputs)));
        for (int target = 0; target < frame.targets && inputs > 0; target++) {
            for (Term term : new InputLags(frame, Math.max(1, longest), kernels).select(inputs + target)) {
                if (term.place < inputs) {
                    chosen.computeIfAbsent(frame.layout.column(term.place), name -> new TreeSet<>())
                            .add(term.lag);
                }
            }
        }
        return chosen;
    }

    /** The shortest lag at which an input is known when it is needed. */
    static int firstLag(Frame frame, String input) {
        return frame.series.horizon() == 0 || frame.series.future().contains(input) ? 0 : 1;
    }

    private double[] lagged(int place, int lag) {
        double[] column = frame.signals.patched[place];
        return Arrays.stream(rows).mapToDouble(row -> column[row - lag]).toArray();
    }

    private void add(int place, int lag, double[] values) {
        Term term = new Term(place, lag, centred(values));
        term.leastSquares = 1e-9 * Math.max(dot(values, values), 1e-3);
        terms.add(term);
    }

    private static double[] centred(double[] values) {
        double mean = Arrays.stream(values).average().orElse(0);
        Arrays.setAll(values, i -> values[i] - mean);
        return values;
    }

    private List<Term> select(int targetPlace) {
        double[] residual = centred(lagged(targetPlace, 0));
        double exact = 1e-12 * dot(residual, residual);
        // A term must explain more than the best of so many would by chance, and more than a trifle.
        double leastShare = Math.max(0.01, (2 * StrictMath.log(terms.size()) + 4) / Math.max(1, rows.length));
        List<Term> chosen = new ArrayList<>();
        while (chosen.size() < MOST_CHOSEN && dot(residual, residual) > exact) {
            Term best = null;
            double most = leastShare * dot(residual, residual);
            for (Term term : terms) {
                double squares = dot(term.values, term.values);
                double product = dot(term.values, residual);
                // Of lags that explain about the same, the shortest wins.
                double gain = product * product / squares * (1 - 0.001 * term.lag);
                if (squares > term.leastSquares && gain > most) {
                    most = gain;
                    best = term;
                }
            }
            if (best == null) {
                break;
            }
            chosen.add(best);
            terms.remove(best);
            removeFrom(residual, best.values);
            for (Term term : terms) {
                removeFrom(term.values, best.values);
            }
            if (chosen.size() <= MOST_MULTIPLIED) {
                addProducts(chosen);
            }
        }
        return chosen;
    }

    /** Lets the short lags of every input compete as factors of the term that was chosen last. */
    private void addProducts(List<Term> chosen) {
        Term last = chosen.get(chosen.size() - 1);
        double[] factor = lagged(last.place, last.lag);
        for (int place = 0; place < frame.layout.inputs(); place++) {
            int first = firstLag(frame, frame.layout.column(place));
            for (int lag = first; lag <= Math.min(OWN_LAGS, rows[0]); lag++) {
                double[] values = lagged(place, lag);
                Arrays.setAll(values, i -> values[i] * factor[i]);
                add(place, lag, values);
                chosen.forEach(term -> removeFrom(values, term.values));
            }
        }
    }

    private void removeFrom(double[] values, double[] direction) {
        kernels.addScaled(-dot(values, direction) / dot(direction, direction), direction, values, values.length);
    }

    private double dot(double[] a, double[] b) {
        return kernels.dot(a, 0, b, 0, a.length);
    }
}
