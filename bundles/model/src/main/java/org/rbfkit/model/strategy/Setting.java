package org.rbfkit.model.strategy;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;
import org.rbfkit.model.UsageException;

/**
 * The declaration of one setting. Values travel as text, and ranges include their ends.
 *
 * <pre>{@code
 * static final Setting<Double> ETA = Setting.number("eta", 0.02, 0, 1, "The step size.");
 * double eta = settings.get(ETA);
 * }</pre>
 *
 * @param <T> the type of its value
 */
public final class Setting<T> {
    private final String name;
    private final String defaultText;
    private final String range;
    private final String help;
    private final Function<String, Optional<T>> parser;

    private Setting(String name, String defaultText, String range, String help, Function<String, Optional<T>> parser) {
        this.name = name;
        this.defaultText = defaultText;
        this.range = range;
        this.help = help;
        this.parser = parser;
    }

    /** A real number. */
    public static Setting<Double> number(String name, double standard, double min, double max, String help) {
        return new Setting<>(name, format(standard), range("a number", min, max), help, text -> number(text, min, max));
    }

    /** A whole number. */
    public static Setting<Integer> whole(String name, int standard, int min, int max, String help) {
        return new Setting<>(
                name, format(standard), range("a whole number", min, max), help, text -> whole(text, min, max));
    }

    /** A real number, or by default a word such as {@code auto}, which reads as empty. */
    public static Setting<OptionalDouble> numberOr(String name, String word, double min, double max, String help) {
        return new Setting<>(
                name,
                word,
                word + " or " + range("a number", min, max),
                help,
                text -> text.equals(word)
                        ? Optional.of(OptionalDouble.empty())
                        : number(text, min, max).map(OptionalDouble::of));
    }

    /** A whole number, or by default a word such as {@code auto}, which reads as empty. */
    public static Setting<OptionalInt> wholeOr(String name, String word, int min, int max, String help) {
        return new Setting<>(
                name,
                word,
                word + " or " + range("a whole number", min, max),
                help,
                text -> text.equals(word)
                        ? Optional.of(OptionalInt.empty())
                        : whole(text, min, max).map(OptionalInt::of));
    }

    /** True or false. */
    public static Setting<Boolean> flag(String name, boolean standard, String help) {
        return new Setting<>(
                name,
                Boolean.toString(standard),
                "true or false",
                help,
                text -> oneOf(text, List.of("true", "false")).map(Boolean::valueOf));
    }

    /** One of several lower-case words, of which the first is the default. */
    public static Setting<String> choice(String name, List<String> words, String help) {
        return new Setting<>(name, words.get(0), String.join(" or ", words), help, text -> oneOf(text, words));
    }

    public String name() {
        return name;
    }

    public String defaultText() {
        return defaultText;
    }

    /** Its type and range in words, such as "a number from 0 to 1". */
    public String range() {
        return range;
    }

    public String help() {
        return help;
    }

    /** Reads a value, or refuses it by name. */
    public T parse(String text) {
        return parser.apply(text.strip().toLowerCase(Locale.ROOT))
                .orElseThrow(() ->
                        new UsageException("The setting " + name + " must be " + range + ", not '" + text + "'."));
    }

    private static Optional<Double> number(String text, double min, double max) {
        try {
            return Optional.of(new BigDecimal(text).doubleValue()).filter(value -> value >= min && value <= max);
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    private static Optional<Integer> whole(String text, int min, int max) {
        return number(text, min, max).filter(value -> value == Math.rint(value)).map(Double::intValue);
    }

    private static Optional<String> oneOf(String text, List<String> words) {
        return Optional.of(text).filter(words::contains);
    }

    private static String range(String type, double min, double max) {
        return type + " from " + format(min) + " to " + format(max);
    }

    private static String format(double value) {
        BigDecimal digits = BigDecimal.valueOf(value).stripTrailingZeros();
        return Math.abs(value) >= 1 && Math.abs(value) < 1e9
                ? digits.toPlainString()
                : digits.toString().replace("E+", "e").replace('E', 'e');
    }
}
