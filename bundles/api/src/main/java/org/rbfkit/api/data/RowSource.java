package org.rbfkit.api.data;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rows that arrive one at a time, in bounded memory, for one thread.
 *
 * <pre>{@code
 * for (Row row = source.next(); row != null; row = source.next()) {
 *     write(predict(row));
 *     if (!source.ready()) flush();
 * }
 * }</pre>
 */
public interface RowSource extends AutoCloseable {
    /** What messages call the source, such as a file's name. */
    String source();

    /** The columns, with kinds guessed from the first rows. */
    List<Field> fields();

    default List<String> names() {
        return fields().stream().map(Field::name).toList();
    }

    /** A column's index; see {@link Names#indexOf}. */
    default int indexOf(String name) {
        return Names.indexOf(names(), name, source());
    }

    /** The next row, or null at the end. A bad row keeps its place: see {@link Row#problem()}. */
    @Nullable
    Row next();

    /** Whether {@link #next()} can answer without waiting for input. When in doubt, false. */
    boolean ready();

    /** What the reader has guessed, skipped or taken as missing so far, as sentences. Later calls only add to it. */
    List<String> notes();

    @Override
    void close();
}
