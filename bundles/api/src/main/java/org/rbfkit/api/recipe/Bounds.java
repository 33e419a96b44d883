package org.rbfkit.api.recipe;

import java.math.BigDecimal;
import org.rbfkit.model.UsageException;

/** A physical range that holds predictions and their intervals. Either end may be infinite. */
public record Bounds(double min, double max) {
    public static final Bounds NONE = new Bounds(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    public Bounds {
        if (!(min < max)) {
            throw new UsageException("The lower bound " + min + " must be less than the upper bound " + max + ".");
        }
    }

    /** Reads {@code MIN:MAX}, in which either end may be left out. */
    public static Bounds parse(String text) {
        String[] ends = text.split(":", -1);
        try {
            if (ends.length == 2) {
                return new Bounds(end(ends[0], NONE.min), end(ends[1], NONE.max));
            }
        } catch (NumberFormatException e) {
            // Refused below.
        }
        throw new UsageException("Bounds are written MIN:MAX, as in 0:100 or 0:, not '" + text + "'.");
    }

    private static double end(String text, double open) {
        return text.isBlank() ? open : new BigDecimal(text.strip()).doubleValue();
    }

    public double clamp(double value) {
        return value < min ? min : value > max ? max : value;
    }
}
