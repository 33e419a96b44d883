package org.rbfkit.report.page;

import org.jspecify.annotations.Nullable;

/** One figure with its title and caption. It holds a plot's JSON, bars or a table. */
public record Card(
        Size size,
        String title,
        String caption,
        @Nullable String plot,
        @Nullable Bars bars,
        @Nullable Grid grid) {
    /** The least share of a row that it takes. Cards grow to fill their row. */
    public enum Size {
        FULL,
        HALF,
        THIRD,
        /** A low third, which does not grow. */
        SMALL
    }

    public static Card of(Size size, String title, String caption, Plot<?> plot) {
        return new Card(size, title, caption, plot.json(), null, null);
    }

    public static Card of(Size size, String title, String caption, Bars bars) {
        return new Card(size, title, caption, null, bars, null);
    }

    public static Card of(Size size, String title, String caption, Grid grid) {
        return new Card(size, title, caption, null, null, grid);
    }
}
