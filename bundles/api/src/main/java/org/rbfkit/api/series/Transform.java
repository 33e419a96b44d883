package org.rbfkit.api.series;

/** The scale on which a model sees its targets. */
public enum Transform {
    NONE,
    /** The square root, for counts and other amounts whose noise grows more slowly than they do. */
    ROOT,
    /** The natural logarithm, for amounts that change in proportion to their size. */
    LOG;

    /** NaN for a value that has no place on this scale. */
    public double apply(double value) {
        return switch (this) {
            case NONE -> value;
            case ROOT -> Math.sqrt(value);
            case LOG -> value > 0 ? StrictMath.log(value) : Double.NaN;
        };
    }

    public double undo(double transformed) {
        return switch (this) {
            case NONE -> transformed;
            case ROOT -> transformed < 0 ? 0 : transformed * transformed;
            case LOG -> StrictMath.exp(transformed);
        };
    }
}
