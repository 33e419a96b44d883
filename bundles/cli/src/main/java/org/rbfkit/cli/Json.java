package org.rbfkit.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.rbfkit.api.Model;
import org.rbfkit.api.series.LagSpec;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.cli.parts.Output;

/** Prints one JSON object. */
final class Json {
    private Json() {}

    /** Writes an object's fields. */
    interface Fields {
        void write(JsonGenerator json) throws IOException;
    }

    static void print(Output out, Fields fields) {
        StringWriter text = new StringWriter();
        JsonFactory factory = JsonFactory.builder()
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .build();
        try (JsonGenerator json = factory.createGenerator(text).useDefaultPrettyPrinter()) {
            json.writeStartObject();
            fields.write(json);
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.line(text.toString());
    }

    /** JSON has no NaN or infinity, so those are null. */
    static void number(JsonGenerator json, String name, double value) throws IOException {
        if (Double.isFinite(value)) {
            json.writeNumberField(name, value);
        } else {
            json.writeNullField(name);
        }
    }

    static void numbers(JsonGenerator json, String name, double[] values) throws IOException {
        json.writeFieldName(name);
        json.writeArray(values, 0, values.length);
    }

    static void texts(JsonGenerator json, String name, List<String> values) throws IOException {
        json.writeFieldName(name);
        json.writeArray(values.toArray(new String[0]), 0, values.size());
    }

    /** The fields that describe a model in every command. */
    static void model(JsonGenerator json, Model model) throws IOException {
        json.writeStringField("strategy", model.provenance().strategy());
        json.writeObjectFieldStart("settings");
        for (Map.Entry<String, String> setting : model.provenance().settings().entrySet()) {
            json.writeStringField(setting.getKey(), setting.getValue());
        }
        json.writeEndObject();
        json.writeNumberField("seed", model.provenance().seed());
        texts(json, "inputs", model.recipe().inputNames());
        texts(json, "targets", model.recipe().targetNames());
        if (model.recipe().classifies()) {
            texts(json, "classes", model.recipe().targets().get(0).levels());
        }
        SeriesRecipe series = model.recipe().series();
        if (series != null) {
            json.writeStringField("lags", new LagSpec(series.lags()).toString());
            json.writeStringField("transform", series.transform().name().toLowerCase(Locale.ROOT));
            json.writeFieldName("differences");
            json.writeArray(
                    series.differences().stream().mapToInt(span -> span).toArray(),
                    0,
                    series.differences().size());
            json.writeNumberField("season", series.season());
            json.writeNumberField("horizon", series.horizon());
            json.writeStringField("method", series.direct() ? "direct" : "recursive");
            texts(json, "future", series.future());
        }
        json.writeNumberField("units", model.network().units());
        json.writeNumberField("parameters", model.network().parameters());
    }
}
