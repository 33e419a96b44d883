package org.rbfkit.report;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.rbfkit.api.LiveFeed;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveStatus;
import org.rbfkit.api.Model;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Provenance;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.report.page.Axis;
import org.rbfkit.report.page.Card;
import org.rbfkit.report.page.Page;
import org.rbfkit.report.page.Plot;

/**
 * Listens to a feed, in bounded memory, and reports how the model did on each row before it learned it.
 *
 * <pre>{@code
 * StreamReport recorder = new StreamReport(plant, rows, 0.9, (row, predictions) -> {});
 * plant.feed(rows).run(0.9, recorder);
 * recorder.report().write(Path.of("plant.html"));
 * }</pre>
 *
 * <p>Any thread may ask for the report, also while the feed runs.
 */
public final class StreamReport implements LiveFeed.Listener {
    private static final int MOST_SWAPS = 50;

    private final LiveModel model;
    private final RowSource source;
    private final LiveFeed.Listener listener;
    private final List<TargetLog> targets;
    private final Sampler<Size> sizes = new Sampler<>();
    private final Map<Long, String> swaps = new LinkedHashMap<>();
    private final Map<Status, Long> statuses = new EnumMap<>(Status.class);
    private String strategy;
    private long rows;

    private record Size(long row, int units) {}

    /**
     * A recorder that passes all it hears on to the listener.
     *
     * @param level the level that the feed is run with
     */
    public StreamReport(LiveModel model, RowSource source, double level, LiveFeed.Listener listener) {
        this.model = model;
        this.source = source;
        this.listener = listener;
        Recipe recipe = model.model().recipe();
        targets = IntStream.range(0, ModelParts.shownTargets(recipe))
                .mapToObj(target -> new TargetLog(recipe, target, source.names(), level))
                .toList();
        strategy = model.status().strategy();
    }

    /** Says how the model learned before it was opened, so that a swap on resuming is marked too. */
    public synchronized void resumedFrom(Provenance earlier) {
        strategy = earlier.online() ? earlier.strategy() : "batch " + earlier.strategy();
    }

    @Override
    public void answer(Row row, List<Prediction> predictions) {
        record(row, predictions);
        listener.answer(row, predictions);
    }

    @Override
    public void waiting() {
        listener.waiting();
    }

    @Override
    public void note(String sentence) {
        listener.note(sentence);
    }

    private synchronized void record(Row row, List<Prediction> predictions) {
        rows++;
        Status status = predictions.get(0).status();
        statuses.merge(status, 1L, Long::sum);
        for (int target = 0; target < targets.size(); target++) {
            targets.get(target).add(rows, row, predictions.get(target));
        }
        if (status != Status.SEEN) {
            LiveStatus now = model.status();
            sizes.add(new Size(rows, now.units()));
            if (!now.strategy().equals(strategy) && swaps.size() < MOST_SWAPS) {
                swaps.put(rows, strategy + " → " + now.strategy());
            }
            strategy = now.strategy();
        }
    }

    /** The report of the rows so far. */
    public synchronized Report report() {
        Model latest = model.model();
        ModelParts parts = new ModelParts(latest);
        String counts = statuses.entrySet().stream()
                .map(count -> count.getValue() + " " + count.getKey())
                .collect(Collectors.joining(", "));
        Page page = parts.page("stream", source.source()).fact("Rows", counts);
        for (int target = 0; target < targets.size(); target++) {
            TargetLog log = targets.get(target);
            List<Card> cards = new ArrayList<>();
            log.errors()
                    .ifPresent(plot -> cards.add(Card.of(
                            Card.Size.HALF, "Error", "Each row is predicted before it is learned.", marked(plot))));
            if (target == 0 && !sizes.items().isEmpty()) {
                cards.add(units());
            }
            log.addCoverage(page);
            page.verdict(log.verdict())
                    .section(ModelParts.titled("Learning", latest.recipe(), target), cards)
                    .section(ModelParts.titled("Predictions", latest.recipe(), target), log.predictions());
        }
        parts.addInputs(page);
        return new Report(page.notes(
                swaps.size() < MOST_SWAPS
                        ? List.of()
                        : List.of("Only the first " + MOST_SWAPS + " swaps are marked.")));
    }

    private Card units() {
        Plot<Size> plot = Plot.of(
                        sizes.items(),
                        size -> (double) size.row,
                        Axis.of("row"),
                        Axis.of("units").covering(0.0, 1.0))
                .add("units", Plot.Style.STEPS, Plot.ACCENT, Size::units);
        return Card.of(
                Card.Size.HALF,
                "Size of the network",
                swaps.isEmpty() ? "" : "A line marks each swap of the strategy.",
                marked(plot));
    }

    private Plot<?> marked(Plot<?> plot) {
        swaps.forEach((row, label) -> plot.mark((double) row, label));
        return plot;
    }
}
