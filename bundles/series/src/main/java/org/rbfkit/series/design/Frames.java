package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.api.series.Cycle;
import org.rbfkit.api.series.Lags;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.api.series.Transform;
import org.rbfkit.model.kernels.Kernels;

/** The frames that a search may choose from: each of the scales with each set of lags that its rows can support. */
final class Frames {
    private static final double ROWS_PER_FEATURE = 2.5;

    final List<Frame> scales = new ArrayList<>();

    private final Collection<List<Lags>> linear;
    private final Collection<List<Lags>> compact;
    private final List<Cycle> calendar;
    private final boolean stated;

    Frames(Frame base, SeriesOptions asked, List<Integer> seasons, Kernels kernels) {
        stated = !asked.lags().isAuto();
        if (stated) {
            scales.add(base);
            linear = compact = List.of(base.series.lags());
            calendar = List.of();
            return;
        }
        LagSets sets = new LagSets(base, seasons, kernels);
        linear = sets.linear();
        compact = sets.compact();
        calendar = sets.calendar();
        for (Transform transform : transforms(base, asked)) {
            for (List<Integer> spans : differences(base, asked, seasons)) {
                scales.add(new Frame(base.signals.onScale(transform, spans), base.recipe));
            }
        }
    }

    /** A plant is modelled as it is, since a run must find its level from the inputs. */
    private static List<Transform> transforms(Frame base, SeriesOptions asked) {
        Track track = base.signals.track;
        boolean positive = IntStream.range(0, track.targets())
                .allMatch(target ->
                        Track.statistics(track.column(track.inputs() + target)).min(0) > 0);
        return asked.transform() == null && base.series.horizon() > 0 && positive
                ? List.of(Transform.NONE, Transform.LOG)
                : List.of(base.signals.transform);
    }

    private static List<List<Integer>> differences(Frame base, SeriesOptions asked, List<Integer> seasons) {
        List<List<Integer>> differences = new ArrayList<>(List.of(base.signals.differences));
        if (asked.differences() == null && base.series.horizon() > 0) {
            differences.add(List.of(1));
            for (int season : seasons.stream().filter(season -> season > 1).toList()) {
                differences.add(List.of(season));
                differences.add(List.of(1, season));
            }
        }
        return differences;
    }

    /** For linear models. */
    List<Frame> linear(Frame scale) {
        return on(scale, linear);
    }

    /** For networks with units. */
    List<Frame> compact(Frame scale) {
        return on(scale, compact);
    }

    private List<Frame> on(Frame scale, Collection<List<Lags>> sets) {
        List<Frame> frames = new ArrayList<>();
        for (List<Lags> lags : sets) {
            frames.add(scale.withLags(lags, List.of()));
            if (!calendar.isEmpty()) {
                frames.add(scale.withLags(lags, calendar));
            }
        }
        frames.removeIf(frame -> !stated && !isSupported(frame));
        return frames;
    }

    private static boolean isSupported(Frame frame) {
        return frame.layout.depth() <= Designer.deepest(frame.signals.track.steps())
                && frame.rows().length >= ROWS_PER_FEATURE * (frame.features + 1);
    }
}
