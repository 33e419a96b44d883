package org.rbfkit.cli;

import org.rbfkit.api.Model;
import picocli.CommandLine.Option;

/** The option of every command that prints intervals. */
final class LevelOption {
    @Option(names = "--level", paramLabel = "SHARE", description = "The share of targets that an interval holds (0.9).")
    private double level = Model.DEFAULT_LEVEL;

    double get() {
        Model.requireLevel(level);
        return level;
    }
}
