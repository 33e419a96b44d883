package org.rbfkit.api.data;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.rbfkit.model.RbfException;

/** Finds columns by name, ignoring case and surrounding spaces, and puts users' text into messages. */
public final class Names {
    private static final int MOST_LISTED = 12;
    private static final int LONGEST_QUOTED = 60;

    private Names() {}

    /** The form in which two names are compared. */
    public static String key(String name) {
        return Normalizer.normalize(name.strip(), Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** The index of a name, or -1. An exact match outranks one that differs in case or spaces. */
    public static int find(List<String> names, String wanted) {
        int[] matches = matches(names, wanted);
        return matches.length == 0 ? -1 : matches[0];
    }

    /**
     * The index of a column.
     *
     * @throws RbfException if several columns match, or none; then it names the nearest
     */
    public static int indexOf(List<String> names, String wanted, String source) {
        int[] matches = matches(names, wanted);
        if (matches.length == 0) {
            throw new RbfException(missing(names, wanted, source));
        }
        if (matches.length > 1) {
            throw new RbfException(
                    source + " has " + matches.length + " columns named " + quote(wanted) + "; give each its own name");
        }
        return matches[0];
    }

    /** The message for a column that is not there. */
    public static String missing(List<String> names, String wanted, String source) {
        String hint = nearest(names, wanted)
                .map(name -> "; did you mean " + quote(name) + "?")
                .orElse(".");
        return source + " has no column " + quote(wanted) + hint + " Its columns are " + list(names);
    }

    /** The name that a misspelt one most likely meant, if any is near. */
    public static Optional<String> nearest(List<String> names, String wanted) {
        String key = shorten(key(wanted));
        return names.stream()
                .filter(name -> isNear(shorten(key(name)), key))
                .min(Comparator.comparingInt(name -> distance(shorten(key(name)), key)));
    }

    /** The first few names, separated by commas. */
    public static String list(List<String> names) {
        String listed = names.stream().limit(MOST_LISTED).map(Names::shorten).collect(Collectors.joining(", "));
        return names.size() > MOST_LISTED ? listed + " and " + (names.size() - MOST_LISTED) + " more" : listed;
    }

    /** A user's text in quotes, cut short and without control characters, to stand in a message. */
    public static String quote(String text) {
        return "'" + shorten(text) + "'";
    }

    private static String shorten(String text) {
        String start = text.length() > LONGEST_QUOTED ? text.substring(0, LONGEST_QUOTED) + "..." : text;
        return start.replaceAll("\\p{Cc}", " ");
    }

    private static int[] matches(List<String> names, String wanted) {
        int[] exact = where(names, wanted::equals);
        String key = key(wanted);
        return exact.length > 0 ? exact : where(names, name -> key(name).equals(key));
    }

    private static int[] where(List<String> names, Predicate<String> test) {
        return IntStream.range(0, names.size())
                .filter(i -> test.test(names.get(i)))
                .toArray();
    }

    private static boolean isNear(String a, String b) {
        return a.startsWith(b) || distance(a, b) <= Math.max(a.length(), b.length()) / 2;
    }

    /** Levenshtein distance. */
    private static int distance(String a, String b) {
        int[] costs = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = costs[0];
            costs[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replace = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = costs[j];
                costs[j] = Math.min(replace, Math.min(costs[j], costs[j - 1]) + 1);
            }
        }
        return costs[b.length()];
    }
}
