package org.rbfkit.cli.parts;

import org.rbfkit.api.Model;
import picocli.CommandLine.Option;

/** The option of every command that prints intervals. */
public final class LevelOption {
    @Option(names = "--level", paramLabel = "SHARE", description = "The share of targets that an interval holds (0.9).")
    private double level = Model.DEFAULT_LEVEL;

    public double get() {
        Model.requireLevel(level);
        return level;
    }
}
