package org.rbfkit.cli.parts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.datasets.ReadOptions;
import picocli.CommandLine.Option;

/** {@code --key COL} */
public final class KeyOption {
    @Option(
            names = "--key",
            paramLabel = "COL",
            description = "Keep a series and a model for each value of this column.")
    public @Nullable String column;

    /** Has the keys read as text, whatever they look like: 007 is not 7. */
    public ReadOptions.Builder asText(ReadOptions.Builder reading) {
        return column == null ? reading : reading.expected(List.of(column)).categorical(List.of(column));
    }
}
