package org.rbfkit.series.design;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.series.Cycle;
import org.rbfkit.api.series.Layout;
import org.rbfkit.api.series.TimeStep;
import org.rbfkit.api.series.Transform;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.Statistics;

/**
 * A track on one scale: the targets transformed and differenced, and every place standardised. All lags of a place
 * share its scaling, so an output can be fed back as it is.
 */
final class Signals {
    private static final int MOST_SAMPLED = 20_000;

    final Track track;
    final Transform transform;
    final List<Integer> differences;
    /** By place and step, neither differenced nor standardised; NaN where a value is missing. */
    final double[][] transformed;
    /** The same, differenced and standardised. */
    final double[][] measured;
    /** The same, as if each missing value had repeated the one before it, so that a run can start anywhere. */
    final double[][] patched;
    /** By target and step, the patched value before differencing, in units of the place's scale. */
    final double[][] levels;

    final double[] offsets;
    final double[] scales;
    /** A level is its differenced value plus each of these factors times the level so many steps earlier. */
    final int[] spans;

    final double[] factors;

    /** The measured steps that a search learns from. */
    final int[] sampled;

    private final Map<Cycle, double[][]> calendar;

    Signals(Track track, Transform transform, List<Integer> differences) {
        this(track, transform, differences, null);
    }

    /** All but the targets is shared with {@code other}. */
    private Signals(Track track, Transform transform, List<Integer> differences, @Nullable Signals other) {
        this.track = track;
        this.transform = transform;
        this.differences = differences;
        NavigableMap<Integer, Double> earlier = Layout.polynomial(differences).tailMap(0, false);
        spans = earlier.keySet().stream().mapToInt(Integer::intValue).toArray();
        factors = earlier.values().stream().mapToDouble(factor -> -factor).toArray();
        int places = track.inputs() + track.targets();
        transformed = other == null ? new double[places][] : other.transformed.clone();
        measured = other == null ? new double[places][] : other.measured.clone();
        patched = other == null ? new double[places][] : other.patched.clone();
        offsets = other == null ? new double[places] : other.offsets.clone();
        scales = other == null ? new double[places] : other.scales.clone();
        sampled = other == null ? Folds.spread(track.measured(), MOST_SAMPLED) : other.sampled;
        calendar = other == null ? new ConcurrentHashMap<>() : other.calendar;
        levels = new double[track.targets()][];
        for (int place = other == null ? 0 : track.inputs(); place < places; place++) {
            standardise(place);
        }
    }

    Signals onScale(Transform otherTransform, List<Integer> otherDifferences) {
        boolean same = otherTransform == transform && otherDifferences.equals(differences);
        return same ? this : new Signals(track, otherTransform, otherDifferences, this);
    }

    private void standardise(int place) {
        boolean target = place >= track.inputs();
        double[] values = target
                ? Arrays.stream(track.column(place)).map(transform::apply).toArray()
                : track.column(place);
        transformed[place] = values;
        double[] held = held(values);
        double[] changes = target ? differenced(values) : values;
        Statistics statistics = Track.statistics(changes);
        // Changes keep their zero, so that a model without a constant has no drift.
        boolean centred = !target || spans.length == 0;
        double offset = centred ? statistics.mean(0) : 0;
        double scale = Math.max(Scaling.scale(statistics, 0), centred ? 0 : Math.abs(statistics.mean(0)));
        offsets[place] = offset;
        scales[place] = scale;
        measured[place] =
                Arrays.stream(changes).map(value -> (value - offset) / scale).toArray();
        patched[place] = Arrays.stream(target ? differenced(held) : held)
                .map(value -> Double.isNaN(value) ? 0 : (value - offset) / scale)
                .toArray();
        if (target) {
            levels[place - track.inputs()] =
                    Arrays.stream(held).map(value -> (value - offset) / scale).toArray();
        }
    }

    private double[] differenced(double[] values) {
        double[] changes = values.clone();
        for (int i = 0; i < spans.length; i++) {
            for (int step = 0; step < values.length; step++) {
                changes[step] -= step < spans[i] ? Double.NaN : factors[i] * values[step - spans[i]];
            }
        }
        return changes;
    }

    static double[] held(double[] values) {
        double[] held = values.clone();
        double last = Arrays.stream(values)
                .filter(value -> !Double.isNaN(value))
                .findFirst()
                .orElse(0);
        for (int step = 0; step < held.length; step++) {
            last = held[step] = Double.isNaN(held[step]) ? last : held[step];
        }
        return held;
    }

    /** A level in the user's units. */
    double toUser(int target, double level) {
        int place = track.inputs() + target;
        return transform.undo(offsets[place] + scales[place] * level);
    }

    /** By feature and step. */
    double[][] calendar(Cycle cycle, TimeStep step) {
        return calendar.computeIfAbsent(cycle, key -> {
            double[] features = new double[cycle.featureNames().size()];
            double[][] columns = new double[features.length][track.steps()];
            for (int t = 0; t < track.steps(); t++) {
                cycle.write(step, track.time(t), features, 0);
                for (int j = 0; j < features.length; j++) {
                    columns[j][t] = features[j];
                }
            }
            return columns;
        });
    }
}
