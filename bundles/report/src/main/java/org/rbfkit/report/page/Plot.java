package org.rbfkit.report.page;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Layers over shared axes, as {@code page.js} draws them. Later layers lie on top, and NaN leaves a gap.
 *
 * <pre>{@code
 * Plot.of(points, Point::time, Axis.of("time"), Axis.of("level")).add("measured", LINE, INK, Point::truth)
 * }</pre>
 *
 * @param <T> what each place on the x axis has its values from
 */
public final class Plot<T> {
    /** Colours are those of the style sheet: these two, and then any index into its palette. */
    public static final int MUTED = -2;

    public static final int INK = -1;
    public static final int ACCENT = 0;

    private static final int DIGITS = 5;

    public enum Style {
        LINE,
        /** A line that bridges gaps, with a dot at each value if there are few. */
        CURVE,
        DASHED,
        STEPS,
        DOTS,
        BARS,
        /** The edge of a band, which the next layer closes. */
        LOWER,
        UPPER,
        /** The points at which a surface is known. The next layer gives their heights. */
        SITES,
        HEIGHT
    }

    private record Layer(String name, Style style, int colour, List<Double> values) {}

    private record Mark(double at, String label) {}

    private final List<T> items;
    private final List<Double> xs;
    private final Axis x;
    private final Axis y;
    private final List<Layer> layers = new ArrayList<>();
    private final List<Mark> marks = new ArrayList<>();

    private Plot(List<T> items, ToDoubleFunction<T> place, Axis x, Axis y) {
        this.items = items;
        this.xs = values(place);
        this.x = x;
        this.y = y;
    }

    /** A plot of the items that have a place, in any order. */
    public static <T> Plot<T> of(List<T> items, ToDoubleFunction<T> place, Axis x, Axis y) {
        List<T> placed = items.stream()
                .filter(item -> Double.isFinite(place.applyAsDouble(item)))
                .sorted(Comparator.comparingDouble(place))
                .toList();
        return new Plot<>(placed, place, x, y);
    }

    /** Adds a layer, unless it has no value. One with no name stays out of the legend. */
    public Plot<T> add(String name, Style style, int colour, ToDoubleFunction<T> value) {
        List<Double> values = values(value);
        if (values.stream().anyMatch(Double::isFinite)) {
            layers.add(new Layer(name, style, colour, values));
        }
        return this;
    }

    /** Adds a shaded band, unless an edge has no value. */
    public Plot<T> band(String name, ToDoubleFunction<T> lower, ToDoubleFunction<T> upper) {
        int before = layers.size();
        add("", Style.LOWER, ACCENT, lower).add(name, Style.UPPER, ACCENT, upper);
        if (layers.size() == before + 1) {
            layers.remove(before);
        }
        return this;
    }

    /** Adds a labelled vertical line. */
    public Plot<T> mark(double at, String label) {
        marks.add(new Mark(at, label));
        return this;
    }

    private List<Double> values(ToDoubleFunction<T> value) {
        return items.stream().map(value::applyAsDouble).toList();
    }

    String json() {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.writeStartObject();
            write(json, "x", x);
            write(json, "y", y);
            write(json, "xs", xs);
            json.writeArrayFieldStart("layers");
            for (Layer layer : layers) {
                json.writeStartObject();
                json.writeStringField("name", layer.name);
                json.writeStringField("style", layer.style.name());
                json.writeNumberField("colour", layer.colour);
                write(json, "values", layer.values);
                json.writeEndObject();
            }
            json.writeEndArray();
            write(json, "marks", marks.stream().map(Mark::at).toList());
            writeTexts(json, "markLabels", marks.stream().map(Mark::label).toList());
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(JsonGenerator json, String name, Axis axis) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeStringField("label", axis.label());
        json.writeStringField("scale", axis.scale().name());
        writeTexts(json, "names", axis.names());
        write(json, "covers", axis.covers());
        json.writeEndObject();
    }

    private static void writeTexts(JsonGenerator json, String name, List<String> texts) throws IOException {
        json.writeFieldName(name);
        json.writeArray(texts.toArray(String[]::new), 0, texts.size());
    }

    /** Whole numbers are exact. Others keep a few digits more than all of them have in common. */
    private static void write(JsonGenerator json, String name, List<Double> values) throws IOException {
        DoubleSummaryStatistics seen =
                values.stream().filter(Double::isFinite).mapToDouble(v -> v).summaryStatistics();
        double offset = Math.abs(seen.getMax()) / (seen.getMax() - seen.getMin());
        MathContext digits = new MathContext(DIGITS + (int) Math.min(12, Math.max(0, Math.log10(offset) + 1)));
        json.writeArrayFieldStart(name);
        for (double value : values) {
            if (!Double.isFinite(value)) {
                json.writeNull();
            } else if (value == (double) (long) value) {
                json.writeNumber((long) value);
            } else {
                json.writeNumber(BigDecimal.valueOf(value).round(digits));
            }
        }
        json.writeEndArray();
    }
}
