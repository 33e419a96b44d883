package org.rbfkit.export;

import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.api.Model;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.recipe.Bounds;
import org.rbfkit.api.series.Layout;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.api.series.Transform;
import org.rbfkit.model.RbfException;

/** The lags of a model, as the templates read them. */
record CLags(
        String description,
        int steps,
        int places,
        int firstTarget,
        List<Lag> lags,
        List<Difference> differences,
        List<String> ranges,
        boolean logarithm,
        boolean root) {

    record Lag(int place, int back) {}

    record Difference(int back, String factor) {}

    static CLags of(Model model) {
        SeriesRecipe series = model.recipe().requireSeries();
        Layout layout = model.recipe().layout();
        if (!series.calendar().isEmpty()) {
            List<String> names = model.recipe().featureNames();
            throw new RbfException(
                    "Cannot export the calendar inputs ("
                            + Names.list(names.subList(layout.lags(), names.size()))
                            + "), as C has no calendar. Fit with explicit --lags, and give the hour as a column if it matters.");
        }
        return new CLags(
                CText.remark(series.describe()),
                layout.depth() + 1,
                layout.inputs() + layout.targets(),
                layout.inputs(),
                IntStream.range(0, layout.lags())
                        .mapToObj(j -> new Lag(layout.place(j), layout.back(j, 0)))
                        .toList(),
                IntStream.rangeClosed(1, layout.depth())
                        .filter(back -> factor(layout, back) != 0)
                        .mapToObj(back -> new Difference(back, CText.number(factor(layout, back))))
                        .toList(),
                IntStream.range(0, layout.targets())
                        .mapToObj(target -> range(model.bounds(target), series.transform()))
                        .toList(),
                series.transform() == Transform.LOG,
                series.transform() == Transform.ROOT);
    }

    boolean transforms() {
        return logarithm || root;
    }

    /** The base is linear in the past, so an impulse gives each factor. */
    private static double factor(Layout layout, int back) {
        return layout.base((place, at) -> at == back ? 1 : 0, 0, 0);
    }

    /** A bound that has no place on the scale holds nothing. */
    private static String range(Bounds bounds, Transform transform) {
        double min = transform.apply(bounds.min());
        double max = transform.apply(bounds.max());
        return CText.braced(Double.isNaN(min) ? Bounds.NONE.min() : min, Double.isNaN(max) ? Bounds.NONE.max() : max);
    }
}
