package org.rbfkit.store;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.TimeFormat;
import org.rbfkit.api.series.Cycle;
import org.rbfkit.api.series.Lags;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.api.series.TimeStep;
import org.rbfkit.api.series.Transform;
import org.rbfkit.model.RbfException;

/** The part of a recipe that only a model of time has. */
final class SeriesJson {
    private SeriesJson() {}

    static void write(JsonOut out, SeriesRecipe series) throws IOException {
        out.object("series", () -> {
            out.objects("lags", series.lags().size(), i -> {
                out.text("column", series.lags().get(i).column());
                out.wholes("steps", series.lags().get(i).steps());
            });
            out.texts(
                    "calendar", series.calendar().stream().map(SeriesJson::word).toList());
            out.text("transform", word(series.transform()));
            out.wholes("differences", series.differences());
            out.whole("season", series.season());
            write(out, series.step());
            out.texts("future", series.future());
            out.whole("horizon", series.horizon());
            out.flag("direct", series.direct());
            out.objects("growth", series.growth().size(), target -> {
                List<Double> ratios = series.growth().get(target);
                out.numbers("ratios", ratios.size(), ratios::get);
            });
        });
    }

    static SeriesRecipe read(JsonIn in) throws IOException {
        return in.object(
                "series",
                () -> new SeriesRecipe(
                        in.objects("lags", () -> new Lags(in.text("column"), in.wholes("steps"))),
                        in.texts("calendar").stream()
                                .map(word -> constant(Cycle.values(), word))
                                .toList(),
                        constant(Transform.values(), in.text("transform")),
                        in.wholes("differences"),
                        in.count("season", Lags.LONGEST),
                        in.object("step", () -> step(in)),
                        in.texts("future"),
                        in.count("horizon", SeriesRecipe.LONGEST_HORIZON),
                        in.flag("direct"),
                        in.objects("growth", () -> in.numbers("ratios"))));
    }

    private static void write(JsonOut out, TimeStep step) throws IOException {
        out.object("step", () -> {
            out.text("unit", word(step.unit()));
            out.number("size", step.size());
            out.text("format", step.format() == null ? null : step.format().toString());
        });
    }

    private static TimeStep step(JsonIn in) throws IOException {
        return new TimeStep(
                constant(TimeStep.Unit.values(), in.text("unit")),
                in.number("size"),
                in.has("format") ? TimeFormat.parse(in.text("format")) : null);
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static <T extends Enum<T>> T constant(T[] constants, String word) {
        for (T constant : constants) {
            if (word(constant).equals(word)) {
                return constant;
            }
        }
        throw new RbfException(Names.quote(word) + " means nothing there");
    }
}
