package org.rbfkit.runtime;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveTiming;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.recipe.Bounds;
import org.rbfkit.api.recipe.Columns;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.model.UsageException;
import org.rbfkit.model.strategy.Setting;

/**
 * What a configuration says about a live model. A bad value or an unknown key is refused by name.
 *
 * @param paused null if the configuration does not say
 */
record Declaration(
        String name, LiveOptions options, @Nullable Boolean paused) {
    private static final String SETTING = "set.";
    private static final List<String> KEYS = List.of(
            "name",
            "inputs",
            "targets",
            "strategy",
            "settings",
            "seed",
            "bounds",
            "lags",
            "horizon",
            "time",
            "step",
            "history",
            "state",
            "checkpoint.rows",
            "queue.rows",
            "paused");

    /** Reads a configuration's properties; a state file's name is relative to the folder. */
    static Declaration of(Map<String, ?> properties, Path folder) {
        Keys keys = new Keys(properties);
        keys.requireKnown();
        String name = keys.text("name").orElseThrow(() -> new UsageException("The configuration needs the key name."));
        Columns columns = new Columns(
                keys.list("targets"),
                keys.list("inputs"),
                List.of(),
                keys.text("time").orElse(null),
                false,
                keys.text("bounds").map(Bounds::parse).orElse(Bounds.NONE),
                List.of());
        LiveOptions options = LiveOptions.DEFAULT
                .withColumns(columns)
                .withTiming(timing(keys))
                .withStrategy(keys.text("strategy").orElse(null))
                .withSettings(keys.settings())
                .withStateFile(folder.resolve(keys.text("state").orElse(fileName(name))))
                .withCheckpointRows(keys.whole("checkpoint.rows").orElse(0))
                .withQueueRows(keys.whole("queue.rows").orElse(LiveOptions.DEFAULT_QUEUE_ROWS));
        return new Declaration(
                name,
                keys.parsed("seed", Long::valueOf, "a whole number")
                        .map(options::withSeed)
                        .orElse(options),
                keys.text("paused")
                        .map(Setting.flag("paused", false, "")::parse)
                        .orElse(null));
    }

    /** Whether the two differ in nothing but what an open model can change: strategy, settings and pause. */
    boolean opensAs(Declaration other) {
        return name.equals(other.name)
                && options.equals(other.options.withStrategy(options.strategy()).withSettings(options.settings()));
    }

    private static LiveTiming timing(Keys keys) {
        Optional<SeriesOptions> lags = keys.text("lags").map(SeriesOptions.DEFAULT::withLags);
        Optional<SeriesOptions> series = keys.whole("horizon")
                .map(lags.orElse(SeriesOptions.DEFAULT)::withHorizon)
                .or(() -> lags);
        return new LiveTiming(
                series.orElse(null),
                keys.parsed("step", Duration::parse, "a duration such as PT15M").orElse(null),
                keys.whole("history").orElse(0));
    }

    /** A name is text, and never becomes a path. */
    private static String fileName(String name) {
        return URLEncoder.encode(name, StandardCharsets.UTF_8).replace("*", "%2A") + ".json";
    }

    private record Keys(Map<String, ?> properties) {
        /** The framework's own keys all have a dot, or begin with a sign. */
        void requireKnown() {
            for (String key : properties.keySet()) {
                Optional<String> nearest = Names.nearest(KEYS, key);
                boolean foreign = key.startsWith(SETTING) || (!key.matches("[A-Za-z][\\w-]*") && nearest.isEmpty());
                if (!KEYS.contains(key) && !foreign) {
                    throw new UsageException("A live model has no configuration key " + Names.quote(key)
                            + nearest.map(near -> "; did you mean " + near + "?")
                                    .orElse(". A strategy's setting is written set." + key + "."));
                }
            }
        }

        Optional<String> text(String key) {
            return values(key).reduce((first, second) -> first + " " + second);
        }

        /** An array, or text with commas. */
        List<String> list(String key) {
            boolean commas = properties.get(key) instanceof String;
            return values(key)
                    .flatMap(value -> commas ? Arrays.stream(value.split(",", -1)) : Stream.of(value))
                    .map(String::strip)
                    .filter(value -> !value.isEmpty())
                    .toList();
        }

        Optional<Integer> whole(String key) {
            return parsed(key, Integer::valueOf, "a whole number");
        }

        <T> Optional<T> parsed(String key, Function<String, T> parser, String expected) {
            try {
                return text(key).map(parser);
            } catch (NumberFormatException | DateTimeParseException e) {
                throw new UsageException("The key " + key + " must be " + expected + ", not "
                        + Names.quote(text(key).orElse("")) + ".");
            }
        }

        Map<String, String> settings() {
            Map<String, String> settings = new TreeMap<>();
            for (String setting : list("settings")) {
                int equals = setting.indexOf('=');
                if (equals < 0) {
                    throw new UsageException("A setting is written NAME=VALUE, not " + Names.quote(setting) + ".");
                }
                settings.put(setting.substring(0, equals).strip(), setting.substring(equals + 1));
            }
            properties.keySet().stream()
                    .filter(key -> key.startsWith(SETTING))
                    .forEach(key -> settings.put(
                            key.substring(SETTING.length()), text(key).orElse("")));
            return settings;
        }

        private Stream<String> values(String key) {
            Object value = properties.get(key);
            Stream<?> values = value instanceof Object[] array
                    ? Arrays.stream(array)
                    : value instanceof Collection<?> collection ? collection.stream() : Stream.ofNullable(value);
            return values.map(each -> String.valueOf(each).strip()).filter(text -> !text.isEmpty());
        }
    }
}
