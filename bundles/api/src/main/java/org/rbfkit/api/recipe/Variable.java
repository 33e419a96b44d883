package org.rbfkit.api.recipe;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.api.data.Names;
import org.rbfkit.model.RbfException;

/**
 * A column that a model reads or predicts. A number takes one place in the network; a category takes one 0-or-1
 * indicator for each of its slots.
 *
 * @param levels a category's labels, in the order of their indicators; empty for a number
 * @param slots 0 for a number. Slots beyond the levels are room for labels that a stream has yet to bring
 * @param missingCodes numbers that stand for "no data"
 * @param bounds the range that holds a numeric target's predictions
 */
public record Variable(String name, List<String> levels, int slots, List<Double> missingCodes, Bounds bounds) {
    public Variable {
        levels = List.copyOf(levels);
        missingCodes = List.copyOf(missingCodes);
        if (slots < levels.size()) {
            throw new RbfException("The category '" + name + "' has more labels than slots.");
        }
    }

    public static Variable number(String name) {
        return new Variable(name, List.of(), 0, List.of(), Bounds.NONE);
    }

    public static Variable category(String name, List<String> levels, int slots) {
        return new Variable(name, levels, slots, List.of(), Bounds.NONE);
    }

    public Variable withMissingCodes(List<Double> codes) {
        return new Variable(name, levels, slots, codes, bounds);
    }

    public Variable withBounds(Bounds range) {
        return new Variable(name, levels, slots, missingCodes, range);
    }

    /** This category with a label in its next free slot; unchanged if it has the label or no room. */
    public Variable withLevel(String label) {
        if (levels.size() == slots || levelOf(label) >= 0) {
            return this;
        }
        List<String> more = new ArrayList<>(levels);
        more.add(label);
        return new Variable(name, more, slots, missingCodes, bounds);
    }

    /** A label's index, or -1. Spreadsheets turn true into TRUE, so a match but for case will do. */
    public int levelOf(String label) {
        int exact = levels.indexOf(label);
        return exact >= 0 ? exact : Names.find(levels, label);
    }

    public boolean isCategory() {
        return slots > 0;
    }

    /** How many of the network's inputs or outputs it takes. */
    public int width() {
        return Math.max(1, slots);
    }

    /** Whether a number is NaN or a code for "no data". */
    public boolean isMissing(double value) {
        for (int i = 0; i < missingCodes.size(); i++) {
            if (missingCodes.get(i) == value) {
                return true;
            }
        }
        return Double.isNaN(value);
    }

    /** A name for each of its places: its own, or {@code name=label}. */
    public List<String> placeNames() {
        if (!isCategory()) {
            return List.of(name);
        }
        return IntStream.range(0, slots)
                .mapToObj(slot -> name + "=" + (slot < levels.size() ? levels.get(slot) : "(free)"))
                .toList();
    }
}
