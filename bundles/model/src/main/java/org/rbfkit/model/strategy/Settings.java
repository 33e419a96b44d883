package org.rbfkit.model.strategy;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.rbfkit.model.UsageException;

/** The validated values of a strategy's settings. Immutable, and holds only text. */
public final class Settings {
    private final Map<String, String> values;

    private Settings(Map<String, String> values) {
        this.values = Collections.unmodifiableMap(values);
    }

    /** The given values over the strategy's defaults. An unknown or out-of-range one is refused by name. */
    public static Settings of(Strategy strategy, Map<String, String> given) {
        return of(strategy.id(), strategy.settings(), given);
    }

    /** The given values over the defaults that {@code owner} declares. */
    public static Settings of(String owner, List<Setting<?>> declared, Map<String, String> given) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Setting<?> setting : declared) {
            String text = given.getOrDefault(setting.name(), setting.defaultText());
            setting.parse(text);
            values.put(setting.name(), text.strip());
        }
        for (String name : given.keySet()) {
            if (!values.containsKey(name)) {
                String known = values.isEmpty() ? "none" : String.join(", ", values.keySet());
                throw new UsageException(owner + " has no setting '" + name + "'. It has: " + known + ".");
            }
        }
        return new Settings(values);
    }

    public <T> T get(Setting<T> setting) {
        return setting.parse(values.getOrDefault(setting.name(), setting.defaultText()));
    }

    /** Every value as text, defaults included, in the order declared. */
    public Map<String, String> asText() {
        return values;
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
