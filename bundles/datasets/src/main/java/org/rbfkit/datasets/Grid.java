package org.rbfkit.datasets;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.rbfkit.api.data.Kind;

/**
 * A source's rows of data as text, whatever its format.
 *
 * @param names by cell; empty for a margin, which is no column
 * @param sample the first rows
 * @param rest the rows after those
 * @param declared the kinds that the format itself states, by column
 * @param timePatterns the time patterns that it states, by column
 * @param pointIsUsual whether 1.234 has a decimal point if no other cell tells; between semicolons it may not
 */
record Grid(
        List<String> names,
        List<Cells> sample,
        Records rest,
        Map<Integer, Kind> declared,
        Map<Integer, String> timePatterns,
        boolean pointIsUsual) {

    /** For a grid whose sample is empty: the same with the first row as its sample, if there is one. */
    Optional<Grid> withFirstRow() throws IOException {
        return Optional.ofNullable(rest.next())
                .map(row -> new Grid(names, List.of(row), rest, declared, timePatterns, pointIsUsual));
    }
}
